//! Keeps text as text, in a report that is a transcript and in a command for the system's shell.

use crate::text::printable;

/// Each line of `text` as a comment of a transcript.
pub fn commented(text: &str) -> String {
    text.lines().map(|line| format!("# {line}\n")).collect()
}

/// `word` as it must be typed at the system's shell to stay one word, and to stay text.
pub fn shell_word(word: &str) -> String {
    let word = printable(word);
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || "-_./:=+".contains(c));
    if is_plain && !word.is_empty() {
        word.into()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', "'\\''"))
    }
}
