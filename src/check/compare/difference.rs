//! One line in which a program differs from the rules, and what sort of fault that is.

use super::{Line, Slip, Topic};
use crate::check::Rule;
use crate::check::script::Script;
use crate::messages::Value;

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

    /// The rule that this line is about, among `all` the differences in the answers to `script`.
    pub fn rule(&self, script: &Script, all: &[Self]) -> Rule {
        let question = &script.questions[self.command];
        if let (Some(expected), Some(actual)) = (&self.expected, &self.actual)
            && expected.topic() == Some(Topic::Walked)
            && player(expected) != player(actual)
        {
            return Rule::Turns;
        }
        match self.topic() {
            Some(Topic::PlayerRow) if question.is_after_the_win => Rule::Winner,
            // If another event takes the place of a walk, it is that event's rule that is wrong.
            Some(Topic::Walked) if self.actual.is_none() => {
                let extra = all
                    .iter()
                    .filter(|other| other.command == self.command && other.expected.is_none());
                extra.filter_map(Self::topic).next().map_or(Rule::Walk, Topic::rule)
            }
            Some(topic) => topic.rule(),
            None => question.rule(),
        }
    }

    pub fn topic(&self) -> Option<Topic> {
        self.expected.as_ref().or(self.actual.as_ref())?.topic()
    }
}

fn player(line: &Line) -> Option<&Value> {
    line.values.iter().find(|value| matches!(value, Value::Player(_)))
}
