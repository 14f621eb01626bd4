//! A game as its set-up and its steps, which is all that undo, the log and saves need.

use super::table::{PlayError, Played, Step, Table};
use crate::game::{Game, Move};

/// Undo replays the game from a copy of the table. One is taken after every so many steps, so that
/// undo is quick in a game of any length.
const STEPS_BETWEEN_CHECKPOINTS: usize = 1024;

/// Only the start and the latest checkpoints are kept, since a table with many traps is large.
const MOST_CHECKPOINTS: usize = 64;

/// A script that only looks at a game would otherwise fill the memory.
const MOST_ASIDES: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    table: Table,
    /// The first is the start of the game.
    checkpoints: Vec<Checkpoint>,
    steps: Vec<Step>,
    /// The steps that were taken back, the next one to redo last.
    undone: Vec<Step>,
    /// In a guided game, how many steps set it up. Undo stops there.
    guided_from: Option<usize>,
    asides: Vec<Aside>,
}

/// A command that is part of what happened, although it changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Aside {
    /// How many steps came before it.
    steps: usize,
    command: String,
}

/// One entry of [`Record::happenings`].
pub enum Happening<'a> {
    Move(Move),
    Aside(&'a str),
}

/// The table as it was after so many steps.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Checkpoint {
    steps: usize,
    table: Table,
}

impl Record {
    pub fn new(table: Table) -> Self {
        Self {
            checkpoints: vec![Checkpoint { steps: 0, table: table.clone() }],
            table,
            steps: Vec::new(),
            undone: Vec::new(),
            guided_from: None,
            asides: Vec::new(),
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn game(&self) -> &Game {
        &self.table.game
    }

    /// The table as `init` left it.
    pub fn start(&self) -> &Table {
        &self.checkpoints[0].table
    }

    /// Names a seat, or takes its name away. A name is no step: it holds for the whole game.
    pub fn set_name(&mut self, seat: usize, name: Option<&str>) {
        self.table.set_name(seat, name);
        for checkpoint in &mut self.checkpoints {
            checkpoint.table.set_name(seat, name);
        }
    }

    /// Makes this a guided game, with the steps so far as its set-up.
    pub fn make_guided(&mut self) {
        self.guided_from = Some(self.steps.len());
    }

    pub fn is_guided(&self) -> bool {
        self.guided_from.is_some()
    }

    /// The steps that placed the traps and seated the bots of a guided game.
    pub fn set_up_steps(&self) -> &[Step] {
        &self.steps[..self.guided_from.unwrap_or(0)]
    }

    /// The steps after the set-up, which can be undone.
    pub fn play_steps(&self) -> &[Step] {
        &self.steps[self.guided_from.unwrap_or(0)..]
    }

    pub fn redoable_steps(&self) -> usize {
        self.undone.len()
    }

    /// Whether a person has made a move, or anybody has rolled.
    pub fn has_move(&self) -> bool {
        let game = self.game();
        self.play_steps().iter().any(|step| !matches!(step, Step::Seed(_) | Step::Bot { .. }))
            || (0..game.seats()).any(|seat| game.square(seat) > 0)
    }

    /// Takes a new step, and tells `listener` of each move in it.
    pub fn take(
        &mut self,
        step: Step,
        listener: &mut impl FnMut(&Played),
    ) -> Result<(), PlayError> {
        self.push(step, listener)?;
        if !self.undone.is_empty() {
            self.undone.clear();
            self.asides.retain(|aside| aside.steps < self.steps.len());
        }
        Ok(())
    }

    /// Notes a `show`, or a move that the rules have refused.
    pub fn add_aside(&mut self, command: String) {
        if self.asides.len() < MOST_ASIDES {
            let steps = self.steps.len();
            let place = self.asides.partition_point(|aside| aside.steps <= steps);
            self.asides.insert(place, Aside { steps, command });
        }
    }

    /// The moves that stand, with the asides in their places between them.
    pub fn happenings(&self) -> Vec<Happening<'_>> {
        let mut happenings = Vec::new();
        let mut asides = self.asides.iter().peekable();
        let mut table = self.start().clone();
        for taken in 0..=self.steps.len() {
            while let Some(aside) = asides.next_if(|aside| aside.steps == taken) {
                happenings.push(Happening::Aside(&aside.command));
            }
            if let Some(&step) = self.steps.get(taken) {
                let mut note = |played: &Played| happenings.push(Happening::Move(played.play));
                table.take(step, &mut note).expect("the step was legal here before");
            }
        }
        happenings
    }

    /// Whether `other` has the same start and the same steps.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.start() == other.start() && self.steps == other.steps
    }

    /// Takes back the last `count` steps, which must exist.
    pub fn undo(&mut self, count: usize) {
        let kept = self.steps.len() - count;
        self.undone.extend(self.steps.drain(kept..).rev());
        self.checkpoints.retain(|checkpoint| checkpoint.steps <= kept);

        let latest = self.checkpoints.last().expect("the start is always kept");
        self.table = latest.table.clone();
        for step in self.steps.split_off(latest.steps) {
            self.push(step, &mut |_| {}).expect("the step was legal here before");
        }
    }

    /// Takes the last step that was undone again, if there is one.
    pub fn redo(&mut self, listener: &mut impl FnMut(&Played)) {
        if let Some(step) = self.undone.pop() {
            self.push(step, listener).expect("the step was legal here before");
        }
    }

    /// Tells `listener` of every move that stands, from the first.
    pub fn replay(&self, listener: &mut impl FnMut(&Played)) {
        let mut table = self.start().clone();
        for &step in &self.steps {
            table.take(step, listener).expect("the step was legal here before");
        }
    }

    fn push(&mut self, step: Step, listener: &mut impl FnMut(&Played)) -> Result<(), PlayError> {
        self.table.take(step, listener)?;
        self.steps.push(step);
        if self.steps.len().is_multiple_of(STEPS_BETWEEN_CHECKPOINTS) {
            self.add_checkpoint();
        }
        Ok(())
    }

    fn add_checkpoint(&mut self) {
        self.checkpoints.push(Checkpoint { steps: self.steps.len(), table: self.table.clone() });
        if self.checkpoints.len() > MOST_CHECKPOINTS {
            self.checkpoints.remove(1);
        }
    }
}
