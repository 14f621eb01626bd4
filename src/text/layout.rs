//! Fits text to a screen.

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_width::UnicodeWidthStr;

/// How wide `text` is on a screen. Its colours take no room.
pub fn columns(text: &str) -> usize {
    anstream::adapter::strip_str(text).map(UnicodeWidthStr::width).sum()
}

/// `text`, filled up to `width` columns.
pub fn pad(text: &str, width: usize, fill: char) -> String {
    let missing = width.saturating_sub(columns(text));
    text.chars().chain(std::iter::repeat_n(fill, missing)).collect()
}

/// `text` with each long line broken between words.
pub fn wrap(text: &str, width: usize) -> String {
    wrap_with_indent("", text, width)
}

/// Like [`wrap`], with `label` in front of the first line and as much space in front of the others.
pub fn wrap_with_indent(label: &str, text: &str, width: usize) -> String {
    fill(label, &" ".repeat(columns(label)), text, width)
}

/// Like [`wrap`], with each line but the first indented.
pub fn wrap_hanging(text: &str, width: usize) -> String {
    fill("", "  ", text, width)
}

fn fill(first_indent: &str, later_indent: &str, text: &str, width: usize) -> String {
    let options = textwrap::Options::new(width)
        .initial_indent(first_indent)
        .subsequent_indent(later_indent)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}

/// Fills lines of `width` columns with `items`, and `gap` between them. No item is broken.
pub fn flow(items: &[String], gap: &str, width: usize) -> String {
    let items: Vec<Item> = items.iter().map(|text| Item { text, gap }).collect();
    let mut lines = Vec::new();
    for line in wrap_first_fit(&items, &[width as f64]) {
        let texts: Vec<&str> = line.iter().map(|item| item.text).collect();
        lines.push(texts.join(gap));
    }
    lines.join("\n")
}

#[derive(Debug)]
struct Item<'a> {
    text: &'a str,
    gap: &'a str,
}

impl Fragment for Item<'_> {
    fn width(&self) -> f64 {
        columns(self.text) as f64
    }

    fn whitespace_width(&self) -> f64 {
        self.gap.len() as f64
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}

/// `heading`, with each of `lines` indented under it.
pub fn with_lines(heading: String, lines: &[String]) -> String {
    lines.iter().fold(heading, |text, line| format!("{text}\n  {line}"))
}
