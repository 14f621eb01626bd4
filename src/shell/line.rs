//! The parts of a line: its command, its words and its note.

use std::borrow::Cow;

use crate::text::{MAX_LINE, clip, printable};

/// The command on a line, without its `$` and the space around it. Blank and `#` lines have none.
#[inline]
pub fn command_text(line: &str) -> Option<&str> {
    let text = line.trim_start_matches(is_margin).trim_end();
    if text.is_empty() || text.starts_with('#') { None } else { Some(text) }
}

/// What may come before a command. A BOM does in the middle of a script that was joined from files.
fn is_margin(c: char) -> bool {
    c == '$' || c == '\u{feff}' || c.is_whitespace()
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

/// `values` without a `# note` at their end. A `#` within a word starts no note.
pub fn without_note(values: &str) -> &str {
    for (offset, byte) in values.bytes().enumerate() {
        if byte == b'#' && (offset == 0 || values[..offset].ends_with(char::is_whitespace)) {
            return values[..offset].trim_end();
        }
    }
    values
}
