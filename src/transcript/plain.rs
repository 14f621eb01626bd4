//! The plain transcript, alone or in the fenced blocks of a Markdown file.

use super::{Step, Transcript, after, command, lines_with_offsets};
use crate::shell::{is_command, is_end};

/// A stretch of a file, and the number of its first line.
type Part<'a> = (&'a str, usize);

pub fn parse(text: &str) -> Transcript<'_> {
    let mut transcript = Transcript { rewritable: true, ..Transcript::default() };
    let mut parts = fenced_blocks(text);
    if parts.is_empty() {
        parts.push((text, 1));
    }
    for (part, first_line) in parts {
        // Where the last command's line starts, while its output may still go on.
        let mut open = None;
        for ((offset, line), number) in lines_with_offsets(part).zip(first_line..) {
            if let Some(command) = command(line) {
                if transcript.cases.is_empty() {
                    transcript.cases.push(format!("line {number}"));
                }
                let fresh = transcript.steps.last().is_none_or(|last| is_end(&last.command));
                let case = transcript.cases.len() - 1;
                transcript.steps.push(Step {
                    case,
                    fresh,
                    command: command.into(),
                    expected: line.into(),
                    line: number,
                });
                open = (!is_end(command)).then_some(offset);
            } else if fence(line).is_some() {
                open = None;
            } else if let (Some(start), Some(step)) = (open, transcript.steps.last_mut()) {
                step.expected = part[start..offset + line.len()].into();
            }
            match case_name(line) {
                Some("") => transcript.cases.push(format!("line {number}")),
                name => transcript.cases.extend(name.map(String::from)),
            }
        }
    }
    transcript
}

pub fn case_name(line: &str) -> Option<&str> {
    let rest = ["#TEST_CASE", "#__case"].iter().find_map(|header| after(line.trim(), header))?;
    (!rest.starts_with(char::is_alphanumeric)).then_some(rest.trim_start())
}

/// The run of backquotes or tildes that makes `line` a Markdown fence.
pub fn fence(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let mark = line.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
    let (run, info) = line.split_at(line.len() - line.trim_start_matches(mark).len());
    (run.len() >= 3 && !info.contains('`')).then_some(run)
}

/// The fenced blocks that hold a transcript. A plain file has none, even with a stray fence.
fn fenced_blocks(text: &str) -> Vec<Part<'_>> {
    let mut blocks = Vec::new();
    let mut open = None;
    for ((offset, line), number) in lines_with_offsets(text).zip(1..) {
        match (fence(line), open) {
            (Some(run), None) => open = Some((run, offset + line.len(), number + 1)),
            (Some(run), Some((opening, start, first_line)))
                if run.starts_with(opening) && run == line.trim() =>
            {
                blocks.push((&text[start..offset], first_line));
                open = None;
            }
            _ => {}
        }
    }
    blocks.retain(|(block, _)| holds_transcript(block));
    if let Some((_, start, first_line)) = open.filter(|_| !blocks.is_empty()) {
        blocks.extend(
            Some((&text[start..], first_line)).filter(|(block, _)| holds_transcript(block)),
        );
    }
    blocks
}

/// A block such as `$ cargo run` shows some other shell. A mistyped `$rol` still counts.
fn holds_transcript(block: &str) -> bool {
    let is_ours = |line: &str| {
        command(line).is_some_and(|text| is_command(text) || !line.trim_start().starts_with("$ "))
    };
    block.lines().any(|line| case_name(line).is_some() || is_ours(line))
}
