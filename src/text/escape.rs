//! Keeps what users typed, and what their programs printed, from acting on a terminal.

use std::borrow::Cow;

use unicode_width::UnicodeWidthChar;

/// `text` with whatever a terminal would act on, other than a tab, written as an escape.
#[inline]
pub fn printable(text: &str) -> Cow<'_, str> {
    let is_plain_ascii = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    if is_plain_ascii { text.into() } else { escaped(text).into() }
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if acts_on_a_terminal(c) {
            escaped.extend(c.escape_default());
        } else {
            escaped.push(c);
        }
    }
    escaped
}

fn acts_on_a_terminal(c: char) -> bool {
    let breaks_or_reorders = matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    c != '\t' && (c.is_control() || breaks_or_reorders)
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

/// Like [`clip`], but a character that cannot be seen is named, as in `<U+200B>`. So is a space at
/// the end.
pub fn reveal(text: &str, limit: usize) -> String {
    let text = clip(text, limit);
    let visible_end = text.trim_end().len();
    let mut revealed = String::new();
    for (offset, c) in text.char_indices() {
        if is_invisible(c) || offset >= visible_end {
            revealed += &format!("<U+{:04X}>", u32::from(c));
        } else {
            revealed.push(c);
        }
    }
    revealed
}

/// Whether `c` shows nothing, or looks like a space without being one.
fn is_invisible(c: char) -> bool {
    c != ' ' && shows_nothing(c)
}

/// Whether `c` is a space of some sort, or a character of no width.
#[inline]
pub fn shows_nothing(c: char) -> bool {
    const SOFT_HYPHEN: char = '\u{ad}';
    c.is_whitespace() || (!c.is_ascii() && (c.width() == Some(0) || c == SOFT_HYPHEN))
}
