//! Whether a program got to the end of a script.

use super::{Comparison, has_echoed_end};
use crate::classroom::check::Stop;
use crate::classroom::check::script::Script;
use crate::process::{Run, SolverError};

/// How a program ends when all goes well.
#[derive(Clone, Copy)]
pub struct UsualEnding {
    echoes_end: bool,
    pub ends_in_failure: bool,
}

impl UsualEnding {
    pub fn of(opening: &Run) -> Self {
        Self {
            echoes_end: has_echoed_end(&opening.stdout),
            ends_in_failure: error(opening).is_some(),
        }
    }
}

impl Comparison {
    /// Takes note of how `run` ended.
    pub(super) fn add_ending(&mut self, script: &Script, run: &Run, usual_ending: UsualEnding) {
        let error = error(run);
        let lacks_last_answer = self.lacks_last_answer(script);
        let has_stopped_echoing =
            usual_ending.echoes_end || (1..script.len()).contains(&self.echoed);

        let has_finished = self.has_echoed_end
            || match error {
                None => !(lacks_last_answer && has_stopped_echoing),
                Some(SolverError::Crashed(_) | SolverError::Floods) => {
                    usual_ending.ends_in_failure && !lacks_last_answer && !has_stopped_echoing
                }
                Some(_) => false,
            };
        if has_finished {
            self.after_end = error;
        } else {
            self.stop = Some(Stop::new(error, run));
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
