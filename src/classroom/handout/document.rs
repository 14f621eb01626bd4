//! Markdown that reads as well in a terminal or an editor as on a page.

use crate::messages::{Lang, Message};
use crate::text::flow;

const WIDTH: usize = 80;

pub struct Document {
    /// Each ends with a line break.
    blocks: Vec<String>,
    lang: Lang,
}

impl Document {
    /// The `title` may hold a track's name, so nothing in it is taken as markup.
    pub fn new(title: &str, lang: Lang) -> Self {
        Self { blocks: vec![format!("# {}\n", escaped(title))], lang }
    }

    pub fn heading(&mut self, heading: impl Message) {
        self.blocks.push(format!("## {}\n", heading.text(self.lang)));
    }

    pub fn paragraph(&mut self, text: impl Message) {
        self.blocks.push(filled(&text.text(self.lang), WIDTH) + "\n");
    }

    pub fn list(&mut self, items: &[String]) {
        let mut block = String::new();
        for item in items {
            block += &format!("- {}\n", filled(item, WIDTH - 2).replace('\n', "\n  "));
        }
        if !block.is_empty() {
            self.blocks.push(block);
        }
    }

    /// `lines` ends with a line break.
    pub fn code(&mut self, lines: &str) {
        self.blocks.push(format!("```text\n{lines}```\n"));
    }

    pub fn into_text(self) -> String {
        self.blocks.join("\n")
    }
}

/// `text` in lines of `width` columns. What stands between backquotes is never broken.
fn filled(text: &str, width: usize) -> String {
    let mut is_quoted = false;
    let words = text.split(|c| {
        is_quoted ^= c == '`';
        c == ' ' && !is_quoted
    });
    flow(&words.map(String::from).collect::<Vec<_>>(), " ", width)
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if r"\`*_~[]<>&#$".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
