//! Runs the lessons of a syllabus against one program.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use super::lesson::Lesson;
use super::marking::{Answers, Known, Mistake};
use super::runner::Runner;
use super::situation::Situation;
use super::syllabus::{Course, Subject};
use super::tolerance::Tolerance;
use super::{Report, Rule, Syllabus, edits};
use crate::game::trap::{Edition, Rows};
use crate::play::Settings;
use crate::transcript::{Run, Solver, Stop, Trouble, blocks};

/// After this time a slow program gets no more random games. It always gets every probe.
const GAMES_BUDGET: Duration = Duration::from_secs(20);

/// The time for making one mistake's game shorter.
const SHRINKING_BUDGET: Duration = Duration::from_secs(3);

/// A program whose games cannot share a run gets only this many random ones.
const GAMES_ALONE: usize = 30;

const MOST_MISTAKES: usize = 20;

pub fn check(syllabus: &Syllabus, solver: &Solver) -> Result<Report, Stop> {
    let start = solver.run(&["end"], 0)?;
    let settings =
        if start.trouble.is_none() { reading(syllabus, solver)? } else { Settings::default() };
    let course = syllabus.course(if start.trouble.is_none() {
        settings.edition
    } else {
        syllabus.edition()
    });
    let mut examiner = Examiner {
        runner: Runner { solver, short_wait: solver.short_wait(start.time) },
        course,
        known: Known::new(Tolerance::new(syllabus.exact, !course.is_2026())),
        mistakes: Vec::new(),
        kept: BTreeSet::new(),
        leaks: None,
        is_inexact: false,
        games: 0,
        commands: 0,
    };
    examiner.examine_all(start)?;
    let Examiner { mut mistakes, kept, is_inexact, games, commands, .. } = examiner;
    mistakes.sort_by_key(|mistake| mistake.situation.rule());
    let settings = Settings { rows: settings.rows, ..course.settings.clone() };
    Ok(Report::new(syllabus, solver, settings, mistakes, &kept, (games, commands, is_inexact)))
}

/// Which edition's win the program follows, where it may choose, and which order of rows.
fn reading(syllabus: &Syllabus, solver: &Solver) -> Result<Settings, Stop> {
    let mut settings = Settings { edition: syllabus.edition(), ..Settings::default() };
    let output = |moves: [&str; 2]| -> Result<[String; 2], Stop> {
        let commands =
            [&["init 2 7", "addTrap 2", "addTrap 3", "addTrap 4"][..], &moves, &["end"]].concat();
        let run = solver.run(&commands, 0)?;
        let blocks = blocks(&run.stdout, &commands);
        Ok([blocks[4].into(), blocks[5].into()])
    };
    if let Subject::Trap(None) = syllabus.subject {
        let [on_last, next] = output(["roll 7", "roll 1"])?;
        // However the program words it, a game that is over names no player and no square.
        let is_over = next.lines().nth(1).is_some_and(|line| {
            line.contains(char::is_alphabetic) && !line.contains(char::is_numeric)
        });
        if on_last.contains("ganhou") || is_over {
            settings.edition = Edition::Of2026;
        }
    }
    if let Subject::Trap(None | Some(Edition::Original)) = syllabus.subject {
        let [_, rows] = output(["roll 1", "show"])?;
        settings.rows = Some(if rows.find("player2") < rows.find("player1") {
            Rows::NextFirst
        } else {
            Rows::ByLabel
        });
    }
    Ok(settings)
}

struct Examiner<'a> {
    runner: Runner<'a>,
    course: &'a Course,
    known: Known,
    mistakes: Vec<Mistake>,
    kept: BTreeSet<Rule>,
    /// Whether one game changes the next, once that has been tried.
    leaks: Option<bool>,
    is_inexact: bool,
    games: usize,
    commands: usize,
}

