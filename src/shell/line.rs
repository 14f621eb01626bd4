//! The parts of a line: its command, its words and its note.

use std::borrow::Cow;

use crate::text::{MAX_LINE, clip, printable, shows_nothing};

/// The command on a line, without its `$` and the space around it. Blank and `#` lines have none.
#[inline]
pub fn command_text(line: &str) -> Option<&str> {
    // Most lines have nothing around their command.
    if let [b'a'..=b'z', .., b'0'..=b'z'] = line.as_bytes() {
        return Some(line);
    }
    let text = line.trim_start_matches(is_margin).trim_end();
    if text.is_empty() || text.starts_with('#') { None } else { Some(text) }
}

/// What may come before a command. Web pages and joined files leave characters of no width there.
fn is_margin(c: char) -> bool {
    c == '$' || shows_nothing(c)
}

/// What is echoed after `$` for `line`, if anything is.
pub fn echo(line: &str) -> Option<Cow<'_, str>> {
    if line.len() > MAX_LINE {
        return Some(clip(command_text(line).unwrap_or(line), 60).into());
    }
    command_text(line).map(printable)
}

/// The first word of `text`, and the rest. `text` must not start with a space.
#[inline]
pub fn split_word(text: &str) -> (&str, &str) {
    // Most words are plain ASCII, which is quicker to pass over as bytes.
    let plain = text.bytes().take_while(u8::is_ascii_graphic).count();
    let end = text[plain..].find(char::is_whitespace).map_or(text.len(), |offset| plain + offset);
    (&text[..end], text[end..].trim_start())
}

/// What comes before and after the first word of `values` that is one of `flags`.
pub fn split_at_flag<'a>(values: &'a str, flags: &[&str]) -> Option<(&'a str, &'a str)> {
    let mut rest = values;
    while !rest.is_empty() {
        let (word, after) = split_word(rest);
        if flags.contains(&word) {
            return Some((values[..values.len() - rest.len()].trim_end(), after));
        }
        rest = after;
    }
    None
}

/// `values` without a `# note` at their end. A `#` within a word starts no note.
pub fn without_note(values: &str) -> &str {
    for (offset, byte) in values.bytes().enumerate() {
        if byte == b'#' && (offset == 0 || values[..offset].ends_with(char::is_whitespace)) {
            return values[..offset].trim_end();
        }
    }
    values
}
