//! Compares what a command printed with what was expected. A block is an echo and its output.

use std::borrow::Cow;
use std::fmt::Write;

use similar::{Algorithm, ChangeTag};

use super::recognise::command;
use crate::shell::{command_text, echo};
use crate::text::{composed, reveal};

/// A diff shows this many lines of each side, from the first that differs.
const DIFF_LINES: usize = 30;

/// How many echoes in a row may be missing before the rest of an output is lost track of.
const MISSING_ECHOES: usize = 4;

/// Cuts `output` into a block for each of `commands`, without losing any of it.
///
/// A line that starts with `$` but echoes no command that is due, such as `$debug`, starts no block.
pub fn blocks<'a>(output: &'a str, commands: &[impl AsRef<str>]) -> Vec<&'a str> {
    let lines = output
        .split_inclusive('\n')
        .scan(0, |next, line| Some((std::mem::replace(next, *next + line.len()), line)));
    let echoes: Vec<(usize, &str)> =
        lines.filter_map(|(offset, line)| Some((offset, command(line)?))).collect();
    let (mut starts, mut due) = (Vec::new(), commands);
    for (index, &(offset, text)) in echoes.iter().enumerate() {
        let skipped = due.iter().take(MISSING_ECHOES).position(|command| command.as_ref() == text);
        let comes_next =
            |command: &str| echoes.get(index + 1).is_some_and(|next| next.1 == command);
        // With as many echoes to come as commands, this one is a garbled echo of the first.
        let skipped = match due.first() {
            _ if echoes.len() - index == due.len() => Some(0),
            Some(first) if skipped != Some(0) && comes_next(first.as_ref()) => None,
            _ => skipped,
        };
        if let Some(skipped) = skipped {
            starts.extend(std::iter::repeat_n(offset, skipped + 1));
            due = &due[skipped + 1..];
        }
    }
    starts.resize(commands.len() + 1, output.len());
    starts[0] = 0;
    starts.windows(2).map(|ends| &output[ends[0]..ends[1]]).collect()
}

/// The lines of a block that count. With `exact`, all do, spaces and all.
pub fn printed_lines(block: &str, exact: bool) -> impl Iterator<Item = &str> {
    let lines = block.lines().map(move |line| if exact { line } else { line.trim_end() });
    lines.filter(move |line| exact || !line.is_empty())
}

/// Whether a line of a transcript counts: it is not blank, a lone `$` or a comment.
pub fn counts(line: &str) -> bool {
    command_text(line).is_some()
}

/// How strictly a block is compared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    /// Blank lines and trailing spaces do not matter, and `fail:` stands for any refusal.
    Lenient,
    /// As `tko` compares a shell transcript, from which it drops blank lines and comments.
    ExactLines,
    /// As `tko` compares the other formats.
    ExactText,
}

impl Strictness {
    pub fn matches(self, expected: &str, actual: &str) -> bool {
        let mut lines = printed_lines(actual, self != Self::Lenient);
        self.expected_lines(expected)
            .all(|(_, line)| lines.next().is_some_and(|it| self.agree(&line, it)))
            && lines.next().is_none()
            && (self == Self::Lenient || actual.ends_with('\n'))
    }

    /// The lines that differ. Expected ones get a `-` and their number, counted from `first_line`.
    pub fn diff(self, expected: &str, actual: &str, first_line: usize) -> String {
        let actual_lines = || printed_lines(actual, self != Self::Lenient);
        let same = self
            .expected_lines(expected)
            .zip(actual_lines())
            .take_while(|((_, a), b)| self.agree(a, b))
            .count();
        let (numbers, old): (Vec<_>, Vec<_>) =
            self.expected_lines(expected).skip(same).take(DIFF_LINES).unzip();
        let old: Vec<&str> = old.iter().map(AsRef::as_ref).collect();
        let new: Vec<&str> = actual_lines().skip(same).take(DIFF_LINES).collect();

        let mut diff = String::new();
        let operations = similar::capture_diff_slices(Algorithm::Myers, &old, &new);
        for change in operations.iter().flat_map(|operation| operation.iter_changes(&old, &new)) {
            let number = change
                .old_index()
                .map_or(String::new(), |index| (first_line + numbers[index]).to_string());
            if change.tag() != ChangeTag::Equal {
                writeln!(diff, "{number:>7} {} {}", change.tag(), reveal(change.value(), 500)).ok();
            }
        }
        match old.len().max(new.len()) {
            0 => diff += "        - <U+000A>\n",
            DIFF_LINES => diff += "        ...\n",
            _ => {}
        }
        diff
    }

    /// The lines that count, as the program would print them, each with its place in the block.
    fn expected_lines(self, block: &str) -> impl Iterator<Item = (usize, Cow<'_, str>)> {
        // The space before the command, which its output shares.
        let indent = &block[..block.len() - block.trim_start_matches([' ', '\t']).len()];
        let lines = block
            .lines()
            .enumerate()
            .filter(move |(_, line)| self == Self::ExactText || counts(line));
        lines.map(move |(index, line)| match (self, command(line)) {
            (Self::ExactText, _) => (index, composed(line)),
            (_, Some(_)) => (index, format!("${}", echo(line).unwrap_or_default()).into()),
            (Self::ExactLines, None) => {
                (index, composed(line.strip_prefix(indent).unwrap_or(line)))
            }
            (Self::Lenient, None) => {
                (index, composed(line.strip_prefix(indent).unwrap_or(line).trim_end()))
            }
        })
    }

    fn agree(self, expected: &str, actual: &str) -> bool {
        expected == actual
            || (self == Self::Lenient && expected == "fail:" && actual.starts_with(expected))
    }
}
