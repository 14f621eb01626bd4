//! A mistake that was found, with the game that shows it.

use std::process::ExitStatus;

use super::Rule;
use super::Stop;
use super::compare::{Comparison, Difference, PrintedLine, Topic};
use super::probes::Title;
use super::script::Script;
use crate::process::SolverError;

#[derive(Clone, Debug)]
pub struct Mistake {
    pub rule: Rule,
    pub title: Title,
    pub script: Script,
    pub symptom: Symptom,
    /// If the same game got other answers when it was run again, the first line in which they
    /// differ.
    pub unsteady: Option<TwoAnswers>,
}

impl Mistake {
    pub fn new(rule: Rule, title: impl Into<Title>, script: Script, symptom: Symptom) -> Self {
        Self { rule, title: title.into(), script, symptom, unsteady: None }
    }
}

#[derive(Clone, Debug)]
pub enum Symptom {
    /// The answer to one command is not that of the rules.
    Lines {
        command: usize,
        expected: Answer,
        actual: Answer,
        /// The lines are right, but for their order.
        is_of_order: bool,
        /// The topic of the line that is wrong.
        topic: Option<Topic>,
    },
    /// The program crashed, hung or ended early, after it had `echoed` so many commands. It may
    /// have held back the echo of more, so the `command` at which it stopped is not always known.
    Stopped {
        command: Option<usize>,
        echoed: usize,
        stop: Stop,
    },
    /// The program answers commands after `end`. The text is its first such answer.
    ObeysAfterEnd(String),
    WaitsAfterEnd,
    BadExit(ExitStatus),
}

/// All that was printed for one command.
#[derive(Clone, Debug)]
pub struct Answer {
    pub lines: Vec<String>,
    /// The place of the line that differs, if this side has it.
    pub wrong: Option<usize>,
}

impl Answer {
    fn new(lines: Vec<String>, wrong: Option<&PrintedLine>) -> Self {
        let wrong = wrong.and_then(|wrong| lines.iter().rposition(|line| *line == wrong.text));
        Self { lines, wrong }
    }

    pub fn wrong_line(&self) -> Option<&str> {
        Some(&self.lines[self.wrong?])
    }
}

#[derive(Clone, Debug)]
pub struct TwoAnswers {
    pub first: Option<String>,
    pub second: Option<String>,
}

impl Symptom {
    /// The whole answer that has this `difference`. If its line is missing or extra, the line that
    /// takes its place is pointed out too.
    pub fn of_difference(
        difference: &Difference,
        script: &Script,
        comparison: &Comparison,
    ) -> Self {
        let command = difference.command;
        let all = comparison.differences.iter();
        let unpaired = all.filter(|other| other.command == command && other.is_unpaired());
        let missing = unpaired.clone().find_map(|other| other.expected.as_ref());
        let extra = unpaired.filter_map(|other| other.actual.as_ref());
        // A line of the game says more than a debug line beside it.
        let extra = extra.min_by_key(|line| line.form.is_none());

        let expected = script.questions[command].answer_texts().map(String::from).collect();
        let actual = comparison.answers[&command].clone();
        Self::Lines {
            command,
            expected: Answer::new(expected, difference.expected.as_ref().or(missing)),
            actual: Answer::new(actual, difference.actual.as_ref().or(extra)),
            is_of_order: difference.is_of_order(),
            topic: difference.topic(),
        }
    }

    /// Just the line that differs, since an echo is part of no answer.
    pub fn of_echo(difference: &Difference) -> Self {
        let [expected, actual] = [&difference.expected, &difference.actual].map(|line| {
            Answer::new(line.iter().map(|line| line.text.clone()).collect(), line.as_ref())
        });
        Self::Lines {
            command: difference.command,
            expected,
            actual,
            is_of_order: false,
            topic: None,
        }
    }

    pub fn topic(&self) -> Option<Topic> {
        if let Self::Lines { topic, .. } = self { *topic } else { None }
    }

    pub fn of_stop(stop: &Stop, echoed: usize) -> Self {
        Self::Stopped { command: None, echoed, stop: stop.clone() }
    }

    /// The crash, the hang or the early end that this is, if it is one.
    pub fn stop(&self) -> Option<Stop> {
        match self {
            Self::Stopped { stop, .. } => Some(stop.clone()),
            Self::BadExit(status) => {
                Some(Stop { error: Some(SolverError::Crashed(*status)), stderr: Vec::new() })
            }
            Self::Lines { .. } | Self::ObeysAfterEnd(_) | Self::WaitsAfterEnd => None,
        }
    }

    pub fn command(&self) -> Option<usize> {
        match *self {
            Self::Lines { command, .. } => Some(command),
            Self::Stopped { command, .. } => command,
            _ => None,
        }
    }

    /// The stop, if the program did not get to the end of its script.
    pub fn stop_in_the_game(&self) -> Option<&Stop> {
        if let Self::Stopped { stop, .. } = self { Some(stop) } else { None }
    }
}

impl TwoAnswers {
    /// The first lines in which two outputs differ, if they do.
    pub fn between(first: &str, second: &str) -> Option<Self> {
        let same =
            first.lines().zip(second.lines()).take_while(|(one, other)| one == other).count();
        let first = first.lines().nth(same).map(String::from);
        let second = second.lines().nth(same).map(String::from);
        if first == second { None } else { Some(Self { first, second }) }
    }
}
