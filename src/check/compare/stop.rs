//! Whether a program got to the end of a script.

use super::{Comparison, has_echoed_end};
use crate::check::script::Script;
use crate::process::{Run, SolverError};

/// What kept a program from answering everything.
#[derive(Clone, Debug)]
pub struct Stop {
    pub error: SolverError,
    pub stderr: Vec<String>,
}

impl Stop {
    /// What two runs have in common if they stopped for the same cause.
    ///
    /// For a crash that is what the program said, with the lines of source that it names, but
    /// without its other numbers. If it names no line, as a segfault does not, nothing shows that
    /// two crashes are one.
    pub fn cause(&self) -> Option<String> {
        if !self.error.is_crash() {
            return Some(format!("{:?}", std::mem::discriminant(&self.error)));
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

/// How a program ends when all goes well.
#[derive(Clone, Copy)]
pub struct Habit {
    echoes_end: bool,
    pub ends_in_failure: bool,
}

impl Habit {
    pub fn of(opening: &Run) -> Self {
        Self {
            echoes_end: has_echoed_end(&opening.stdout),
            ends_in_failure: error(opening).is_some(),
        }
    }
}

impl Comparison {
    /// Takes note of how `run` ended.
    pub(super) fn add_ending(&mut self, script: &Script, run: &Run, habit: Habit) {
        let error = error(run);
        let lacks_last_answer = self.lacks_last_answer(script);
        let has_stopped_echoing = habit.echoes_end || (1..script.len()).contains(&self.echoed);

        let has_finished = self.has_echoed_end
            || match error {
                None => !(lacks_last_answer && has_stopped_echoing),
                Some(SolverError::Crashed(_) | SolverError::Floods) => {
                    habit.ends_in_failure && !lacks_last_answer && !has_stopped_echoing
                }
                Some(_) => false,
            };
        if has_finished {
            self.after_end = error;
        } else {
            let error = error.unwrap_or(SolverError::EndsEarly);
            self.stop = Some(Stop { error, stderr: run.stderr.clone() });
        }
    }

    fn lacks_last_answer(&self, script: &Script) -> bool {
        let last = script.questions.iter().rposition(|question| !question.answer.is_empty());
        let mut differences = self.differences.iter();
        differences
            .any(|difference| Some(difference.command) == last && difference.actual.is_none())
    }
}

/// A missing echo is left out, since it is among the differences already.
fn error(run: &Run) -> Option<SolverError> {
    run.error.clone().filter(|error| !matches!(error, SolverError::NoEcho { .. }))
}
