//! The teacher's own cases, run against a student's program.

use std::collections::BTreeSet;

use crate::classroom::messages::sheets as words;
use crate::messages::Message;
use crate::process::{RunError, Solver, Stop};
use crate::transcript::{Replay, Score, Transcript};

/// A student is shown so many of the cases that fail.
const SHOWN_FAILURES: usize = 3;

/// Nearly every exercise of the course has these commands, so they tell nothing about a source
/// file.
const COMMON_VERBS: [&str; 3] = ["init", "show", "end"];

pub struct Cases<'a> {
    pub transcripts: Vec<Transcript>,
    pub replay: Replay<'a>,
}

#[derive(Clone)]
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
        let replay = Replay { solver: Some(solver), brief: Some(SHOWN_FAILURES), ..self.replay };
        let mut score = Score::default();
        let mut report = Vec::new();
        for transcript in &self.transcripts {
            replay.run(transcript, &mut score, &mut report)?;
        }
        Ok(CaseResults {
            report: String::from_utf8_lossy(&report).into_owned() + &self.totals(&score),
            passed: score.passed,
            total: score.compared(),
            refusal: score.first_refusal,
            has_hung: score.has_hung,
            is_unsteady: score.is_unsteady,
            stop: score.first_stop,
            failing_input: score.first_failing_input,
        })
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
        let commands = self.transcripts.iter().flat_map(Transcript::input_lines);
        let verbs = commands.filter_map(|command| command.split_whitespace().next());
        let mut verbs: BTreeSet<String> = verbs.map(str::to_lowercase).collect();
        if verbs.iter().any(|verb| !COMMON_VERBS.contains(&verb.as_str())) {
            verbs.retain(|verb| !COMMON_VERBS.contains(&verb.as_str()));
        }
        verbs.into_iter().collect()
    }
}
