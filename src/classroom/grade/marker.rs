//! Marks the submissions of a class, on every core.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rayon::iter::{ParallelBridge, ParallelIterator};

use super::cases::{CaseResults, Cases};
use super::download::{Student, Submission};
use super::language::Language;
use super::review::with_tool;
use super::search::{Attempt, Ran};
use super::task::Marks;
use super::{Assessment, Finder, SubmissionError};
use crate::classroom::check::Verdict;
use crate::interrupt;
use crate::messages::Lang;
use crate::process::RunError;

/// The timeout on the teacher's cases, for a program that has been seen to hang.
const TIMEOUT_AFTER_A_HANG: Duration = Duration::from_secs(2);

pub struct StudentRow {
    pub student: Student,
    pub assessment: Assessment,
    /// The file that starts the program.
    pub entry: Option<PathBuf>,
    pub is_one_of_several: bool,
    pub cases: Option<CaseResults>,
    /// If the program stopped or does not play, the tool that built or ran it, with its version.
    pub tool: Option<String>,
    /// If the program is not right, another for this exercise that did not build or start.
    pub other_program: Option<OtherProgram>,
    /// What Moodle's worksheet says of the submission, for each student who made it.
    pub statuses: Vec<String>,
    /// The highest grade of the submission's row in that worksheet.
    pub maximum: Option<f64>,
}

pub struct OtherProgram {
    pub entry: PathBuf,
    /// The line that names its error, and its tool.
    pub failure: String,
}

impl StudentRow {
    fn new(student: Student, marks: Result<Marks, SubmissionError>) -> Self {
        Self {
            student,
            assessment: Assessment(marks),
            entry: None,
            is_one_of_several: false,
            cases: None,
            tool: None,
            other_program: None,
            statuses: Vec::new(),
            maximum: None,
        }
    }
}

pub struct Marker<'a> {
    pub finder: Finder<'a>,
    /// The teacher's own cases, if they are run besides the rules.
    pub cases: Option<&'a Cases<'a>>,
    pub lang: Lang,
}

impl Marker<'_> {
    /// A row for each submission, in their order. After Ctrl-C, for those that were done.
    pub fn mark_all(
        &self,
        submissions: Vec<Submission>,
        on_row: &(dyn Fn() + Sync),
    ) -> Vec<StudentRow> {
        // Submissions are handed out one at a time, so that a slow student holds up no others.
        let queue = submissions.into_iter().enumerate().take_while(|_| !interrupt::caught());
        let marked = queue.par_bridge().filter_map(|(place, submission)| {
            let row = mark_surviving_a_panic(submission, |submission| self.mark(submission));
            on_row();
            (!interrupt::caught()).then_some((place, row))
        });
        let mut rows: Vec<(usize, StudentRow)> = marked.collect();
        rows.sort_by_key(|(place, _)| *place);
        rows.into_iter().map(|(_, row)| row).collect()
    }

    fn mark(&self, submission: Submission) -> StudentRow {
        let student = submission.student.clone();
        let found = self.finder.find_in(submission.contents());
        let mut cases = None;
        let marks = found.outcome.and_then(|ran| {
            cases = self.case_results(&ran)?;
            Ok(ran.marks)
        });
        let mut row = StudentRow {
            entry: found.entry,
            is_one_of_several: found.is_one_of_several,
            cases,
            ..StudentRow::new(student, marks)
        };
        if !row.plays() || row.stop().is_some() {
            row.tool = row.entry.as_deref().and_then(tool_for);
        }
        if row.assessment.verdict() != Verdict::Right {
            row.other_program = found.others.iter().find_map(|other| self.failure_of(other));
        }
        row
    }

    fn failure_of(&self, attempt: &Attempt) -> Option<OtherProgram> {
        let failure = with_tool(&attempt.failure(self.lang)?, tool_for(&attempt.entry).as_deref());
        Some(OtherProgram { entry: attempt.entry.clone(), failure })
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

fn tool_for(entry: &Path) -> Option<String> {
    Language::of(entry)?.tool_with_version()
}

/// A fault of ours with one submission costs only that student's row.
pub(super) fn mark_surviving_a_panic(
    submission: Submission,
    mark: impl Fn(Submission) -> StudentRow,
) -> StudentRow {
    let student = submission.student.clone();
    catch_unwind(AssertUnwindSafe(|| mark(submission))).unwrap_or_else(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let message = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
        StudentRow::new(student, Err(SubmissionError::OurFault(message.into())))
    })
}

fn run_besides_the_rules(cases: &Cases, ran: &Ran) -> Result<CaseResults, RunError> {
    let mut solver = ran.solver.clone();
    if ran.marks.has_hung() {
        solver.timeout = solver.timeout.min(TIMEOUT_AFTER_A_HANG);
    }
    cases.run(&solver)
}
