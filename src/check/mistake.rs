//! A mistake that was found, with the game that shows it.

use std::process::ExitStatus;

use super::Rule;
use super::compare::{Difference, Stop};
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
    /// A line of the answer to one command is missing, is one too many, or is another.
    Lines {
        command: usize,
        expected: Option<String>,
        actual: Option<String>,
    },
    /// It crashed, hung or ended early, after it had `echoed` so many commands. It may have held
    /// back the echo of more, so the `command` at which it stopped is not always known.
    Stopped {
        command: Option<usize>,
        echoed: usize,
        error: SolverError,
        stderr: Vec<String>,
    },
    /// With the first line that it printed for them.
    ObeysAfterEnd(String),
    WaitsAfterEnd,
    BadExit(ExitStatus),
}

#[derive(Clone, Debug)]
pub struct TwoAnswers {
    pub first: Option<String>,
    pub second: Option<String>,
}

impl Symptom {
    /// One `difference` and, if a line is missing or extra, the one among `all` that takes its
    /// place.
    pub fn of_difference(difference: &Difference, all: &[Difference]) -> Self {
        let Difference { command, mut expected, mut actual } = difference.clone();
        if expected.is_some() && actual.is_none() {
            let mut extra =
                all.iter().filter(|other| other.command == command && other.expected.is_none());
            actual = extra.next_back().and_then(|other| other.actual.clone());
        } else if expected.is_none() {
            let mut missing =
                all.iter().filter(|other| other.command == command && other.actual.is_none());
            expected = missing.next().and_then(|other| other.expected.clone());
        }
        Self::Lines {
            command,
            expected: expected.map(|line| line.text),
            actual: actual.map(|line| line.text),
        }
    }

    pub fn of_stop(stop: &Stop, echoed: usize) -> Self {
        let Stop { error, stderr } = stop.clone();
        Self::Stopped { command: None, echoed, error, stderr }
    }

    pub fn command(&self) -> Option<usize> {
        match *self {
            Self::Lines { command, .. } => Some(command),
            Self::Stopped { command, .. } => command,
            _ => None,
        }
    }

    pub fn error(&self) -> Option<&SolverError> {
        if let Self::Stopped { error, .. } = self { Some(error) } else { None }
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
