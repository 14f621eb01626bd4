//! One line in which a program differs from the rules, and what sort of fault that is.

use super::{Line, Slip, Topic};
use crate::check::script::Script;

/// A line that is missing, is one too many, or is not what it should be.
#[derive(Clone, Debug)]
pub struct Difference {
    /// The place in the script of the command that it answers.
    pub command: usize,
    pub expected: Option<Line>,
    pub actual: Option<Line>,
}

impl Difference {
    /// Whether something that the rules say is missing, or is said with other values.
    pub fn lacks_meaning(&self) -> bool {
        match (&self.expected, &self.actual) {
            (Some(expected), Some(actual)) => expected.values != actual.values,
            (expected, _) => expected.is_some(),
        }
    }

    /// Whether it tells of another move than the rules made.
    pub fn changes_the_game(&self) -> bool {
        let is_only_form = self.expected.is_some() && !self.lacks_meaning();
        !is_only_form && self.topic().is_some_and(Topic::changes_the_game)
    }

    /// Its slips of form. A line that lacks its meaning has none.
    pub fn slips(&self, script: &Script) -> Vec<Slip> {
        match (&self.expected, &self.actual) {
            _ if self.lacks_meaning() => Vec::new(),
            (Some(expected), Some(actual)) => Slip::between(expected, actual),
            (_, extra) => {
                let verb = script.questions[self.command].verb();
                extra.iter().map(|line| Slip::of_extra_line(line, verb)).collect()
            }
        }
    }

    pub fn topic(&self) -> Option<Topic> {
        self.expected.as_ref().or(self.actual.as_ref())?.topic()
    }
}
