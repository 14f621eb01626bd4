//! Marks submissions, on every core.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use serde_json::{Map, Value, json};

use super::class::Submission;
use super::scratch::Scratch;
use super::{Builder, SubmissionError};
use crate::check::report::{Layout, Origin};
use crate::check::{self, Exam, Grade, Report, Scheme, Standing, Verdict};
use crate::files;
use crate::interrupt;
use crate::messages::{Lang, Message};
use crate::process::{RunError, Solver};
use crate::text::commented;
use crate::transcript::{Replay, Score, Transcript};

/// The timeout on the teacher's cases, for a program that has been seen to crash or hang.
const TIMEOUT_AFTER_TROUBLE: Duration = Duration::from_secs(2);

/// What came of checking one program.
pub struct Assessment(pub Result<Report, SubmissionError>);

impl Assessment {
    pub fn verdict(&self) -> Verdict {
        self.0.as_ref().map_or_else(SubmissionError::verdict, Report::verdict)
    }

    /// The rules kept. Work that was not marked has no score, which is not a score of 0.
    pub fn kept(&self) -> Option<usize> {
        match &self.0 {
            Ok(report) => Some(report.rules(Standing::Kept).len()),
            Err(obstacle) => obstacle.is_a_mark().then_some(0),
        }
    }

    /// What the student is told, as a transcript.
    pub fn text(&self, scheme: &Scheme, origin: &Origin, layout: Layout) -> String {
        let lang = layout.lang;
        match &self.0 {
            Ok(report) => check::report::text(
                report,
                scheme.grade(&report.rules(Standing::Kept)),
                origin,
                layout,
            ),
            Err(error) if layout.screen.is_some() => error.text(lang) + "\n",
            Err(obstacle) => commented(&obstacle.text(lang)),
        }
    }

    pub fn grade(&self, scheme: &Scheme) -> Option<Grade> {
        match &self.0 {
            Ok(report) => Some(scheme.grade(&report.rules(Standing::Kept))),
            Err(_) => self.kept().map(|_| scheme.grade(&[])),
        }
    }

    pub fn data(&self, exam: &Exam, lang: Lang) -> Map<String, Value> {
        let mut data = Map::new();
        data.insert("verdict".into(), self.verdict().text(Lang::En).into());
        match &self.0 {
            Ok(report) => data.extend(check::report::data(report, lang)),
            Err(error) => {
                data.insert("rules".into(), check::report::untested_rules(&exam.rules));
                data.insert("kept".into(), self.kept().into());
                data.insert("untested".into(), exam.rules.len().into());
                data.insert("total".into(), exam.rules.len().into());
                data.insert("note".into(), error.text(lang).into());
            }
        }
        data
    }
}

pub struct Row {
    pub student: String,
    pub outcome: Assessment,
    /// The file that starts the program.
    pub entry: Option<PathBuf>,
    /// The score on the teacher's own cases, and their report.
    pub cases: Option<(Score, String)>,
}

impl Row {
    pub fn json(&self, exam: &Exam, scheme: &Scheme, lang: Lang) -> Value {
        let mut data = self.outcome.data(exam, lang);
        data.insert("student".into(), self.student.as_str().into());
        data.extend(self.entry.iter().map(|entry| ("program".into(), files::name(entry).into())));
        data.extend(self.cases.iter().map(|(score, _)| {
            ("cases".into(), json!({ "passed": score.passed, "total": score.compared() }))
        }));
        data.insert("grade".into(), self.outcome.grade(scheme).map(Grade::value).into());
        data.into()
    }
}

pub struct Marker<'a> {
    pub builder: &'a Builder,
    pub exam: &'a Exam,
    /// The teacher's own cases, and how to replay them.
    pub cases: &'a [Transcript],
    pub replay: Replay<'a>,
}

impl Marker<'_> {
    /// A row for each submission, in their order. After Ctrl-C, for those that were done.
    pub fn mark_all(&self, submissions: &[Submission], on_row: &(dyn Fn() + Sync)) -> Vec<Row> {
        let queue = Mutex::new(submissions.iter().enumerate());
        let next = || queue.lock().ok()?.next().filter(|_| !interrupt::caught());
        let work = || {
            let rows = std::iter::from_fn(next)
                .map(|(number, submission)| (number, self.mark(submission)));
            rows.take_while(|_| !interrupt::caught()).inspect(|_| on_row()).collect::<Vec<_>>()
        };
        let mut rows: Vec<(usize, Row)> = std::thread::scope(|scope| {
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            let workers: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("marking does not panic"))
                .collect()
        });
        rows.sort_by_key(|(number, _)| *number);
        rows.into_iter().map(|(_, row)| row).collect()
    }

    fn mark(&self, submission: &Submission) -> Row {
        let (mut entry, mut cases) = (None, None);
        let mut check = || {
            let scratch = Scratch::new()?;
            let built = self.builder.build(submission.files(&scratch)?)?;
            entry.clone_from(&built.entry);
            let report = check::check(self.exam, &built.solver, &|_, _| {})?;
            let timeout = built.solver.timeout.min(if report.has_hung() {
                TIMEOUT_AFTER_TROUBLE
            } else {
                Duration::MAX
            });
            if !self.cases.is_empty() {
                cases = Some(self.own_cases(&Solver { timeout, ..built.solver.clone() })?);
            }
            Ok(report)
        };
        let outcome = Assessment(check());
        Row { student: submission.student.clone(), outcome, entry, cases }
    }

    fn own_cases(&self, solver: &Solver) -> Result<(Score, String), RunError> {
        let (mut score, mut report) = (Score::default(), Vec::new());
        for transcript in self.cases {
            Replay { solver: Some(solver), ..self.replay }.run(
                transcript,
                &mut score,
                &mut report,
            )?;
        }
        let report =
            String::from_utf8_lossy(&report).into_owned() + &score.summary(self.replay.lang);
        Ok((score, report))
    }
}
