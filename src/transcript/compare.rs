//! Which lines count in a comparison, when two of them agree, and the diff of two blocks.

use std::borrow::Cow;

use similar::ChangeTag;

use super::cases::Layout;
use super::matching::Matching;
use super::recognise::{GAP, command, counts};
use crate::shell::echo;
use crate::text::{composed, differences, reveal};

/// A diff shows this many lines of each side, from the first that differs.
const DIFF_LINES: usize = 30;

/// The lines of a block that count. With `exact`, all do, spaces and all.
pub fn printed_lines(block: &str, exact: bool) -> impl Iterator<Item = &str> {
    let lines = block.lines().map(move |line| if exact { line } else { line.trim_end() });
    lines.filter(move |line| exact || !line.is_empty())
}

/// When a printed block agrees with the expected one.
pub trait Standard {
    fn matches(&self, expected: &str, actual: &str) -> bool;

    /// The lines that differ. Expected ones get a `-` and their number, counted from `first_line`.
    fn diff(&self, expected: &str, actual: &str, first_line: usize) -> String;
}

/// How strictly a block is compared.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    /// Blank lines and trailing spaces do not matter, `fail:` stands for any refusal, and `...`
    /// for any lines.
    Lenient,
    /// As `tko` compares a Markdown transcript, from which it drops blank lines and comments.
    ExactLines,
    /// As `tko` compares the formats whose output stands apart.
    ExactText,
}

/// A line of a transcript, as the program would print it.
struct ExpectedLine<'a> {
    /// The index of the line in its block.
    index: usize,
    text: Cow<'a, str>,
}

impl Standard for Strictness {
    fn matches(&self, expected: &str, actual: &str) -> bool {
        let mut matching = Matching::new(*self, actual.into());
        expected.lines().for_each(|line| matching.expect(line));
        matching.finish();
        matching.mismatch().is_none()
    }

    fn diff(&self, expected: &str, actual: &str, first_line: usize) -> String {
        let same = self.lines_that_agree(expected, actual);
        let expected: Vec<ExpectedLine> =
            self.expected_lines(expected).skip(same).take(DIFF_LINES).collect();
        let old: Vec<&str> = expected.iter().map(|line| &*line.text).collect();
        let new: Vec<&str> = self.actual_lines(actual).skip(same).take(DIFF_LINES).collect();

        let mut diff = String::new();
        let operations = differences(&old, &new);
        for change in operations.iter().flat_map(|operation| operation.iter_changes(&old, &new)) {
            if change.tag() != ChangeTag::Equal {
                let number = change.old_index().map(|index| first_line + expected[index].index);
                let number = number.map_or(String::new(), |number| number.to_string());
                diff += &format!("{number:>7} {} {}\n", change.tag(), reveal(change.value(), 500));
            }
        }
        match old.len().max(new.len()) {
            // Every line agrees, so what is missing is the last line break.
            0 => diff += "        - <U+000A>\n",
            DIFF_LINES => diff += "        ...\n",
            _ => {}
        }
        diff
    }
}

impl Strictness {
    pub fn as_tko_does(layout: Layout) -> Self {
        match layout {
            Layout::Plain => Self::ExactLines,
            Layout::Apart => Self::ExactText,
        }
    }

    /// How many lines agree before the first that does not.
    fn lines_that_agree(self, expected: &str, actual: &str) -> usize {
        let pairs = self.expected_lines(expected).zip(self.actual_lines(actual));
        pairs.take_while(|(expected, actual)| self.agree(&expected.text, actual)).count()
    }

    fn actual_lines(self, block: &str) -> impl Iterator<Item = &str> {
        printed_lines(block, self != Self::Lenient).map(move |line| self.as_compared(line))
    }

    fn expected_lines(self, block: &str) -> impl Iterator<Item = ExpectedLine<'_>> {
        let indent = indent_of(block);
        block
            .lines()
            .enumerate()
            .filter(move |(_, line)| self.counts_as_expected(line))
            .map(move |(index, line)| ExpectedLine { index, text: self.as_printed(line, indent) })
    }

    pub(super) fn is_exact(self) -> bool {
        matches!(self, Self::ExactLines | Self::ExactText)
    }

    /// A printed `line`, without what does not matter.
    pub(super) fn as_compared(self, line: &str) -> &str {
        if self.is_exact() { line } else { line.trim_end() }
    }

    /// Whether a printed `line` is a difference where none is expected.
    pub(super) fn counts_as_printed(self, line: &str) -> bool {
        self.is_exact() || !line.is_empty()
    }

    pub(super) fn counts_as_expected(self, line: &str) -> bool {
        match self {
            Self::ExactText => true,
            Self::Lenient | Self::ExactLines => counts(line),
        }
    }

    /// Whether an expected `line` stands for any number of lines.
    pub(super) fn is_gap(self, line: &str) -> bool {
        self == Self::Lenient && line.trim() == GAP
    }

    /// An expected `line` as a program would print it.
    pub(super) fn as_printed<'a>(self, line: &'a str, indent: &str) -> Cow<'a, str> {
        // Looking for an empty prefix is slow on some processors.
        let unindented =
            if indent.is_empty() { line } else { line.strip_prefix(indent).unwrap_or(line) };
        match self {
            Self::ExactText => composed(line),
            _ if let Some(text) = command(line) => {
                ["$", &echo(text).unwrap_or_default()].concat().into()
            }
            Self::ExactLines => composed(unindented),
            Self::Lenient => composed(unindented.trim_end()),
        }
    }

    pub(super) fn agree(self, expected: &str, actual: &str) -> bool {
        let is_any_refusal = self == Self::Lenient && expected == "fail:";
        expected == actual || (is_any_refusal && actual.starts_with("fail:"))
    }
}

/// The space before the command that a `block` starts with, which its output shares.
pub(super) fn indent_of(block: &str) -> &str {
    &block[..block.len() - block.trim_start_matches([' ', '\t']).len()]
}
