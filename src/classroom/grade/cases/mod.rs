//! The teacher's own cases, run against a student's program.

mod case_set;
mod lenient_text;

use std::collections::BTreeSet;

pub use case_set::{CaseSet, Purpose};

use crate::classroom::check::Stop;
use crate::classroom::messages::sheets as words;
use crate::messages::Message;
use crate::process::{RunError, Solver, SolverError};
use crate::transcript::cases::{Exchange, commands_of};
use crate::transcript::report::Report;
use crate::transcript::score::Outcome;
use crate::transcript::trial::{Conduct, Trial, expected_bytes};
use crate::transcript::{Replay, Score, blocks};
use lenient_text::LenientText;

/// A student is shown so many of the cases that fail.
const SHOWN_FAILURES: usize = 3;

/// Nearly every exercise of the course has these commands, so they tell nothing about a source
/// file.
const COMMON_VERBS: [&str; 3] = ["init", "show", "end"];

pub struct Cases<'a> {
    pub sets: Vec<CaseSet>,
    pub purpose: Purpose,
    pub replay: Replay<'a>,
}

#[derive(Clone, Default)]
pub struct CaseResults {
    pub passed: usize,
    /// How many cases passed or failed.
    pub total: usize,
    /// Why the first case that could be neither passed nor failed was refused.
    pub refusal: Option<String>,
    pub has_hung: bool,
    pub is_unsteady: bool,
    /// The first crash, hang or limit that cost a case.
    pub stop: Option<Stop>,
    /// The input of the first case that failed.
    pub failing_input: Option<String>,
    /// For the student: the first cases that fail, and the totals.
    pub report: String,
}

impl Cases<'_> {
    pub fn run(&self, solver: &Solver) -> Result<CaseResults, RunError> {
        let mut results = CaseResults::default();
        let mut score = Score::default();
        for set in &self.sets {
            let mut report = self.run_set(set, solver, &mut results)?;
            for case in report.take_cases() {
                score.count(case.outcome);
                if case.outcome == Outcome::Refused {
                    results.refusal.get_or_insert_with(|| case.details.trim().into());
                } else if case.outcome == Outcome::Failed && score.failed <= SHOWN_FAILURES {
                    results.report += &report.text_of(&case);
                }
            }
            score.first_inexact = score.first_inexact.or(report.first_inexact);
        }
        results.report += &self.totals(&score);
        Ok(CaseResults { passed: score.passed, total: score.compared(), ..results })
    }

    fn run_set<'a>(
        &self,
        set: &'a CaseSet,
        solver: &Solver,
        results: &mut CaseResults,
    ) -> Result<Report<'a>, RunError> {
        let mut report = Report::new(&set.transcript, self.replay.lang, None);
        for exchanges in set.transcript.runs() {
            let trial = match self.purpose {
                Purpose::OurGames => Trial::new(solver, exchanges)?,
                Purpose::AnyExercise => try_as_written(solver, exchanges, set.data.as_deref())?,
            };
            let conduct = if set.data.is_some() && !self.replay.exact {
                trial.add_to(&mut report, &LenientText)?
            } else {
                trial.add_to(&mut report, &self.replay.strictness(&set.transcript, exchanges))?
            };
            results.take_note_of(trial, conduct);
        }
        Ok(report)
    }

    fn totals(&self, score: &Score) -> String {
        let lang = self.replay.lang;
        let mut text = String::new();
        if score.failed > SHOWN_FAILURES {
            text += &(words::more_failures(score.failed - SHOWN_FAILURES).text(lang) + "\n");
        }
        text + &score.summary(lang)
    }

    /// The commands that set this exercise apart, in lower case.
    pub fn verbs(&self) -> Vec<String> {
        let commands = self.sets.iter().flat_map(CaseSet::input_lines);
        let verbs = commands.filter_map(|command| command.split_whitespace().next());
        let mut verbs: BTreeSet<String> = verbs.map(str::to_lowercase).collect();
        if verbs.iter().any(|verb| !COMMON_VERBS.contains(&verb.as_str())) {
            verbs.retain(|verb| !COMMON_VERBS.contains(&verb.as_str()));
        }
        verbs.into_iter().collect()
    }
}

impl CaseResults {
    /// Keeps what a trial shows that may not be the student's fault.
    fn take_note_of(&mut self, trial: Trial, conduct: Conduct) {
        self.is_unsteady |= conduct == Conduct::Unsteady;
        if let Some(error) = &trial.run.error
            && !error.is_of_the_protocol()
        {
            self.has_hung |= error.is_hang();
            self.stop.get_or_insert_with(|| Stop::new(Some(error.clone()), &trial.run));
        }
        if conduct != Conduct::Right {
            self.failing_input.get_or_insert(trial.input);
        }
    }
}

/// Feeds the program just the commands of a case, or else its `data`, as `tko` does. No echo is
/// asked for.
fn try_as_written<'a>(
    solver: &'a Solver,
    exchanges: &'a [Exchange],
    data: Option<&str>,
) -> Result<Trial<'a>, RunError> {
    let commands = commands_of(exchanges);
    let input = data.map_or_else(|| commands.join("\n") + "\n", String::from);
    let mut run = solver.run_on(&input, expected_bytes(exchanges))?;
    run.error.take_if(|error| error.is_of_the_protocol());
    // Commands that are echoed can be cut short, to find the one that crashes.
    if data.is_none() && run.error.as_ref().is_some_and(SolverError::is_crash) {
        return Trial::new(solver, exchanges);
    }
    let answers: Vec<String> = blocks(&run.stdout, &commands).into_iter().map(Into::into).collect();
    let last_answered = answers.iter().rposition(|answer| !answer.is_empty()).unwrap_or(0);
    let culprit = run.error.as_ref().map(|_| last_answered);
    Ok(Trial { solver, exchanges, input, run, answers, culprit })
}
