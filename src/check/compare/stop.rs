//! Whether a program got to the end of a script.

use super::Comparison;
use crate::check::script::Script;
use crate::process::{Run, SolverError};

/// What kept a program from answering everything.
#[derive(Clone, Debug)]
pub struct Stop {
    pub error: SolverError,
    pub stderr: Vec<String>,
}

impl Stop {
    /// What two runs have in common if they stopped for the same cause: the way they ended, and
    /// what they said on stderr, but for its numbers.
    pub fn cause(&self) -> String {
        format!("{:?} {}", self.error, self.stderr.concat().replace(char::is_numeric, ""))
    }
}

impl Comparison {
    /// Takes note of how `run` ended. `echoes_end` tells whether the program is known to echo `end`.
    pub(super) fn add_ending(&mut self, script: &Script, run: &Run, echoes_end: bool) {
        // A missing echo is among the differences already.
        let error = run.error.clone().filter(|error| !matches!(error, SolverError::NoEcho { .. }));
        let lacks_last_answer = self.lacks_last_answer(script);
        let has_stopped_echoing = echoes_end || (1..script.len()).contains(&self.echoed);

        let has_finished = self.has_echoed_end
            || match error {
                None => !(lacks_last_answer && has_stopped_echoing),
                Some(SolverError::Crashed(_) | SolverError::Floods) => {
                    !lacks_last_answer && !echoes_end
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
