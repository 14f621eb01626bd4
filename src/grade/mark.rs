//! Marks submissions, on every core.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use serde_json::{Map, Value, json};

use super::class::Submission;
use super::scratch::Scratch;
use super::{Builder, SubmissionError};
use crate::check::{self, Report, Standing, Syllabus, Verdict};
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
            Ok(report) => Some(report.those(Standing::Kept).count()),
            Err(obstacle) => obstacle.is_a_mark().then_some(0),
        }
    }

    /// What the student is told, as a transcript.
    pub fn text(&self, lang: Lang) -> String {
        match &self.0 {
            Ok(report) => report.text(lang),
            Err(obstacle) => commented(&obstacle.text(lang)),
        }
    }

    pub fn data(&self, syllabus: &Syllabus, lang: Lang) -> Map<String, Value> {
        let fields = match &self.0 {
            Ok(report) => report.data(lang),
            Err(obstacle) => {
                let rules = syllabus.rules();
                let untested = rules.iter().map(
                    |rule| json!({ "id": rule.id(), "result": Standing::Untested.name(Lang::En) }),
                );
                vec![
                    ("rules", untested.collect()),
                    ("kept", self.kept().into()),
                    ("untested", rules.len().into()),
                    ("total", rules.len().into()),
                    ("note", obstacle.text(lang).into()),
                ]
            }
        };
        [("verdict", self.verdict().name(Lang::En).into())]
            .into_iter()
            .chain(fields)
            .map(|(key, value)| (key.into(), value))
            .collect()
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
    pub fn json(&self, syllabus: &Syllabus, lang: Lang) -> Value {
        let mut data = self.outcome.data(syllabus, lang);
        data.insert("student".into(), self.student.as_str().into());
        data.extend(self.entry.iter().map(|entry| ("program".into(), files::name(entry).into())));
        data.extend(self.cases.iter().map(|(score, _)| {
            ("cases".into(), json!({ "passed": score.passed, "total": score.compared() }))
        }));
        data.into()
    }
}

pub struct Marker<'a> {
    pub builder: &'a Builder,
    pub syllabus: &'a Syllabus,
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
            let report = check::check(self.syllabus, &built.solver)?;
            let timeout = built.solver.timeout.min(if report.has_trouble() {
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
