//! Turns a game that goes wrong into the simplest one that does.

use std::time::{Duration, Instant};

use super::edits;
use super::examiner::Examiner;
use super::lesson::Lesson;
use super::marking::{Answers, Mistake};
use crate::process::{RunError, SolverError};

/// The time for making one mistake's game simpler.
const BUDGET: Duration = Duration::from_secs(3);

/// Each try of a program that hangs takes long, so a game of this many commands will do.
const SHORT_ENOUGH_TO_HANG: usize = 8;

/// The most games that are tried in one run.
const BATCH: usize = 300;

impl Examiner<'_> {
    /// Makes the game of `mistake` simpler for as long as the program still goes wrong in it.
    pub(super) fn simplest(&self, mistake: Mistake) -> Result<Mistake, RunError> {
        let mut best = self.confirmed(mistake)?;
        if best.other_run.is_some() {
            return Ok(best);
        }
        let hangs = matches!(best.trouble(), Some(SolverError::Hangs(_)));
        let deadline = Instant::now() + BUDGET;
        while (!hangs || best.lesson.questions.len() > SHORT_ENOUGH_TO_HANG)
            && let Some(simpler) =
                self.first_wrong(&edits::simpler(self.course, &best.lesson), deadline)?
        {
            best = simpler;
        }
        if !hangs && let Some(bare) = self.course.without_traps(&best.lesson) {
            let mistake = self.mistake_alone(&bare)?;
            best = mistake.filter(|it| it.situation == best.situation).unwrap_or(best);
        }
        Ok(best)
    }

    /// Runs the game of `mistake` twice more, to see whether the program always answers alike.
    pub(super) fn confirmed(&self, mut mistake: Mistake) -> Result<Mistake, RunError> {
        if mistake.trouble().is_some_and(|trouble| !trouble.is_crash()) {
            return Ok(mistake);
        }
        for _ in 0..2 {
            let (again, at) = (self.alone(&mistake.lesson)?, mistake.at);
            let crashes_again = mistake.trouble().and(again.trouble_at(at)).is_some();
            if !again.is_void && !crashes_again && again.blocks[at] != mistake.answers.blocks[at] {
                mistake.other_run = Some(again.blocks[at].clone());
            }
        }
        Ok(mistake)
    }

    /// The first of `lessons` that goes wrong in a run of its own.
    pub(super) fn first_wrong(
        &self,
        mut lessons: &[Lesson],
        deadline: Instant,
    ) -> Result<Option<Mistake>, RunError> {
        let is_right = |(lesson, answers): &(&Lesson, Answers)| {
            self.known.mark(lesson, answers).wrong_at.is_none()
        };
        while !lessons.is_empty() && Instant::now() < deadline {
            let batch = &lessons[..self.together(BATCH).min(lessons.len())];
            let answers =
                if batch.len() == 1 { Vec::new() } else { self.runner.together(batch)? };
            let right = batch.iter().zip(answers).take_while(is_right).count();
            if let Some(suspect) = batch.get(right)
                && let Some(mistake) = self.mistake_alone(suspect)?
            {
                return Ok(Some(mistake));
            }
            lessons = &lessons[batch.len().min(right + 1)..];
        }
        Ok(None)
    }

    fn mistake_alone(&self, lesson: &Lesson) -> Result<Option<Mistake>, RunError> {
        let answers = self.alone(lesson)?;
        let at = self.known.mark(lesson, &answers).wrong_at;
        Ok(at.map(|at| self.known.mistake(lesson, answers, at)))
    }
}
