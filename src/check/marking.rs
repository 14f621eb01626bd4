//! Marks a program's answers to a lesson, in the light of the mistakes that it is known to make.

use std::collections::BTreeSet;

use super::Rule;
use super::lesson::{Lesson, Question};
use super::situation::Situation::{self, *};
use super::tolerance::{Tolerance, is_about_turns};
use crate::process::SolverError;
use crate::shell::Verb;

/// What a program printed for a lesson.
#[derive(Clone, Debug, Default)]
pub struct Answers {
    /// A block for each question, and perhaps one for `end`.
    pub blocks: Vec<String>,
    /// With the number of the command that it is due to.
    pub trouble: Option<(usize, SolverError)>,
    pub stderr: Vec<String>,
    /// It met trouble at a place that was not looked for, and may have lost output. That proves nothing.
    pub is_void: bool,
}

impl Answers {
    pub fn new(blocks: &[&str]) -> Self {
        Self { blocks: blocks.iter().map(|&block| block.into()).collect(), ..Self::default() }
    }

    /// The block of a command, without a greeting that came before the first echo.
    pub fn since_echo(&self, at: usize) -> &str {
        let block = &self.blocks[at];
        &block[block.find('$').unwrap_or(0)..]
    }

    /// Whether they are the rules' own, but for spaces and the order of rows.
    pub fn are_right(&self, lesson: &Lesson) -> bool {
        Known::new(Tolerance::new(false, true)).mark(lesson, self).wrong_at.is_none()
    }

    /// Keeps the answers to the first `count` questions.
    pub fn cut(&mut self, count: usize) {
        self.blocks.truncate(count);
        self.trouble.take_if(|(at, _)| *at >= count);
    }

    pub fn trouble_at(&self, at: usize) -> Option<&SolverError> {
        self.trouble.as_ref().filter(|(culprit, _)| *culprit == at).map(|(_, trouble)| trouble)
    }
}

/// A game that shows one mistake, at its last command or at `end`.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub situation: Situation,
    pub lesson: Lesson,
    pub answers: Answers,
    /// The number of the command that goes wrong.
    pub at: usize,
    /// What another run of the same game printed there, if it was something else.
    pub other_run: Option<String>,
}

impl Mistake {
    pub fn new(situation: Situation, lesson: &Lesson, answers: Answers, at: usize) -> Self {
        Self { situation, lesson: lesson.start(at + 1), answers, at, other_run: None }
    }

    pub fn trouble(&self) -> Option<&SolverError> {
        self.answers.trouble_at(self.at)
    }
}

#[derive(Default)]
pub struct Mark {
    /// The first command that goes wrong in a way that nothing known explains.
    pub wrong_at: Option<usize>,
    /// The rules that commands which went right have tested.
    pub kept: BTreeSet<Rule>,
    /// A command went right but for its spaces or blank lines.
    pub is_inexact: bool,
}

/// What is known of a program's mistakes.
pub struct Known {
    tolerance: Tolerance,
    /// Situations in which it goes wrong.
    wrong: BTreeSet<Situation>,
    /// Those of them after which the game may be wrong, even if the answer was right.
    lasting: BTreeSet<Situation>,
    /// Those in which it crashes or hangs.
    troubled: BTreeSet<Situation>,
    hangs: bool,
}

impl Known {
    pub fn new(tolerance: Tolerance) -> Self {
        let (wrong, lasting, troubled) = Default::default();
        Self { tolerance, wrong, lasting, troubled, hangs: false }
    }

    pub fn mark(&self, lesson: &Lesson, answers: &Answers) -> Mark {
        let (mut mark, mut is_spoilt) = (Mark::default(), false);
        if answers.is_void {
            return mark;
        }
        for (at, question) in lesson.questions.iter().enumerate() {
            let has = |situations: &BTreeSet<Situation>| {
                question.situations.iter().any(|it| situations.contains(it))
            };
            let block = &answers.blocks[at];
            is_spoilt |= has(&self.lasting);
            let (expected, actual) = self.difference(question, block);
            let is_troubled = answers.trouble_at(at).is_some();
            if expected.is_empty() && actual.is_empty() && !is_troubled {
                mark.kept.extend(self.tested_by(question));
                mark.is_inexact |=
                    block.lines().any(|line| line.is_empty() || line != line.trim_end());
                continue;
            }
            if expected.first().is_some_and(|line| is_about_turns(line))
                && question.situations.contains(&Walk)
            {
                mark.kept.insert(Rule::Walk);
            }
            if !is_spoilt && !has(&self.wrong) && !self.tolerance.hides_a_mark(&expected, &actual) {
                return Mark { wrong_at: Some(at), ..mark };
            }
            // A wrong picture leaves the game as it is, and so does a win with a line too many.
            let is_harmless = question.is(Verb::Show)
                || (question.situations.contains(&Win)
                    && expected.iter().all(|line| actual.contains(line)));
            if is_troubled || !is_harmless {
                return mark;
            }
        }
        let end = lesson.questions.len();
        let ends_badly =
            answers.blocks.get(end).is_some_and(|block| !self.tolerance.agrees("$end", block));
        let is_known =
            is_spoilt || lesson.situations().chain([Echo]).any(|it| self.wrong.contains(&it));
        mark.wrong_at = ((ends_badly || answers.trouble.is_some()) && !is_known).then_some(end);
        mark
    }

