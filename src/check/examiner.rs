//! Runs the lessons of a syllabus against one program.

use std::time::{Duration, Instant};

use super::lesson::Lesson;
use super::marking::{Answers, Known, Mistake};
use super::reading::reading;
use super::report::Findings;
use super::runner::Runner;
use super::situation::Situation;
use super::syllabus::Course;
use super::tolerance::Tolerance;
use super::{Report, Rule, Syllabus};
use crate::play::Settings;
use crate::process::{Run, RunError, Solver};

/// After this time a slow program gets no more random games. It always gets every probe.
const GAMES_BUDGET: Duration = Duration::from_secs(20);

/// A program whose games cannot share a run gets only this many random ones.
const GAMES_ALONE: usize = 30;

const MOST_MISTAKES: usize = 20;

pub fn check(syllabus: &Syllabus, solver: &Solver) -> Result<Report, RunError> {
    let start = solver.run(&["end"], 0)?;
    let reading = match start.error {
        None => reading(syllabus, solver)?,
        Some(_) => Settings { edition: syllabus.edition(), ..Settings::default() },
    };
    let course = syllabus.course(reading.edition);
    let runner = Runner { solver, short_wait: crate::transcript::short_wait(solver, start.time) };
    let mut examiner = Examiner::new(runner, course, syllabus.exact);
    examiner.examine_all(start)?;
    let settings = Settings { row_order: reading.row_order, ..course.settings.clone() };
    Ok(Report::new(syllabus, solver, settings, examiner.found))
}

pub(super) struct Examiner<'a> {
    pub runner: Runner<'a>,
    pub course: &'a Course,
    pub known: Known,
    pub found: Findings,
    /// Whether one game changes the next, once that has been tried.
    pub leaks: Option<bool>,
}

impl<'a> Examiner<'a> {
    pub(super) fn new(runner: Runner<'a>, course: &'a Course, exact: bool) -> Self {
        let known = Known::new(Tolerance::new(exact, !course.is_2026()));
        Self { runner, course, known, found: Findings::default(), leaks: None }
    }

    pub(super) fn examine_all(&mut self, start: Run) -> Result<(), RunError> {
        let (course, nothing) = (self.course, Lesson::default());
        let answers = self.runner.answers(&nothing, start)?;
        let is_hopeless = answers.trouble.is_some();
        if self.known.mark(&nothing, &answers).wrong_at.is_some() {
            self.note(self.confirmed(Mistake::new(Situation::Echo, &nothing, answers, 0))?);
        }
        if is_hopeless {
            return Ok(());
        }
        self.found.kept.insert(Rule::Echo);
        self.examine(&course.probes, None)?;
        self.try_restarts()?;
        self.try_without_traps()?;
        let games = if self.leaks == Some(true) { GAMES_ALONE } else { usize::MAX };
        self.examine(
            &course.games[..games.min(course.games.len())],
            Some(Instant::now() + GAMES_BUDGET),
        )
    }

    /// Traps that go wrong by themselves must not keep other rules from being tried.
    fn try_without_traps(&mut self) -> Result<(), RunError> {
        let course = self.course;
        let untested =
            course.probes.iter().filter(|probe| !self.found.is_settled(probe.topic().rule()));
        for bare in untested.filter_map(|probe| course.without_traps(probe)).collect::<Vec<_>>() {
            let answers = self.alone(&bare)?;
            self.found.kept.extend(self.known.mark(&bare, &answers).kept);
        }
        for games in &course.restarts {
            if !self.found.is_settled(Rule::Restart)
                && let [Some(first), Some(next)] =
                    games.each_ref().map(|it| course.without_traps(it))
            {
                self.finds_leak(&[first], &next)?;
            }
        }
        Ok(())
    }

