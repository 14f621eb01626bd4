//! Compares what a command printed with what was expected. A block is an echo and its output.

use std::borrow::Cow;
use std::fmt::Write;

use similar::{Algorithm, ChangeTag};

use super::{command, lines_with_offsets};
use crate::shell::{command_text, echo};
use crate::text::clip;

/// A diff shows this many lines of each side, from the first that differs.
const DIFF_LINES: usize = 30;

/// Cuts `output` at its echoed commands into exactly `count` blocks, without losing any of it.
pub fn blocks(output: &str, count: usize) -> impl Iterator<Item = &str> {
    let echoes = lines_with_offsets(output)
        .filter(|(_, line)| command(line).is_some())
        .map(|(offset, _)| offset);
    let ends = echoes.skip(1).take(count.saturating_sub(1)).chain(std::iter::repeat(output.len()));
    ends.take(count).scan(0, |start, end| Some(&output[std::mem::replace(start, end)..end]))
}

pub fn matches(expected: &str, actual: &str) -> bool {
    let mut actual = actual_lines(actual);
    expected_lines(expected).all(|(_, line)| actual.next().is_some_and(|other| agree(&line, other)))
        && actual.next().is_none()
}

/// The lines that differ. Expected ones get a `-` and their number, counted from `first_line`.
pub fn diff(expected: &str, actual: &str, first_line: usize) -> String {
    let same = expected_lines(expected)
        .zip(actual_lines(actual))
        .take_while(|((_, a), b)| agree(a, b))
        .count();
    let (numbers, old): (Vec<_>, Vec<_>) =
        expected_lines(expected).skip(same).take(DIFF_LINES).unzip();
    let old: Vec<&str> = old.iter().map(AsRef::as_ref).collect();
    let new: Vec<&str> = actual_lines(actual).skip(same).take(DIFF_LINES).collect();

    let mut diff = String::new();
    for change in similar::capture_diff_slices(Algorithm::Myers, &old, &new)
        .iter()
        .flat_map(|op| op.iter_changes(&old, &new))
    {
        let number = change
            .old_index()
            .map_or(String::new(), |index| (first_line + numbers[index]).to_string());
        if change.tag() != ChangeTag::Equal {
            writeln!(diff, "{number:>7} {} {}", change.tag(), clip(change.value(), 500)).ok();
        }
    }
    if old.len().max(new.len()) == DIFF_LINES {
        diff += "        ...\n";
    }
    diff
}

/// The space before a block's command, which its output shares in an indented Markdown block.
pub fn indent(block: &str) -> &str {
    &block[..block.len() - block.trim_start_matches([' ', '\t']).len()]
}

/// Whether a line of a transcript counts: it is not blank, a lone `$` or a comment.
pub fn counts(line: &str) -> bool {
    command_text(line).is_some()
}

pub fn actual_lines(block: &str) -> impl Iterator<Item = &str> {
    block.lines().map(str::trim_end).filter(|line| !line.is_empty())
}

/// The lines that count, as the program would print them, each with its place in the block.
fn expected_lines(block: &str) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
    let indent = indent(block);
    block.lines().enumerate().filter(|(_, line)| counts(line)).map(move |(index, line)| {
        match command(line) {
            Some(_) => (index, format!("${}", echo(line).unwrap_or_default()).into()),
            None => (index, line.strip_prefix(indent).unwrap_or(line).trim_end().into()),
        }
    })
}

fn agree(expected: &str, actual: &str) -> bool {
    expected == actual || (expected == "fail:" && actual.starts_with(expected))
}
