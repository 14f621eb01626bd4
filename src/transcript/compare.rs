//! Compares the block that a command printed with the one that was expected.

use std::borrow::Cow;

use similar::ChangeTag;

use super::recognise::command;
use crate::messages::{Lang, Message, replay as words};
use crate::shell::{command_text, echo};
use crate::text::{composed, differences, reveal};

/// A diff shows this many lines of each side, from the first that differs.
const DIFF_LINES: usize = 30;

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
    /// Trailing spaces and extra blank lines do not matter. Every expected line must be there, even
    /// one that is blank, or looks like a comment or a command of ours.
    LenientText,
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

/// The first line in which an answer is not as a transcript has it.
pub enum Difference {
    OtherLine { expected: String, printed: String },
    NotPrinted(String),
    LeftOut(String),
}

impl Difference {
    /// There is none between two answers that have both ended.
    pub fn between(expected: Option<&str>, printed: Option<&str>) -> Option<Self> {
        let [expected, printed] = [expected, printed].map(|line| Some(reveal(line?, 500)));
        match (expected, printed) {
            (Some(expected), Some(printed)) => Some(Self::OtherLine { expected, printed }),
            (Some(expected), None) => Some(Self::NotPrinted(expected)),
            (None, Some(printed)) => Some(Self::LeftOut(printed)),
            (None, None) => None,
        }
    }
}

impl Message for Difference {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::OtherLine { expected, printed } => {
                words::other_line(expected, printed).text(lang)
            }
            Self::NotPrinted(expected) => words::not_printed(expected).text(lang),
            Self::LeftOut(printed) => words::left_out(printed).text(lang),
        }
    }
}

impl Strictness {
    pub fn matches(self, expected: &str, actual: &str) -> bool {
        let mut actual_lines = self.actual_lines(actual);
        for expected_line in self.expected_lines(expected) {
            // An extra blank line is passed over, but not where a blank line is expected.
            let line = if expected_line.text.is_empty() {
                actual_lines.next()
            } else {
                actual_lines.find(|line| self.counts(line))
            };
            if !line.is_some_and(|line| self.agree(&expected_line.text, line)) {
                return false;
            }
        }
        let lacks_last_break = self.is_exact() && !actual.ends_with('\n');
        !actual_lines.any(|line| self.counts(line)) && !lacks_last_break
    }

    /// The lines that differ. Expected ones get a `-` and their number, counted from `first_line`.
    pub fn diff(self, expected: &str, actual: &str, first_line: usize) -> String {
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

    pub fn first_difference(self, expected: &str, actual: &str) -> Option<Difference> {
        let same = self.lines_that_agree(expected, actual);
        let expected = self.expected_lines(expected).nth(same);
        let printed = self.actual_lines(actual).nth(same);
        Difference::between(expected.as_ref().map(|line| &*line.text), printed)
    }

    /// How many lines agree before the first that does not.
    fn lines_that_agree(self, expected: &str, actual: &str) -> usize {
        let pairs = self.expected_lines(expected).zip(self.actual_lines(actual));
        pairs.take_while(|(expected, actual)| self.agree(&expected.text, actual)).count()
    }

    fn actual_lines(self, block: &str) -> impl Iterator<Item = &str> {
        let lines = printed_lines(block, self != Self::Lenient);
        lines.map(move |line| if self.is_exact() { line } else { line.trim_end() })
    }

    /// Whether a printed `line` is a difference where none is expected.
    fn counts(self, line: &str) -> bool {
        self.is_exact() || !line.is_empty()
    }

    fn is_exact(self) -> bool {
        matches!(self, Self::ExactLines | Self::ExactText)
    }

    fn expected_lines(self, block: &str) -> impl Iterator<Item = ExpectedLine<'_>> {
        // The space before the command, which its output shares.
        let indent = &block[..block.len() - block.trim_start_matches([' ', '\t']).len()];
        block
            .lines()
            .enumerate()
            .filter(move |(_, line)| match self {
                Self::ExactText | Self::LenientText => true,
                Self::Lenient | Self::ExactLines => counts(line),
            })
            .map(move |(index, line)| ExpectedLine { index, text: self.as_printed(line, indent) })
    }

    fn as_printed<'a>(self, line: &'a str, indent: &str) -> Cow<'a, str> {
        let unindented = line.strip_prefix(indent).unwrap_or(line);
        match self {
            Self::ExactText => composed(line),
            Self::LenientText => composed(line.trim_end()),
            _ if command(line).is_some() => format!("${}", echo(line).unwrap_or_default()).into(),
            Self::ExactLines => composed(unindented),
            Self::Lenient => composed(unindented.trim_end()),
        }
    }

    fn agree(self, expected: &str, actual: &str) -> bool {
        let is_any_refusal = self == Self::Lenient && expected == "fail:";
        let is_same_text =
            expected == actual || (self == Self::LenientText && expected == composed(actual));
        is_same_text || (is_any_refusal && actual.starts_with("fail:"))
    }
}
