//! What kept a program from answering everything.

use crate::classroom::messages::report as words;
use crate::messages::{Lang, Message};
use crate::process::{Run, SolverError};

#[derive(Clone, Debug)]
pub struct Stop {
    /// There is none if the program ended in good order, only too early.
    pub error: Option<SolverError>,
    pub stderr: Vec<String>,
}

impl Stop {
    pub fn new(error: Option<SolverError>, run: &Run) -> Self {
        Self { error, stderr: run.stderr.clone() }
    }

    pub fn is_an_early_end(&self) -> bool {
        self.error.is_none()
    }

    pub fn is_crash(&self) -> bool {
        self.error.as_ref().is_some_and(SolverError::is_crash)
    }

    pub fn is_hang(&self) -> bool {
        self.error.as_ref().is_some_and(SolverError::is_hang)
    }

    /// What two runs have in common if they stopped for the same cause.
    ///
    /// For a crash that is what the program said, with the lines of source that it names, but
    /// without its other numbers. If it names no line, as a segfault does not, nothing shows that
    /// two crashes are one.
    pub fn cause(&self) -> Option<String> {
        if !self.is_crash() {
            return Some(format!("{:?}", self.error.as_ref().map(std::mem::discriminant)));
        }
        let said = self.stderr.join("\n");
        let after_marks = said.split("line ").skip(1).chain(said.split(':').skip(1));
        let numbers = after_marks.filter_map(|rest| rest.split(|c: char| !c.is_numeric()).next());
        let places: Vec<&str> = numbers.filter(|number| !number.is_empty()).collect();
        if places.is_empty() {
            return None;
        }
        Some(format!("{places:?} {}", said.replace(char::is_numeric, "")))
    }
}

impl Message for Stop {
    fn text(&self, lang: Lang) -> String {
        match &self.error {
            Some(error) => error.text(lang),
            None => words::ends_early().text(lang),
        }
    }
}

impl SolverError {
    pub fn is_hang(&self) -> bool {
        matches!(self, Self::Hangs(_) | Self::HangsWithoutReading(_))
    }

    /// Whether the program ran well, and only did not read or did not echo.
    pub fn is_of_the_protocol(&self) -> bool {
        matches!(self, Self::NeverReads | Self::NoEcho { .. })
    }
}

/// Whether a run with this `error` ended without our stopping it.
pub fn has_ended_by_itself(error: Option<&SolverError>) -> bool {
    error.is_none_or(|error| error.is_crash() || error.is_of_the_protocol())
}
