//! What programs are marked on, and what one of them earns there.

use super::SubmissionError;
use super::cases::{CaseResults, Cases};
use crate::classroom::check::Stop;
use crate::classroom::check::report::Note;
use crate::classroom::check::{self, Exam, Report, Standing};
use crate::process::Solver;

#[derive(Clone, Copy)]
pub enum Task<'a> {
    /// The rules of a game. `on_progress` hears how many steps are done, and how many there are.
    Rules { exam: &'a Exam, on_progress: &'a (dyn Fn(usize, usize) + Sync) },
    /// The teacher's own cases, which may be those of any exercise.
    Cases(&'a Cases<'a>),
}

pub enum Marks {
    Rules(Box<Report>),
    Cases(CaseResults),
}

impl<'a> Task<'a> {
    pub fn rules(exam: &'a Exam) -> Self {
        Self::Rules { exam, on_progress: &|_, _| {} }
    }

    pub fn run(self, solver: &Solver) -> Result<Marks, SubmissionError> {
        match self {
            Self::Rules { exam, on_progress } => {
                Ok(Marks::Rules(check::check(exam, solver, on_progress)?.into()))
            }
            Self::Cases(cases) => Ok(Marks::Cases(cases.run(solver)?)),
        }
    }

    /// What the source of a solver is likely to say, in lower case.
    pub fn words(self) -> Vec<String> {
        match self {
            Self::Rules { exam, .. } if exam.subject.is_race() => {
                ["roll", "rodada", "na casa"].map(String::from).into()
            }
            Self::Rules { .. } => vec!["addtrap".into()],
            Self::Cases(cases) => cases.verbs(),
        }
    }

    /// Whether a source file with this `text` seems to be for the exercise.
    pub fn mentions_the_exercise(self, text: &str) -> bool {
        let text = text.to_lowercase();
        let words = self.words();
        let has_most_words =
            2 * words.iter().filter(|word| text.contains(*word)).count() > words.len();
        // A race's solver that prints nothing yet has only its commands.
        let is_race = matches!(self, Self::Rules { exam, .. } if exam.subject.is_race());
        let has_commands = text.contains("\"roll\"") && text.contains("\"init\"");
        has_most_words || (is_race && has_commands && !text.contains("addtrap"))
    }
}

impl Marks {
    /// Whether the program keeps a rule besides the echo, or passes a case.
    pub fn plays(&self) -> bool {
        match self {
            Self::Rules(report) => report.plays(),
            Self::Cases(results) => results.passed > 0,
        }
    }

    /// The rules kept or the cases passed, and how many there are.
    pub fn score(&self) -> (usize, usize) {
        match self {
            Self::Rules(report) => (report.rules(Standing::Kept).len(), report.marks.len()),
            Self::Cases(results) => (results.passed, results.total),
        }
    }

    pub fn has_hung(&self) -> bool {
        match self {
            Self::Rules(report) => report.has_hung(),
            Self::Cases(results) => results.has_hung,
        }
    }

    /// A crash, a hang or a limit that cost a rule or a case.
    pub fn stop(&self) -> Option<&Stop> {
        match self {
            Self::Rules(report) => report.stop.as_ref(),
            Self::Cases(results) => results.stop.as_ref(),
        }
    }

    /// An input that the program got wrong.
    pub fn failing_input(&self) -> Option<String> {
        match self {
            Self::Rules(report) => report.failing_input(),
            Self::Cases(results) => results.failing_input.clone(),
        }
    }

    /// The note that says what the program does in the place of this game, if it has one.
    pub fn what_it_does_instead(&self) -> Option<&Note> {
        match self {
            Self::Rules(report) => report.what_it_does_instead(),
            Self::Cases(_) => None,
        }
    }
}
