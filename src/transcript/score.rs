//! The totals of a replay.

use crate::messages::{Lang, Message, replay as words};

/// How a case stands. An outcome outweighs those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// The case has no output to compare with.
    Unchecked,
    Passed,
    /// The output differs, but VPL would compare it in a way that we do not.
    Refused,
    Failed,
}

#[derive(Clone, Debug, Default)]
pub struct Score {
    pub passed: usize,
    pub failed: usize,
    /// Cases that ran, but have no output to compare with.
    pub unchecked: usize,
    /// Cases that neither pass nor fail: those that VPL alone could judge, and all those of a
    /// faulty transcript.
    pub refused: usize,
    /// Ctrl-C came before the end.
    pub is_cut_short: bool,
    /// Where the first line is that passed here, but that `tko` would fail.
    pub first_inexact: Option<String>,
}

impl Score {
    pub fn count(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Unchecked => self.unchecked += 1,
            Outcome::Passed => self.passed += 1,
            Outcome::Refused => self.refused += 1,
            Outcome::Failed => self.failed += 1,
        }
    }

    /// The score of the same cases in a transcript that is faulty, and so is refused whole.
    pub fn all_refused(&self) -> Self {
        Self { refused: self.cases().max(1), is_cut_short: self.is_cut_short, ..Self::default() }
    }

    pub fn cases(&self) -> usize {
        self.compared() + self.unchecked + self.refused
    }

    pub fn compared(&self) -> usize {
        self.passed + self.failed
    }

    /// The line of totals and, before it, one about `tko` if it would fail what passed here.
    pub fn summary(&self, lang: Lang) -> String {
        let mut totals =
            vec![words::passed(self.passed).text(lang), words::failed(self.failed).text(lang)];
        if self.unchecked > 0 {
            totals.push(words::unchecked(self.unchecked).text(lang));
        }
        if self.refused > 0 {
            totals.push(words::refused(self.refused).text(lang));
        }
        let mut totals = totals.join(", ");
        if self.is_cut_short {
            totals = words::cut_short(totals).text(lang);
        }
        match &self.first_inexact {
            Some(place) => format!("{}\n{totals}", words::only_spaces_differ(place).text(lang)),
            None => totals,
        }
    }
}
