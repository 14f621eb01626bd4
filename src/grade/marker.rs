//! Marks the submissions of a class, on every core.

use std::path::PathBuf;
use std::time::Duration;

use rayon::iter::{ParallelBridge, ParallelIterator};

use super::cases::{CaseResults, Cases};
use super::download::{Student, Submission};
use super::search::Ran;
use super::task::Marks;
use super::{Assessment, Finder, SubmissionError};
use crate::interrupt;
use crate::process::RunError;

/// The timeout on the teacher's cases, for a program that has been seen to hang.
const TIMEOUT_AFTER_A_HANG: Duration = Duration::from_secs(2);

pub struct Row {
    pub student: Student,
    pub assessment: Assessment,
    /// The file that starts the program.
    pub entry: Option<PathBuf>,
    pub cases: Option<CaseResults>,
}

pub struct Marker<'a> {
    pub finder: Finder<'a>,
    /// The teacher's own cases, if they are run besides the rules.
    pub cases: Option<&'a Cases<'a>>,
}

impl Marker<'_> {
    /// A row for each submission, in their order. After Ctrl-C, for those that were done.
    pub fn mark_all(&self, submissions: Vec<Submission>, on_row: &(dyn Fn() + Sync)) -> Vec<Row> {
        // The bridge hands them out one at a time, so that a slow student holds up no others.
        let queue =
            submissions.into_iter().enumerate().take_while(|_| !interrupt::caught()).par_bridge();
        let mut rows: Vec<(usize, Row)> = queue
            .map(|(place, submission)| (place, self.mark(submission)))
            .filter(|_| !interrupt::caught())
            .inspect(|_| on_row())
            .collect();
        rows.sort_by_key(|(place, _)| *place);
        rows.into_iter().map(|(_, row)| row).collect()
    }

    fn mark(&self, submission: Submission) -> Row {
        let student = submission.student.clone();
        let found = self.finder.find_in(submission.contents());
        let mut cases = None;
        let marks = found.outcome.and_then(|ran| {
            cases = self.case_results(&ran)?;
            Ok(ran.marks)
        });
        Row { student, assessment: Assessment(marks), entry: found.entry, cases }
    }

    fn case_results(&self, ran: &Ran) -> Result<Option<CaseResults>, SubmissionError> {
        match (&ran.marks, self.cases) {
            (Marks::Cases(CaseResults { refusal: Some(refusal), .. }), _) => {
                Err(SubmissionError::CasesRefused(refusal.clone()))
            }
            (Marks::Cases(results), _) => Ok(Some(results.clone())),
            (Marks::Rules(_), Some(cases)) => Ok(Some(run_besides_the_rules(cases, ran)?)),
            (Marks::Rules(_), None) => Ok(None),
        }
    }
}

fn run_besides_the_rules(cases: &Cases, ran: &Ran) -> Result<CaseResults, RunError> {
    let mut solver = ran.solver.clone();
    if ran.marks.has_hung() {
        solver.timeout = solver.timeout.min(TIMEOUT_AFTER_A_HANG);
    }
    cases.run(&solver)
}
