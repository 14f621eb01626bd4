//! Text from outside: reading it in whatever form it was saved, and showing it safely.

mod encoding;
pub mod file;
mod lang;
mod lines;

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub use encoding::{Encoding, decode_console};
pub(crate) use lang::tr;
pub use lang::{Lang, SystemError, Worded, plural};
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

/// Like [`clip`], but a character that cannot be seen, or told from a space, is named: `<U+200B>`.
pub fn reveal(text: &str, limit: usize) -> String {
    let hides = |c: char| {
        let narrow = unicode_width::UnicodeWidthChar::width(c) == Some(0);
        c != ' ' && (c.is_whitespace() || narrow || c == '\u{ad}')
    };
    let text = clip(text, limit);
    let end = text.trim_end().len();
    let show = |(at, c)| {
        if hides(c) || at >= end { format!("<U+{:04X}>", u32::from(c)) } else { c.into() }
    };
    text.char_indices().map(show).collect()
}

/// `word` in lower case and without accents, as words are compared.
pub fn fold(word: &str) -> String {
    word.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

/// `text` with each accent joined to its letter. macOS writes them apart.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfc().collect() }
}

/// How wide `text` is on a screen.
pub fn columns(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(unicode_width::UnicodeWidthStr::width).sum()
}

/// `text`, filled up to `width` columns.
pub fn pad(text: &str, width: usize, fill: char) -> String {
    text.chars().chain(std::iter::repeat_n(fill, width.saturating_sub(columns(text)))).collect()
}

/// Each line of `text` as a comment of a transcript.
pub fn commented(text: &str) -> String {
    text.lines().map(|line| format!("# {line}\n")).collect()
}

/// `heading`, with each of `lines` indented under it.
pub fn with_lines(heading: String, lines: &[String]) -> String {
    lines.iter().fold(heading, |text, line| format!("{text}\n  {line}"))
}

/// The one of `options` that `word` is a slip of the finger away from, if there is one.
pub fn nearest<'a>(word: &str, options: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = fold(word.get(..word.floor_char_boundary(40))?);
    let slips = |option: &str| strsim::damerau_levenshtein(&word, &fold(option));
    let is_near =
        |option: &&str| word.len() > 2 && slips(option) <= 1 + usize::from(option.len() > 6);
    options.into_iter().filter(is_near).min_by_key(|option| slips(option))
}

/// Finds the line that a byte of a text is on.
pub struct LineNumbers(Vec<usize>);

impl LineNumbers {
    pub fn new(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(offset, _)| offset).collect())
    }

    /// Lines count from 1.
    pub fn at(&self, offset: usize) -> usize {
        1 + self.0.partition_point(|&end| end < offset)
    }
}
