//! Finds out whether one game changes the next.
//!
//! The program is compared with itself, so this needs no other rule to be kept.

use super::Rule;
use super::examiner::Examiner;
use super::lesson::Lesson;
use super::marking::{Answers, Mistake};
use super::situation::Situation;
use crate::process::RunError;

impl Examiner<'_> {
    /// Whether the program leaks in the course's own pairs of games. They are run only once.
    pub(super) fn try_restarts(&mut self) -> Result<bool, RunError> {
        if self.leaks.is_none() {
            self.leaks = Some(false);
            for [first, next] in &self.course.restarts {
                if self.finds_leak(std::slice::from_ref(first), next)? {
                    break;
                }
            }
        }
        Ok(self.leaks == Some(true))
    }

    /// Notes it as a mistake if `lesson` steadily gets other answers after the `earlier` ones than alone.
    pub(super) fn finds_leak(
        &mut self,
        earlier: &[Lesson],
        lesson: &Lesson,
    ) -> Result<bool, RunError> {
        let both = self.course.joined(earlier.iter().chain([lesson]));
        let start = both.questions.len() - lesson.questions.len();
        let (alone, after) = (self.unplaced(lesson)?, self.unplaced(&both)?);
        // SolverError in one of the games by itself is another rule's.
        if alone.is_void || (after.is_void && self.unplaced(&both.start(start))?.is_void) {
            return Ok(false);
        }
        let first_difference = |after: &Answers| {
            (0..lesson.questions.len())
                .find(|&at| alone.since_echo(at) != after.since_echo(start + at))
        };
        if first_difference(&after).is_none() {
            if alone.blocks.iter().any(|block| block.lines().count() > 1) {
                self.found.kept.insert(Rule::Restart);
            }
            return Ok(false);
        }
        if self.unplaced(lesson)?.blocks != alone.blocks
            || self.unplaced(&both)?.blocks != after.blocks
        {
            return Ok(false);
        }
        let answers = self.alone(&both)?;
        let Some(at) = first_difference(&answers).filter(|_| !answers.is_void) else {
            return Ok(false);
        };
        self.leaks = Some(true);
        self.found.mistakes.push(Mistake::new(Situation::SecondInit, &both, answers, start + at));
        Ok(true)
    }
}
