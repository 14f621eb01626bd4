//! The totals of a replay.

use crate::messages::{Lang, Message, replay as words};

#[derive(Debug, Default)]
pub struct Score {
    pub passed: usize,
    pub failed: usize,
    /// Cases that ran, but have no output to compare with.
    pub unchecked: usize,
    /// Cases whose output differs, but which VPL would compare in a way that we do not.
    pub refused: usize,
    /// The place of the first of them, and the cause.
    pub first_refusal: Option<String>,
    pub has_hung: bool,
    /// What the program said on its standard error when it first got into trouble.
    pub first_stderr: Vec<String>,
    /// Where the first line is that passed here, but that `tko` would fail.
    pub first_inexact: Option<String>,
}

impl Score {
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
        let totals = totals.join(", ");
        match &self.first_inexact {
            Some(place) => format!("{}\n{totals}", words::only_spaces_differ(place).text(lang)),
            None => totals,
        }
    }
}
