//! Text from outside: reading it in whatever form it was saved, and showing it safely.

mod encoding;
pub mod file;
mod lines;

use std::borrow::Cow;

pub use lines::Lines;

/// The longest line that the shell takes, in bytes.
pub const MAX_LINE: usize = 64 * 1024;

/// `text` with whatever a terminal would act on, other than a tab, written as an escape.
pub fn printable(text: &str) -> Cow<'_, str> {
    let acts = |c: char| {
        let reorders = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        c != '\t' && (c.is_control() || reorders)
    };
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) || !text.contains(acts) {
        return text.into();
    }
    let escape = |c: char| if acts(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(escape).collect()
}

/// The first `limit` characters of `text`, printable, with `...` if there were more.
pub fn clip(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => format!("{}...", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

/// A word that the user typed, as a message quotes it.
pub fn quote(word: &str) -> String {
    format!("`{}`", clip(word, 40))
}

/// `a, b or c`.
pub fn one_of(options: &[impl AsRef<str>]) -> String {
    let options: Vec<&str> = options.iter().map(AsRef::as_ref).collect();
    match options.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => options.concat(),
    }
}
