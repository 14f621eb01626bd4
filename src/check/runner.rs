//! Gets a program's answers to lessons: many in one run, or one in a run of its own.

use std::time::Duration;

use super::lesson::Lesson;
use super::marking::Answers;
use crate::process::{Run, RunError, Solver, SolverError};
use crate::transcript::blocks;

pub struct Runner<'a> {
    pub solver: &'a Solver,
    /// The wait for runs that blame nothing by themselves.
    pub short_wait: Duration,
}

impl Runner<'_> {
    fn run(&self, lessons: &[Lesson], wait: Duration) -> Result<Run, RunError> {
        let size =
            lessons.iter().flat_map(|lesson| &lesson.questions).map(|it| it.answer.len()).sum();
        self.solver.run_within(wait, &commands(lessons), size)
    }

    /// The answers to each of `lessons` in one run, as far as the program got without trouble.
    pub fn together(&self, lessons: &[Lesson]) -> Result<Vec<Answers>, RunError> {
        let run = self.run(lessons, self.short_wait)?;
        let blocks = blocks(&run.stdout, &commands(lessons));
        let (mut all, mut rest) = (Vec::new(), &blocks[..]);
        for lesson in lessons {
            let (own, later) = rest.split_at(lesson.questions.len());
            // Only the echo of another lesson's command shows that this one went by without trouble.
            if run.error.is_some() && (later[0].is_empty() || later.len() == 1) {
                break;
            }
            all.push(Answers::new(own));
            rest = later;
        }
        Ok(all)
    }

    pub fn alone(&self, lesson: &Lesson) -> Result<Answers, RunError> {
        self.answers(lesson, self.run(std::slice::from_ref(lesson), self.solver.timeout)?)
    }

    /// A run of its own, without the runs that it takes to find the place of any trouble.
    pub fn unplaced(&self, lesson: &Lesson, hurries: bool) -> Result<Answers, RunError> {
        let lessons = std::slice::from_ref(lesson);
        let wait = if hurries { self.short_wait } else { self.solver.timeout };
        let run = self.run(lessons, wait)?;
        let answers = Answers::new(&blocks(&run.stdout, &commands(lessons)));
        Ok(Answers { is_void: run.error.is_some(), ..answers })
    }

    pub fn answers(&self, lesson: &Lesson, run: Run) -> Result<Answers, RunError> {
        let commands = commands(std::slice::from_ref(lesson));
        let crate::transcript::Located { run, culprit } =
            crate::transcript::locate(self.solver, &commands, lesson.transcript().len(), run)?;
        if run.error == Some(SolverError::Slow) {
            return Err(RunError::TooSlow);
        }
        let answers = Answers::new(&blocks(&run.stdout, &commands));
        Ok(Answers { trouble: culprit.zip(run.error), stderr: run.stderr, ..answers })
    }
}

fn commands(lessons: &[Lesson]) -> Vec<&str> {
    lessons.iter().flat_map(Lesson::commands).chain(["end"]).collect()
}
