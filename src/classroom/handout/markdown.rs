//! Markdown that reads as well in a terminal or an editor as on a page.

use crate::text::flow;

const WIDTH: usize = 80;

/// `text` with its paragraphs and its items in lines of even length. Headings and code stay as they
/// are. No block of code may have a blank line.
pub fn filled(text: &str) -> String {
    let blocks = text.split("\n\n").map(str::trim).filter(|block| !block.is_empty());
    let blocks = blocks.map(|block| match block.strip_prefix("- ") {
        Some(list) => list.split("\n- ").map(item).collect(),
        None if block.starts_with('#') || block.starts_with("```") => format!("{block}\n"),
        None => paragraph(block, WIDTH) + "\n",
    });
    Vec::from_iter(blocks).join("\n")
}

fn item(text: &str) -> String {
    format!("- {}\n", paragraph(text, WIDTH - 2).replace('\n', "\n  "))
}

/// What stands between backquotes is never broken.
fn paragraph(text: &str, width: usize) -> String {
    let mut is_quoted = false;
    let words = text.split(|c| {
        is_quoted ^= c == '`';
        matches!(c, ' ' | '\n') && !is_quoted
    });
    flow(&Vec::from_iter(words.filter(|word| !word.is_empty()).map(String::from)), " ", width)
}

/// `text`, such as a track's name, with nothing in it that would be taken as markup.
pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if r"\`*_~[]<>&#$".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
