//! Finds the code blocks of a Markdown page.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::reader::FileLine;
use crate::text::LineNumbers;
use crate::transcript::recognise::{after, is_fence};

pub struct CodeBlock<'a> {
    /// The numbers of its first and last lines, which are its fences if it has any.
    pub first_line: usize,
    pub last_line: usize,
    pub lines: Vec<FileLine<'a>>,
    pub is_fenced: bool,
}

pub fn code_blocks(text: &str) -> Vec<CodeBlock<'_>> {
    let numbers = LineNumbers::new(text);
    let mut blocks = Vec::new();
    let mut open_block = None;
    for (event, range) in Parser::new(text).into_offset_iter() {
        match event {
            Event::Start(Tag::CodeBlock(kind)) => {
                open_block = Some(CodeBlock {
                    first_line: numbers.at(range.start),
                    last_line: numbers.at(range.end - 1),
                    lines: Vec::new(),
                    is_fenced: kind != CodeBlockKind::Indented,
                });
            }
            Event::Text(_) if let Some(block) = &mut open_block => {
                let mut offset = range.start;
                for piece in text[range].split_inclusive('\n') {
                    block.add_piece(&text[offset..], numbers.at(offset));
                    offset += piece.len();
                }
            }
            Event::End(TagEnd::CodeBlock) => blocks.extend(open_block.take()),
            Event::Start(Tag::HtmlBlock)
                if after(text[range.clone()].trim_start(), "<pre").is_some() =>
            {
                blocks.push(CodeBlock::in_html(&text[range.clone()], numbers.at(range.start)));
            }
            _ => {}
        }
    }
    blocks
}

impl<'a> CodeBlock<'a> {
    /// The block of a `<pre>` element.
    fn in_html(element: &'a str, first_line: usize) -> Self {
        let numbered = element.lines().zip(first_line..);
        let lines: Vec<FileLine> =
            numbered.map(|(line, number)| FileLine { text: without_tags(line), number }).collect();
        Self { first_line, last_line: first_line + lines.len() - 1, lines, is_fenced: true }
    }

    /// The parser may give a line in pieces. The first of them shows where its margin ends, so the
    /// line is taken from there, out of the `rest` of the page.
    fn add_piece(&mut self, rest: &'a str, number: usize) {
        if self.lines.last().is_some_and(|last| last.number >= number) {
            return;
        }
        let text = rest.lines().next().unwrap_or_default();
        // Markdown takes a fenced block that is indented too far for an indented one.
        self.is_fenced |= is_fence(text);
        self.lines.push(FileLine { text, number });
    }
}

/// `line` without the marks of a quote and the tags that it starts with, and up to a closing tag.
fn without_tags(mut line: &str) -> &str {
    line = line.strip_prefix("> ").unwrap_or(line);
    while let Some(tag) = line.trim_start().strip_prefix('<')
        && let Some((_, rest)) = tag.split_once('>')
    {
        line = rest;
    }
    line.split("</").next().unwrap_or_default()
}
