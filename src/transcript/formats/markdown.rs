//! Pages that mix prose with cases: Markdown, and `.tio`, whose cases may stand among notes.

use std::collections::BTreeSet;

use super::code_blocks::{CodeBlock, code_blocks};
use super::reader::{FileLine, Reader, joined, lines};
use super::{plain, tio, toml, vpl};
use crate::files::FileError;
use crate::transcript::recognise::{
    case_name, command, command_among_prose, counts, is_fence, is_narration, is_narration_with,
    is_ours, is_refusal, is_shared, name_given,
};

/// What a code block holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Toml,
    Vpl,
    /// Plain cases, `.tio` cases, or both.
    Cases,
    Other,
}

pub struct MixedPage<'a> {
    text: &'a str,
    blocks: Vec<CodeBlock<'a>>,
    /// The names that its commands give to players.
    names: BTreeSet<String>,
}

impl<'a> MixedPage<'a> {
    /// There is none if `text` is a plain transcript from top to bottom.
    pub fn of(text: &'a str, is_markdown: bool) -> Option<Self> {
        let may_have_blocks = is_markdown || text.contains("```") || text.contains("~~~");
        let blocks = if may_have_blocks { code_blocks(text) } else { Vec::new() };
        let block_lines = blocks.iter().flat_map(|block| &block.lines);
        let names = block_lines.filter_map(|line| name_given(line.text)).collect();
        let page = Self { text, blocks, names };

        // Outside Markdown, indentation alone makes no block.
        let mut real_blocks = page.blocks.iter().filter(|block| is_markdown || block.is_fenced);
        let is_mixed = real_blocks.any(|block| page.content(&block.lines) != Content::Other)
            || text.lines().any(tio::is_distinctive)
            || (is_markdown && text.lines().find_map(command_among_prose).is_none());
        if is_mixed { Some(page) } else { None }
    }

    pub fn read(&self, reader: &mut Reader) -> Result<(), FileError> {
        let lines: Vec<FileLine> = lines(self.text).collect();
        let mut blocks = self.blocks.iter().peekable();
        let mut done = 0;
        while let Some(line) = lines.get(done) {
            // Markdown may see a code block within a `.tio` case, which has been read by now.
            while blocks.next_if(|block| block.first_line < line.number).is_some() {}

            if let Some(block) = blocks.next_if(|block| block.first_line == line.number) {
                self.read_block(reader, &block.lines)?;
                done = block.last_line;
            } else if tio::is_distinctive(line.text) {
                done += tio::read_case(reader, &lines[done..])?;
            } else {
                let prose_end = blocks.peek().map_or(lines.len(), |block| block.first_line - 1);
                done += read_among_prose(reader, &lines[done..prose_end.min(lines.len())])?;
            }
        }
        Ok(())
    }

    fn read_block(&self, reader: &mut Reader, lines: &[FileLine]) -> Result<(), FileError> {
        match self.content(lines) {
            Content::Toml => toml::read(reader, &joined(lines), lines[0].number),
            Content::Vpl => vpl::read(reader, lines),
            Content::Cases => self.read_cases(reader, lines),
            Content::Other => Ok(()),
        }
    }

    fn read_cases(&self, reader: &mut Reader, mut lines: &[FileLine]) -> Result<(), FileError> {
        loop {
            let tio_start = lines.iter().position(|line| tio::is_distinctive(line.text));
            let plain_lines = &lines[..tio_start.unwrap_or(lines.len())];
            plain::read(reader, plain_lines.iter().copied(), |text| {
                self.is_narration(text) || is_refusal(text)
            })?;
            let Some(start) = tio_start else { return Ok(()) };
            lines = &lines[start + tio::read_case(reader, &lines[start..])?..];
        }
    }

    fn content(&self, lines: &[FileLine]) -> Content {
        let commands: Vec<&str> = lines.iter().filter_map(|line| command(line.text)).collect();
        if any(lines, tio::is_distinctive) {
            Content::Cases
        } else if any(lines, vpl::starts_case) && !commands.is_empty() {
            Content::Vpl
        } else if any(lines, toml::is_distinctive) && any(lines, mentions_tests) {
            Content::Toml
        } else if any(lines, |text| case_name(text).is_some())
            || are_ours(&commands)
            || self.holds_an_answer(lines)
        {
            Content::Cases
        } else {
            Content::Other
        }
    }

    /// Other languages have `fail:` too, so a refusal counts only in a block with a command.
    fn holds_an_answer(&self, lines: &[FileLine]) -> bool {
        any(lines, |text| self.is_narration(text) || text.trim() == "fail:")
            || (any(lines, is_refusal) && any(lines, |text| is_ours(text.trim())))
    }

    /// Whether a game of this page could print `line`.
    fn is_narration(&self, line: &str) -> bool {
        counts(line) && is_narration_with(line, self.names.iter().map(String::as_str))
    }
}

/// Reads the commands that `lines` start with, if they do, and tells how many lines are done with.
fn read_among_prose(reader: &mut Reader, lines: &[FileLine]) -> Result<usize, FileError> {
    let quote_marks = quote_marks(lines[0].text);
    let mut transcript: Vec<FileLine> = Vec::new();
    for line in lines {
        let Some(text) = line.text.strip_prefix(quote_marks) else { break };
        let is_start = case_name(text).is_some() || command_among_prose(text).is_some();
        if !is_start && !transcript.last().is_some_and(|last| goes_on_answer(last.text, text)) {
            break;
        }
        transcript.push(FileLine { text, ..*line });
    }
    plain::read(reader, transcript.iter().copied(), |_| false)?;
    Ok(transcript.len().max(1))
}

/// The `>` signs that a line of a Markdown quote starts with.
fn quote_marks(line: &str) -> &str {
    let content = line.trim_start_matches(['>', ' ']);
    line[..line.len() - content.len()].trim_end()
}

/// Outside a code block an answer ends with its paragraph, unless narration follows.
fn goes_on_answer(previous: &str, line: &str) -> bool {
    let start = line.trim_start();
    let is_markup = is_fence(line) || ["<", "-->", ">"].iter().any(|mark| start.starts_with(mark));
    let starts_paragraph = previous.trim().is_empty() && !start.is_empty();
    !is_markup && (!starts_paragraph || is_narration(line) || is_refusal(line))
}

/// Tells our TOML from any other that happens to have a key called `input`.
fn mentions_tests(line: &str) -> bool {
    ["init ", "[[tests", ".toml"].iter().any(|sign| line.contains(sign))
}

/// Whether the `commands` of a block are for this shell, and not for another.
fn are_ours(commands: &[&str]) -> bool {
    commands.iter().any(|command| is_ours(command) && !is_shared(command))
        || (!commands.is_empty() && commands.iter().all(|command| is_ours(command)))
}

fn any(lines: &[FileLine], test: impl Fn(&str) -> bool) -> bool {
    lines.iter().any(|line| test(line.text))
}