    /// Goes through `lessons`, many in one run where it can. Random games come with a `deadline`.
    pub(super) fn examine(
        &mut self,
        mut lessons: &[Lesson],
        deadline: Option<Instant>,
    ) -> Result<(), RunError> {
        // A random game stops where a known mistake could spoil it. A probe is run whole.
        let safe = |known: &Known, lesson: &Lesson| {
            lesson.start(deadline.map_or(usize::MAX, |_| known.safe_length(lesson)))
        };
        let mut count = lessons.len();
        while !lessons.is_empty() && deadline.is_none_or(|deadline| Instant::now() < deadline) {
            let batch = lessons.iter().take(self.together(count));
            let batch: Vec<Lesson> = batch.map(|lesson| safe(&self.known, lesson)).collect();
            let answers = match &batch[..] {
                [lesson] => vec![self.alone(lesson)?],
                batch => self.runner.together(batch)?,
            };
            let mut done = 0;
            for (asked, mut answers) in batch.iter().zip(answers) {
                // What goes wrong among other games proves nothing if one game changes the next.
                if batch.len() > 1
                    && self.leaks != Some(false)
                    && !answers.are_right(asked)
                    && self.try_restarts()?
                {
                    break;
                }
                // A mistake may have come to light since the batch began.
                let lesson = safe(&self.known, asked);
                if lesson.questions.len() != asked.questions.len() {
                    answers.cut(lesson.questions.len());
                }
                self.look_into(&lesson, answers, &batch[..done])?;
                self.found.games += 1;
                self.found.commands += lesson.questions.len();
                done += 1;
            }
            count = next_batch(batch.len(), done);
            lessons = &lessons[done..];
        }
        Ok(())
    }

    /// Marks `answers`, which came after those to the `earlier` lessons, and notes each new mistake.
    fn look_into(
        &mut self,
        lesson: &Lesson,
        mut answers: Answers,
        mut earlier: &[Lesson],
    ) -> Result<(), RunError> {
        for _ in self.found.mistakes.len()..MOST_MISTAKES {
            let mark = self.known.mark(lesson, &answers);
            self.found.kept.extend(mark.kept);
            self.found.is_inexact |= mark.is_inexact;
            let Some(at) = mark.wrong_at else { break };
            let mistake = self.known.mistake(lesson, answers.clone(), at);
            let Some(last) = earlier.last() else {
                if self.note(self.simplest(mistake)?) {
                    continue;
                }
                break;
            };
            let alone = self.alone(lesson)?;
            if alone.is_void || alone.since_echo(at) == answers.since_echo(at) {
                (answers, earlier) = (alone, &[]);
                continue;
            }
            // It goes wrong only after other games, or only now and then.
            if !self.finds_leak(std::slice::from_ref(last), lesson)?
                && !self.finds_leak(earlier, lesson)?
            {
                self.note(Mistake { other_run: Some(alone.blocks[at].clone()), ..mistake });
            }
            break;
        }
        Ok(())
    }

    /// Tells whether `mistake` explains anything new. One that only repeats a situation is not shown.
    fn note(&mut self, mistake: Mistake) -> bool {
        let is_new = self.known.learn(&mistake);
        let is_same = |known: &Mistake| {
            known.situation == mistake.situation
                && (mistake.other_run.is_none() || known.other_run.is_some())
        };
        if !self.found.mistakes.iter().any(is_same) {
            self.found.mistakes.push(mistake);
        }
        is_new
    }

    /// How many of the `wanted` games may share a run.
    pub(super) fn together(&self, wanted: usize) -> usize {
        if self.leaks == Some(true) { 1 } else { wanted }
    }

    pub(super) fn alone(&self, lesson: &Lesson) -> Result<Answers, RunError> {
        if self.known.expects_a_hang(lesson) {
            self.unplaced(lesson)
        } else {
            self.runner.alone(lesson)
        }
    }

    pub(super) fn unplaced(&self, lesson: &Lesson) -> Result<Answers, RunError> {
        self.runner.unplaced(lesson, self.known.expects_a_hang(lesson))
    }
}

/// How many lessons to run at once, after a run that got through `done` of those `asked`.
pub(super) fn next_batch(asked: usize, done: usize) -> usize {
    match done {
        _ if done == asked => done * 2,
        // A crash may have lost the answers that came before it.
        0 => asked.div_ceil(4),
        _ => 1,
    }
}