    /// The rules that a right answer to `question` speaks for.
    fn tested_by(&self, question: &Question) -> impl Iterator<Item = Rule> {
        // Nobody is caught by passing a trap, and `addTrap` answers nothing.
        let is_silent = question.answer.lines().count() == 1;
        let telling = question
            .situations
            .iter()
            .filter(move |it| !is_silent && !matches!(it, FirstPlayer | PastTrap | OneShort));
        telling.map(|situation| situation.rule())
    }

    /// The lines that differ, with the rows of `show` in whichever order is allowed and fits.
    fn difference<'a>(
        &self,
        question: &'a Question,
        block: &'a str,
    ) -> (Vec<&'a str>, Vec<&'a str>) {
        let first_row = |block: &'a str| {
            block.lines().nth(1).map(|row| row.trim_start_matches(char::is_alphabetic).get(..1))
        };
        let other = question
            .other_order
            .as_deref()
            .filter(|other| self.tolerance.any_order && first_row(other) == first_row(block));
        self.tolerance.difference(other.unwrap_or(&question.answer), block)
    }

    /// How many questions of a random game come before one that a known mistake may spoil.
    pub fn safe_length(&self, lesson: &Lesson) -> usize {
        let is_picture =
            |it: &Situation| matches!(it, Start | Traps | WalkShown | PastTrap | Winner);
        let rules: BTreeSet<Rule> =
            self.wrong.iter().filter(|it| !is_picture(it)).map(|it| it.rule()).collect();
        let is_safe = |it: &Situation| {
            if is_picture(it) { !self.troubled.contains(it) } else { !rules.contains(&it.rule()) }
        };
        lesson
            .questions
            .iter()
            .take_while(|question| question.situations.iter().all(is_safe))
            .count()
    }

    pub fn expects_a_hang(&self, lesson: &Lesson) -> bool {
        self.hangs && lesson.situations().any(|situation| self.troubled.contains(&situation))
    }

    /// The mistake at the command `at`. Its blame is right once the lesson cannot be made simpler.
    pub fn mistake(&self, lesson: &Lesson, answers: Answers, at: usize) -> Mistake {
        Mistake::new(self.blame(lesson, &answers, at), lesson, answers, at)
    }

    fn blame(&self, lesson: &Lesson, answers: &Answers, at: usize) -> Situation {
        let Some(question) = lesson.questions.get(at) else {
            return if answers.trouble.is_some() { lesson.topic() } else { Echo };
        };
        let block = &answers.blocks[at];
        let (expected, actual) = self.difference(question, block);
        let (expected, actual) = (expected.first().copied(), actual.first().copied());
        let mover = |line: Option<&str>| {
            let line = line?.to_lowercase();
            line.strip_prefix("player")?.split_whitespace().next()?.parse::<u32>().ok()
        };
        let is_other_mover =
            mover(expected).zip(mover(actual)).is_some_and(|(right, wrong)| right != wrong);
        if answers.trouble_at(at).is_none() && expected.is_some_and(|line| line.starts_with('$')) {
            return Echo;
        } else if question
            .other_order
            .as_ref()
            .is_some_and(|other| self.tolerance.agrees(other, block))
        {
            return RowOrder;
        }
        // Of all that the command tests, only what the difference is about can be to blame.
        let is_about_turn =
            is_other_mover || (expected.is_some_and(is_about_turns) && !question.is(Verb::Show));
        let fits = |situation: &Situation| match situation {
            _ if situation.rule() == Rule::Turns => {
                is_about_turn || answers.trouble_at(at).is_some() && situation.is_special()
            }
            PastTrap => block.contains("armadilha"),
            Traps => {
                !question.is(Verb::Show) || expected.is_some_and(|line| line.starts_with("traps"))
            }
            _ => !is_other_mover,
        };
        let own = question.situations.iter().copied().filter(fits).max();
        let earlier = lesson
            .start(at)
            .specials()
            .into_iter()
            .rfind(|it| it.rule() != Rule::Turns || is_about_turn);
        own.filter(|own| own.is_special()).or(earlier).or(own).unwrap_or(Walk)
    }

    /// Takes `mistake` into account, and tells whether that explains anything new.
    pub fn learn(&mut self, Mistake { situation, lesson, answers, at, .. }: &Mistake) -> bool {
        let before = (self.wrong.len(), self.lasting.len());
        let end = Question { answer: "$end".into(), ..Question::default() };
        let (question, block) = (lesson.questions.get(*at).unwrap_or(&end), &answers.blocks[*at]);
        if *situation == RowOrder {
            return !std::mem::replace(&mut self.tolerance.any_order, true);
        }
        let (expected, actual) = self.difference(question, block);
        let trouble = answers.trouble_at(*at);
        let is_habit =
            trouble.is_none() && self.tolerance.learn(&expected, &actual, !situation.is_special());
        // A trap that is refused or not drawn at an edge of the track may not be there at all.
        let is_lost_trap =
            situation.rule() == Rule::Traps && !matches!(situation, Traps | UnsortedTraps);
        if !is_habit || is_lost_trap {
            self.wrong.insert(*situation);
            self.lasting.extend(
                (is_lost_trap || !question.situations.contains(situation)).then_some(situation),
            );
            self.troubled.extend(trouble.map(|_| situation));
            self.hangs |= matches!(trouble, Some(SolverError::Hangs(_)));
            // A piece that walks out of its trap was never held, so it cannot be freed either.
            self.wrong.extend((*situation == Stays && block.contains("andou")).then_some(Freed));
        }
        is_habit || before != (self.wrong.len(), self.lasting.len())
    }
}
