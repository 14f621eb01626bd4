//! One run of a script: what differs in its output, and whether the program got to the end.

use super::compare::{Comparer, Comparison};
use super::script::Script;
use crate::process::{Run, SolverError};

pub struct Trial {
    pub run: Run,
    pub comparison: Comparison,
    /// What kept the program from answering everything.
    pub stop: Option<SolverError>,
    /// What went wrong only after that, such as an exit code other than 0.
    pub after_end: Option<SolverError>,
}

impl Trial {
    /// `echoes_end` tells whether this program is known to echo `end`.
    pub fn new(script: &Script, run: Run, comparer: &Comparer, echoes_end: bool) -> Self {
        let comparison = comparer.compare(script, &run.stdout);
        // A missing echo is for the comparison to judge.
        let error = run.error.clone().filter(|error| !matches!(error, SolverError::NoEcho { .. }));
        let lacks_last_answer = lacks_last_answer(script, &comparison);
        let has_stopped_echoing = echoes_end || (1..script.len()).contains(&comparison.echoed);

        let has_finished = comparison.has_echoed_end
            || match error {
                None => !(lacks_last_answer && has_stopped_echoing),
                Some(SolverError::Crashed(_) | SolverError::Floods) => {
                    !lacks_last_answer && !echoes_end
                }
                Some(_) => false,
            };
        if has_finished {
            Self { run, comparison, stop: None, after_end: error }
        } else {
            Self { run, comparison, stop: error.or(Some(SolverError::EndsEarly)), after_end: None }
        }
    }

    /// What two runs have in common if they stopped for the same cause: the way they ended, and
    /// what they said on stderr, but for its numbers.
    pub fn cause_of_stop(&self) -> Option<String> {
        let said = self.run.stderr.concat().replace(char::is_numeric, "");
        Some(format!("{:?} {said}", self.stop.as_ref()?))
    }
}

fn lacks_last_answer(script: &Script, comparison: &Comparison) -> bool {
    let last_answered = script.questions.iter().rposition(|question| !question.answer.is_empty());
    let mut differences = comparison.differences.iter();
    differences
        .any(|difference| Some(difference.command) == last_answered && difference.actual.is_none())
}
