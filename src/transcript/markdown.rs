//! Pages that mix prose with cases: Markdown, and `.tio`, whose cases may stand among notes.

use std::ops::RangeInclusive;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::reader::{Line, Reader, joined, lines};
use super::recognise::{
    case_name, command, is_answer, is_fence, is_ours, is_plainly_ours, is_shared, starts_game,
};
use super::{Fault, shell, tio, toml, vpl};
use crate::narration::is_narration;
use crate::text::{LineNumbers, file};

struct Block<'a> {
    /// The numbers of its lines, with the fences.
    extent: RangeInclusive<usize>,
    lines: Vec<Line<'a>>,
    is_fenced: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Toml,
    Vpl,
    /// Shell commands, `.tio` cases, or both.
    Cases,
    Other,
}

/// Reads `text` as such a page if it is one, and else as a plain transcript.
pub fn read(reader: &mut Reader, text: &str, is_markdown: bool) -> Result<(), file::Error> {
    let may_have_blocks = is_markdown || text.contains("```") || text.contains("~~~");
    let blocks = if may_have_blocks { code_blocks(text) } else { Vec::new() };
    let counts =
        |block: &Block| (is_markdown || block.is_fenced) && content(&block.lines) != Content::Other;
    let is_page = blocks.iter().any(counts)
        || text.lines().any(tio::is_telling)
        || (is_markdown && !text.lines().filter_map(command).any(is_plainly_ours));
    if !is_page {
        return shell::read(reader, lines(text));
    }
    let (lines, mut blocks) = (lines(text).collect::<Vec<_>>(), blocks.iter().peekable());
    let mut at = 0;
    while let Some(line) = lines.get(at) {
        // Markdown may see a code block within a `.tio` case, which has been read by now.
        while blocks.next_if(|block| *block.extent.start() < line.number).is_some() {}
        let end =
            blocks.peek().map_or(lines.len(), |block| (block.extent.start() - 1).min(lines.len()));
        if end == at
            && let Some(block) = blocks.next()
        {
            read_block(reader, &block.lines)?;
            at = *block.extent.end();
        } else if tio::is_telling(line.text) {
            at += tio::read_case(reader, &lines[at..])?;
        } else {
            at += read_among_prose(reader, &lines[at..end])?;
        }
    }
    Ok(())
}

fn read_block(reader: &mut Reader, mut lines: &[Line]) -> Result<(), file::Error> {
    match content(lines) {
        Content::Toml => toml::read(reader, &joined(lines), lines[0].number),
        Content::Vpl => vpl::read(reader, lines),
        Content::Cases => {
            while let Some(start) = lines.iter().position(|line| tio::is_telling(line.text)) {
                shell::read(reader, lines[..start].iter().copied())?;
                lines = &lines[start + tio::read_case(reader, &lines[start..])?..];
            }
            shell::read(reader, lines.iter().copied())
        }
        // Commands alone are a script, and answers alone an example. Together they lack their `$`.
        Content::Other => match lines.iter().find(|line| is_answer(line.text)) {
            Some(answer) if lines.iter().any(|line| starts_game(line.text.trim())) => {
                Err(reader.fault(answer.number, Fault::AnswerWithoutCommand))
            }
            _ => Ok(()),
        },
    }
}

/// Reads the commands that `lines` start with, if they do, and tells how many lines are done with.
///
/// Outside a code block an answer ends with its paragraph, unless narration follows.
fn read_among_prose(reader: &mut Reader, lines: &[Line]) -> Result<usize, file::Error> {
    let is_start =
        |text: &str| case_name(text).is_some() || command(text).is_some_and(is_plainly_ours);
    let marks = lines[0]
        .text
        .find(|c| c != '>' && c != ' ')
        .map_or(lines[0].text, |end| &lines[0].text[..end]);
    let quote = marks.trim_end();
    let (mut kept, mut after_blank) = (Vec::new(), true);
    for line in lines {
        let Some(text) = line.text.strip_prefix(quote) else { break };
        let is_blank = text.trim().is_empty();
        let goes_on = is_blank
            || !after_blank
            || is_narration(text)
            || text.trim_start().starts_with("fail:");
        let is_markup =
            is_fence(text) || ["<", "-->", ">"].iter().any(|it| text.trim_start().starts_with(it));
        if !is_start(text) && (kept.is_empty() || !goes_on || is_markup) {
            break;
        }
        kept.push(Line { text, ..*line });
        after_blank = is_blank;
    }
    shell::read(reader, kept.iter().copied()).map(|()| kept.len().max(1))
}

fn content(lines: &[Line]) -> Content {
    let any = |test: fn(&str) -> bool| lines.iter().any(|line| test(line.text));
    let commands: Vec<&str> = lines.iter().filter_map(|line| command(line.text)).collect();
    let has_answers = any(is_answer) || any(|line| line.trim() == "fail:");
    if any(tio::is_telling) {
        Content::Cases
    } else if any(vpl::starts_case) && !commands.is_empty() {
        Content::Vpl
    } else if any(toml::is_telling)
        && (any(|line| {
            line.contains("init ") || line.contains("[[tests") || line.contains(".toml")
        }))
    {
        Content::Toml
    } else if any(|line| case_name(line).is_some())
        || commands.iter().any(|command| is_ours(command) && !is_shared(command))
        || (!commands.is_empty()
            && (has_answers || commands.iter().all(|command| is_ours(command))))
    {
        Content::Cases
    } else {
        Content::Other
    }
}

fn code_blocks(text: &str) -> Vec<Block<'_>> {
    let (numbers, mut blocks, mut is_open) = (LineNumbers::new(text), Vec::<Block>::new(), false);
    for (event, range) in Parser::new(text).into_offset_iter() {
        match (event, blocks.last_mut()) {
            (Event::Start(Tag::CodeBlock(kind)), _) => {
                let extent = numbers.at(range.start)..=numbers.at(range.end - 1);
                blocks.push(Block {
                    extent,
                    lines: Vec::new(),
                    is_fenced: kind != CodeBlockKind::Indented,
                });
                is_open = true;
            }
            (Event::End(TagEnd::CodeBlock), _) => is_open = false,
            // A line may come in pieces, of which the first says where it starts.
            (Event::Text(_), Some(block)) if is_open => {
                let mut start = range.start;
                for piece in text[range].split_inclusive('\n') {
                    let number = numbers.at(start);
                    if block.lines.last().is_none_or(|last| last.number < number) {
                        let text = text[start..].lines().next().unwrap_or_default();
                        block.is_fenced |= is_fence(text);
                        block.lines.push(Line { text, number });
                    }
                    start += piece.len();
                }
            }
            _ => {}
        }
    }
    blocks
}
