//! Holds what a command printed against the expected lines, as those come one by one.

use super::compare::{Strictness, indent_of};
use crate::messages::{Lang, Message, replay as words};
use crate::text::reveal;

/// A message quotes so many characters of a line.
const LONGEST_QUOTE: usize = 500;

pub struct Matching {
    strictness: Strictness,
    /// The echo of the command, and its answer.
    printed: String,
    /// How many bytes of that the expected lines have used up.
    used: usize,
    /// That of the first expected line, once it has come.
    indent: Option<String>,
    /// The expected lines since the latest `...`. Their place is known only once they end.
    after_gap: Option<Vec<String>>,
    mismatch: Option<Mismatch>,
}

/// The first line in which an answer is not as a transcript has it.
#[derive(Clone, Debug)]
pub enum Mismatch {
    OtherLine { expected: String, printed: String },
    NotPrinted(String),
    LeftOut(String),
}

impl Matching {
    pub fn new(strictness: Strictness, printed: String) -> Self {
        Self { strictness, printed, used: 0, indent: None, after_gap: None, mismatch: None }
    }

    pub fn printed(&self) -> &str {
        &self.printed
    }

    /// The difference that has shown so far.
    pub fn mismatch(&self) -> Option<&Mismatch> {
        self.mismatch.as_ref()
    }

    /// Takes the next expected line. The first is the command's own.
    pub fn expect(&mut self, line: &str) {
        let strictness = self.strictness;
        let indent = self.indent.get_or_insert_with(|| indent_of(line).into());
        if self.mismatch.is_some() || !strictness.counts_as_expected(line) {
            return;
        }
        let expected = strictness.as_printed(line, indent);
        if strictness.is_gap(line) {
            if let Some(lines) = self.after_gap.replace(Vec::new()) {
                self.skip_to(&lines);
            }
        } else if let Some(lines) = &mut self.after_gap {
            lines.push(expected.into());
        } else {
            self.compare_next(&expected);
        }
    }

    /// Takes note that no expected line is to come.
    pub fn finish(&mut self) {
        if let Some(last_lines) = self.after_gap.take() {
            let skipped = self.unused_lines().len().saturating_sub(last_lines.len());
            self.compare_from(skipped, &last_lines);
        }
        if self.mismatch.is_some() {
            return;
        }
        if let Some(line) = self.next_line() {
            self.mismatch = Some(Mismatch::LeftOut(line.into()));
        } else if self.strictness.is_exact() && !self.printed.ends_with('\n') {
            self.mismatch = Some(Mismatch::NotPrinted("\n".into()));
        }
    }

    /// Compares `lines` at the first place where all of them agree or, if there is none, at the
    /// last place that has room for them.
    fn skip_to(&mut self, lines: &[String]) {
        let unused = self.unused_lines();
        let last_place = unused.len().saturating_sub(lines.len());
        let place = (0..last_place).find(|&place| {
            let mut pairs = lines.iter().zip(&unused[place..]);
            pairs.all(|(expected, printed)| self.strictness.agree(expected, printed))
        });
        self.compare_from(place.unwrap_or(last_place), lines);
    }

    fn compare_from(&mut self, skipped: usize, lines: &[String]) {
        for _ in 0..skipped {
            self.next_line();
        }
        for line in lines {
            self.compare_next(line);
        }
    }

    fn compare_next(&mut self, expected: &str) {
        let strictness = self.strictness;
        let mismatch = match self.next_line() {
            Some(printed) if strictness.agree(expected, printed) => return,
            Some(printed) => {
                Mismatch::OtherLine { expected: expected.into(), printed: printed.into() }
            }
            None => Mismatch::NotPrinted(expected.into()),
        };
        self.mismatch.get_or_insert(mismatch);
    }

    /// Uses up the next printed line that counts.
    fn next_line(&mut self) -> Option<&str> {
        for whole in self.printed[self.used..].split_inclusive('\n') {
            self.used += whole.len();
            let line = self.strictness.as_compared(whole.lines().next()?);
            if self.strictness.counts_as_printed(line) {
                return Some(line);
            }
        }
        None
    }

    fn unused_lines(&self) -> Vec<&str> {
        let lines = self.printed[self.used..].lines().map(|line| self.strictness.as_compared(line));
        lines.filter(|line| self.strictness.counts_as_printed(line)).collect()
    }
}

impl Message for Mismatch {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::OtherLine { expected, printed } => {
                words::other_line(quoted(expected), quoted(printed)).text(lang)
            }
            Self::NotPrinted(expected) => words::not_printed(quoted(expected)).text(lang),
            Self::LeftOut(printed) => words::left_out(quoted(printed)).text(lang),
        }
    }
}

fn quoted(line: &str) -> String {
    reveal(line, LONGEST_QUOTE)
}
