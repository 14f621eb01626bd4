//! Marks the submissions of a class, on every core.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rayon::iter::{ParallelBridge, ParallelIterator};

use super::cases::{CaseResults, Cases};
use super::download::{Fingerprint, Part, Student, Submission};
use super::language::Language;
use super::marks_file::{MarksEntry, MarksFile};
use super::review::with_tool;
use super::search::{Attempt, Ran};
use super::task::Marks;
use super::{Assessment, Finder, SubmissionError};
use crate::classroom::check::Verdict;
use crate::classroom::messages::sheets as words;
use crate::messages::{Lang, Message};
use crate::process::RunError;
use crate::{files, interrupt};

/// The timeout on the teacher's cases, for a program that has been seen to hang.
const TIMEOUT_AFTER_A_HANG: Duration = Duration::from_secs(2);

pub struct StudentRow {
    pub student: Student,
    pub parts: Vec<Part>,
    pub fingerprint: Fingerprint,
    /// What the teacher's file of marks says of the submission, if there is such a file.
    pub marks_entry: Option<MarksEntry>,
    pub assessment: Assessment,
    /// The file that starts the program.
    pub entry: Option<PathBuf>,
    pub is_one_of_several: bool,
    pub cases: Option<CaseResults>,
    /// If the program stopped or does not play, the tool that built or ran it, with its version.
    pub tool: Option<String>,
    /// If the program is not right, a note on another that may be the real one.
    pub other_program: Option<String>,
    /// What Moodle's worksheet says of the submission, for each student who made it.
    pub statuses: Vec<String>,
    /// The highest grade of the submission's row in that worksheet.
    pub maximum: Option<f64>,
}

impl StudentRow {
    /// The row of a submission that has yet to be marked. Until then it reads as interrupted, which
    /// gives no grade.
    fn new(submission: &Submission, marks_file: Option<&MarksFile>) -> Self {
        let student = submission.student.clone();
        let fingerprint = submission.fingerprint();
        Self {
            marks_entry: marks_file.map(|file| file.entry_for(&student, &fingerprint)),
            student,
            parts: submission.parts.clone(),
            fingerprint,
            assessment: Assessment(Err(SubmissionError::Run(RunError::Interrupted))),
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
    pub marks_file: Option<&'a MarksFile>,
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
            let mut row = StudentRow::new(&submission, self.marks_file);
            if let Err(fault) = surviving_a_panic(|| self.mark(submission, &mut row)) {
                row.assessment = Assessment(Err(fault));
            }
            on_row();
            (!interrupt::caught()).then_some((place, row))
        });
        let mut rows: Vec<(usize, StudentRow)> = marked.collect();
        rows.sort_by_key(|(place, _)| *place);
        rows.into_iter().map(|(_, row)| row).collect()
    }

    fn mark(&self, submission: Submission, row: &mut StudentRow) {
        let own_pick = row.marks_entry.as_ref().and_then(|entry| entry.pick.as_deref());
        let found = Finder { own_pick, ..self.finder.clone() }.find_in(submission.contents());
        row.assessment = Assessment(found.outcome.and_then(|ran| {
            row.cases = self.case_results(&ran)?;
            Ok(ran.marks)
        }));
        row.entry = found.entry;
        row.is_one_of_several = found.is_one_of_several;
        if !row.plays() || row.stop().is_some() {
            row.tool = row.entry.as_deref().and_then(tool_for);
        }
        if row.assessment.verdict() != Verdict::Right {
            let better = found.better.map(|other| words::better_program(other).text(self.lang));
            row.other_program =
                better.or_else(|| found.others.iter().find_map(|other| self.failure_of(other)));
        }
    }

    /// The line that names the error of `attempt`, and its tool.
    fn failure_of(&self, attempt: &Attempt) -> Option<String> {
        let failure = with_tool(&attempt.failure(self.lang)?, tool_for(&attempt.entry).as_deref());
        Some(words::other_program(files::name(&attempt.entry), failure).text(self.lang))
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
pub(super) fn surviving_a_panic(mark: impl FnOnce()) -> Result<(), SubmissionError> {
    catch_unwind(AssertUnwindSafe(mark)).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let message = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
        SubmissionError::OurFault(message.into())
    })
}

fn run_besides_the_rules(cases: &Cases, ran: &Ran) -> Result<CaseResults, RunError> {
    let mut solver = ran.solver.clone();
    if ran.marks.has_hung() {
        solver.timeout = solver.timeout.min(TIMEOUT_AFTER_A_HANG);
    }
    cases.run(&solver)
}
