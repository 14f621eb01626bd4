//! Pages that mix prose with cases: Markdown, and `.tio`, whose cases may stand among notes.

use super::code_blocks::{CodeBlock, code_blocks};
use super::reader::{FileLine, Reader, joined, lines};
use super::{plain, tio, toml, vpl};
use crate::files::FileError;
use crate::transcript::TranscriptError;
use crate::transcript::recognise::{
    case_name, command, is_answer, is_fence, is_narration, is_ours, is_plainly_ours, is_refusal,
    is_shared, starts_game,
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

/// Reads `text` as such a page if it is one, and else as a plain transcript.
pub fn read(reader: &mut Reader, text: &str, is_markdown: bool) -> Result<(), FileError> {
    let may_have_blocks = is_markdown || text.contains("```") || text.contains("~~~");
    let blocks = if may_have_blocks { code_blocks(text) } else { Vec::new() };
    if !is_page(text, &blocks, is_markdown) {
        return plain::read(reader, lines(text));
    }

    let lines: Vec<FileLine> = lines(text).collect();
    let mut blocks = blocks.iter().peekable();
    let mut done = 0;
    while let Some(line) = lines.get(done) {
        // Markdown may see a code block within a `.tio` case, which has been read by now.
        while blocks.next_if(|block| block.first_line < line.number).is_some() {}

        if let Some(block) = blocks.next_if(|block| block.first_line == line.number) {
            read_block(reader, &block.lines)?;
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

fn is_page(text: &str, blocks: &[CodeBlock], is_markdown: bool) -> bool {
    // Outside Markdown, indentation alone makes no block.
    let mut real_blocks = blocks.iter().filter(|block| is_markdown || block.is_fenced);
    real_blocks.any(|block| content(&block.lines) != Content::Other)
        || text.lines().any(tio::is_distinctive)
        || (is_markdown && !text.lines().filter_map(command).any(is_plainly_ours))
}

fn read_block(reader: &mut Reader, lines: &[FileLine]) -> Result<(), FileError> {
    match content(lines) {
        Content::Toml => toml::read(reader, &joined(lines), lines[0].number),
        Content::Vpl => vpl::read(reader, lines),
        Content::Cases => read_cases(reader, lines),
        // Commands alone are a script, and answers alone an example. Together they are a transcript
        // that lacks its `$`s, and would pass without being run.
        Content::Other => match lines.iter().find(|line| is_answer(line.text)) {
            Some(answer) if any(lines, |text| starts_game(text.trim())) => {
                Err(reader.error(answer.number, TranscriptError::AnswerWithoutCommand))
            }
            _ => Ok(()),
        },
    }
}

fn read_cases(reader: &mut Reader, mut lines: &[FileLine]) -> Result<(), FileError> {
    while let Some(start) = lines.iter().position(|line| tio::is_distinctive(line.text)) {
        plain::read(reader, lines[..start].iter().copied())?;
        let length = tio::read_case(reader, &lines[start..])?;
        lines = &lines[start + length..];
    }
    plain::read(reader, lines.iter().copied())
}

/// Reads the commands that `lines` start with, if they do, and tells how many lines are done with.
fn read_among_prose(reader: &mut Reader, lines: &[FileLine]) -> Result<usize, FileError> {
    let quote_marks = quote_marks(lines[0].text);
    let mut transcript: Vec<FileLine> = Vec::new();
    for line in lines {
        let Some(text) = line.text.strip_prefix(quote_marks) else { break };
        let is_start = case_name(text).is_some() || command(text).is_some_and(is_plainly_ours);
        if !is_start && !transcript.last().is_some_and(|last| goes_on_answer(last.text, text)) {
            break;
        }
        transcript.push(FileLine { text, ..*line });
    }
    plain::read(reader, transcript.iter().copied())?;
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

fn content(lines: &[FileLine]) -> Content {
    let commands: Vec<&str> = lines.iter().filter_map(|line| command(line.text)).collect();
    if any(lines, tio::is_distinctive) {
        Content::Cases
    } else if any(lines, vpl::starts_case) && !commands.is_empty() {
        Content::Vpl
    } else if any(lines, toml::is_distinctive) && any(lines, mentions_tests) {
        Content::Toml
    } else if any(lines, |text| case_name(text).is_some()) || are_ours(&commands, lines) {
        Content::Cases
    } else {
        Content::Other
    }
}

/// Tells our TOML from any other that happens to have a key called `input`.
fn mentions_tests(line: &str) -> bool {
    ["init ", "[[tests", ".toml"].iter().any(|sign| line.contains(sign))
}

/// Whether the `commands` among `lines` are for this shell, and not for another.
fn are_ours(commands: &[&str], lines: &[FileLine]) -> bool {
    if commands.is_empty() {
        return false;
    }
    commands.iter().any(|command| is_ours(command) && !is_shared(command))
        || commands.iter().all(|command| is_ours(command))
        || any(lines, |text| is_answer(text) || text.trim() == "fail:")
}

fn any(lines: &[FileLine], test: fn(&str) -> bool) -> bool {
    lines.iter().any(|line| test(line.text))
}