impl Examiner<'_> {
    fn examine_all(&mut self, start: Run) -> Result<(), Stop> {
        let (course, nothing) = (self.course, Lesson::default());
        let answers = self.runner.answers(&nothing, start)?;
        if self.known.mark(&nothing, &answers).wrong_at.is_some() {
            let mistake = self.confirmed(Mistake {
                situation: Situation::Echo,
                lesson: nothing,
                answers,
                at: 0,
                other_run: None,
            })?;
            let is_hopeless = mistake.answers.trouble.is_some();
            self.note(mistake);
            if is_hopeless {
                return Ok(());
            }
        }
        self.kept.insert(Rule::Echo);
        self.examine(&course.probes, None)?;
        // Traps that go wrong by themselves must not keep other rules from being tried.
        let untested = course.probes.iter().filter(|probe| !self.is_settled(probe.topic().rule()));
        for bare in untested.filter_map(|probe| course.without_traps(probe)).collect::<Vec<_>>() {
            let answers = self.alone(&bare)?;
            self.kept.extend(self.known.mark(&bare, &answers).kept);
        }
        self.try_restarts()?;
        for games in &course.restarts {
            if let (false, [Some(first), Some(next)]) = (
                self.is_settled(Rule::Restart),
                games.each_ref().map(|it| course.without_traps(it)),
            ) {
                let leak = self.leak(&[first], &next)?;
                self.mistakes.extend(leak);
            }
        }
        let games = if self.leaks == Some(true) {
            &course.games[..GAMES_ALONE.min(course.games.len())]
        } else {
            &course.games
        };
        self.examine(games, Some(Instant::now() + GAMES_BUDGET))
    }

    fn is_settled(&self, rule: Rule) -> bool {
        self.kept.contains(&rule)
            || self.mistakes.iter().any(|mistake| mistake.situation.rule() == rule)
    }

    /// Goes through `lessons`, many in one run where it can. Random games come with a `deadline`.
    fn examine(&mut self, mut lessons: &[Lesson], deadline: Option<Instant>) -> Result<(), Stop> {
        let mut count = lessons.len();
        while !lessons.is_empty() && deadline.is_none_or(|deadline| Instant::now() < deadline) {
            let safe = |known: &Known, it: &Lesson| {
                it.start(deadline.map_or(usize::MAX, |_| known.safe_length(it)))
            };
            count = if self.leaks == Some(true) { 1 } else { count.min(lessons.len()) };
            let batch: Vec<Lesson> =
                lessons[..count].iter().map(|lesson| safe(&self.known, lesson)).collect();
            let answers = if count == 1 {
                vec![self.alone(&batch[0])?]
            } else {
                self.runner.together(&batch)?
            };
            let mut done = 0;
            for (lesson, answers) in batch.iter().zip(answers) {
                let is_clean = Known::new(Tolerance::new(false, true))
                    .mark(lesson, &answers)
                    .wrong_at
                    .is_none();
                // What goes wrong among other games proves nothing if one game changes the next.
                if count > 1 && !is_clean && self.try_restarts()? {
                    break;
                }
                let length = safe(&self.known, lesson).questions.len();
                let answers =
                    if length < lesson.questions.len() { answers.cut(length) } else { answers };
                self.look_into(&lesson.start(length), answers, &batch[..done])?;
                (self.games, self.commands, done) =
                    (self.games + 1, self.commands + length, done + 1);
            }
            count = if done == count {
                count * 2
            } else if done > 0 {
                1
            } else {
                count.div_ceil(4)
            };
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
    ) -> Result<(), Stop> {
        for _ in self.mistakes.len()..MOST_MISTAKES {
            let mark = self.known.mark(lesson, &answers);
            self.kept.extend(mark.kept);
            self.is_inexact |= mark.is_inexact;
            let Some(at) = mark.wrong_at else { break };
            let mistake = if earlier.is_empty() {
                self.simplest(lesson.clone(), answers.clone(), at)?
            } else {
                let alone = self.alone(lesson)?;
                if alone.is_void || alone.since_echo(at) == answers.since_echo(at) {
                    (answers, earlier) = (alone, &[]);
                    continue;
                }
                // It goes wrong only after other games, or only now and then.
                let leak = match self.leak(&earlier[earlier.len() - 1..], lesson)? {
                    None => self.leak(earlier, lesson)?,
                    leak => leak,
                };
                self.leaks = Some(true).filter(|_| leak.is_some()).or(self.leaks);
                let other_run = Some(alone.blocks[at].clone());
                let mistake = leak
                    .unwrap_or_else(|| Mistake { other_run, ..self.mistake(lesson, answers, at) });
                self.note(mistake);
                break;
            };
            if !self.note(mistake) {
                break;
            }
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
        if !self.mistakes.iter().any(is_same) {
            self.mistakes.push(mistake);
        }
        is_new
    }

    fn mistake(&self, lesson: &Lesson, answers: Answers, at: usize) -> Mistake {
        let situation = self.known.blame(lesson, &answers, at);
        Mistake { situation, lesson: lesson.start(at + 1), answers, at, other_run: None }
    }

    /// Makes `lesson` simpler for as long as the program still goes wrong in it.
    fn simplest(&self, lesson: Lesson, answers: Answers, at: usize) -> Result<Mistake, Stop> {
        let (mut best, deadline) = (
            self.confirmed(self.mistake(&lesson, answers, at))?,
            Instant::now() + SHRINKING_BUDGET,
        );
        // Each try of a program that hangs takes long, and a probe is short already.
        let hangs = matches!(best.answers.trouble_at(best.at), Some(Trouble::Hangs(_)));
        while best.other_run.is_none() && (!hangs || best.lesson.questions.len() > 8) {
            match self.first_wrong(&edits::simpler(self.course, &best.lesson), deadline)? {
                Some(simpler) => best = simpler,
                None => break,
            }
        }
        if let Some(bare) =
            self.course.without_traps(&best.lesson).filter(|_| !hangs && best.other_run.is_none())
            && let Some(mistake) = self.first_wrong(&[bare], Instant::now() + SHRINKING_BUDGET)?
            && mistake.situation == best.situation
        {
            best = mistake;
        }
        Ok(best)
    }

    /// The first of `lessons` that goes wrong in a run of its own.
    fn first_wrong(
        &self,
        mut lessons: &[Lesson],
        deadline: Instant,
    ) -> Result<Option<Mistake>, Stop> {
        while !lessons.is_empty() && Instant::now() < deadline {
            let count = if self.leaks == Some(true) { 1 } else { lessons.len().min(300) };
            let answers =
                if count == 1 { Vec::new() } else { self.runner.together(&lessons[..count])? };
            let is_right = |(lesson, answers): &(&Lesson, &Answers)| {
                self.known.mark(lesson, answers).wrong_at.is_none()
            };
            let right = lessons.iter().zip(&answers).take_while(is_right).count();
            if let Some(suspect) = lessons[..count].get(right) {
                let answers = self.alone(suspect)?;
                if let Some(at) = self.known.mark(suspect, &answers).wrong_at {
                    return Ok(Some(self.mistake(suspect, answers, at)));
                }
            }
            lessons = &lessons[count.min(right + 1)..];
        }
        Ok(None)
    }

    /// Runs the game of `mistake` twice more, to see whether the program always answers alike.
    fn confirmed(&self, mut mistake: Mistake) -> Result<Mistake, Stop> {
        let times = if mistake.answers.trouble_at(mistake.at).is_none_or(Trouble::is_crash) {
            2
        } else {
            0
        };
        for _ in 0..times {
            let (again, at) = (self.alone(&mistake.lesson)?, mistake.at);
            if !again.is_void
                && again.blocks[at] != mistake.answers.blocks[at]
                && again.trouble_at(at).and(mistake.answers.trouble_at(at)).is_none()
            {
                mistake.other_run = Some(again.blocks[at].clone());
            }
        }
        Ok(mistake)
    }

    /// Finds out, once, whether one game changes the next.
    fn try_restarts(&mut self) -> Result<bool, Stop> {
        if self.leaks.is_none() {
            self.leaks = Some(false);
            for [first, next] in &self.course.restarts {
                if let Some(mistake) = self.leak(std::slice::from_ref(first), next)? {
                    self.leaks = Some(true);
                    self.mistakes.push(mistake);
                    break;
                }
            }
        }
        Ok(self.leaks == Some(true))
    }

    /// The mistake, if `lesson` steadily gets other answers after the `earlier` ones than alone.
    ///
    /// The program is compared with itself, so this needs no other rule to be kept.
    fn leak(&mut self, earlier: &[Lesson], lesson: &Lesson) -> Result<Option<Mistake>, Stop> {
        let both = self.course.joined(earlier.iter().chain([lesson]));
        let start = both.questions.len() - lesson.questions.len();
        let (alone, after) = (self.unplaced(lesson)?, self.unplaced(&both)?);
        let is_telling =
            !alone.is_void && (!after.is_void || !self.unplaced(&both.start(start))?.is_void);
        let differs = |at: &usize| alone.since_echo(*at) != after.since_echo(start + at);
        if !is_telling || (0..lesson.questions.len()).find(differs).is_none() {
            self.kept.extend(
                (is_telling && alone.blocks.iter().any(|it| it.lines().count() > 1))
                    .then_some(Rule::Restart),
            );
            return Ok(None);
        } else if self.unplaced(lesson)?.blocks != alone.blocks
            || self.unplaced(&both)?.blocks != after.blocks
        {
            return Ok(None);
        }
        let answers = self.alone(&both)?;
        let first = (0..lesson.questions.len())
            .find(|&at| !answers.is_void && alone.since_echo(at) != answers.since_echo(start + at));
        let mistake = |at| Mistake {
            situation: Situation::SecondInit,
            lesson: both.start(start + at + 1),
            answers,
            at: start + at,
            other_run: None,
        };
        Ok(first.map(mistake))
    }

    fn alone(&self, lesson: &Lesson) -> Result<Answers, Stop> {
        if self.known.expects_a_hang(lesson) {
            self.unplaced(lesson)
        } else {
            self.runner.alone(lesson)
        }
    }

    fn unplaced(&self, lesson: &Lesson) -> Result<Answers, Stop> {
        self.runner.unplaced(lesson, self.known.expects_a_hang(lesson))
    }
}
