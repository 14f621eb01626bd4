//! A game as its set-up and its steps, which is all that undo, the log and saves need.

use super::table::{Played, Step, Table};
use crate::game::{self, Game};

/// A copy of the table is kept after every so many steps, so that undo is quick in any game.
const STRIDE: usize = 1024;

/// Only so many of the latest copies are kept, since a table with many traps is large.
const COPIES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    table: Table,
    /// Earlier tables, each with the number of steps before it. The first is the start.
    copies: Vec<(usize, Table)>,
    steps: Vec<Step>,
    /// The steps that were taken back, the next one to redo last.
    undone: Vec<Step>,
    /// In a guided game, how many steps set it up. Undo stops there.
    guided_from: Option<usize>,
}

impl Record {
    pub fn new(table: Table) -> Self {
        Self {
            copies: vec![(0, table.clone())],
            table,
            steps: Vec::new(),
            undone: Vec::new(),
            guided_from: None,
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
        &self.copies[0].1
    }

    /// Names a seat, or takes its name away. A name is no step: it holds for the whole game.
    pub fn name(&mut self, seat: usize, name: Option<&str>) {
        for table in self.copies.iter_mut().map(|copy| &mut copy.1).chain([&mut self.table]) {
            table.names.remove(&seat);
            table.names.extend(name.map(|name| (seat, name.into())));
        }
    }

    /// Makes this a guided game, with the steps so far as its set-up.
    pub fn guide(&mut self) {
        self.guided_from = Some(self.steps.len());
    }

    pub fn is_guided(&self) -> bool {
        self.guided_from.is_some()
    }

    /// The steps that set a guided game up, and the steps of play.
    pub fn steps(&self) -> (&[Step], &[Step]) {
        self.steps.split_at(self.guided_from.unwrap_or(0))
    }

    pub fn redoable(&self) -> usize {
        self.undone.len()
    }

    /// Whether a person has made a move, or anybody has rolled.
    pub fn has_move(&self) -> bool {
        let is_move = |step: &Step| !matches!(step, Step::Seed(_) | Step::Bot { .. });
        self.steps().1.iter().any(is_move)
            || (0..self.game().seats()).any(|seat| self.game().square(seat) > 0)
    }

    pub fn take(
        &mut self,
        step: Step,
        listener: &mut impl FnMut(&Played),
    ) -> Result<(), game::Error> {
        self.push(step, listener)?;
        self.undone.clear();
        Ok(())
    }

    /// Takes back the last `count` steps, which must exist.
    pub fn undo(&mut self, count: usize) {
        let kept = self.steps.len() - count;
        self.undone.extend(self.steps.drain(kept..).rev());
        self.copies.retain(|copy| copy.0 <= kept);
        let (before, table) = self.copies[self.copies.len() - 1].clone();
        self.table = table;
        for step in self.steps.split_off(before) {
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
    pub fn retell(&self, listener: &mut impl FnMut(&Played)) {
        let mut table = self.start().clone();
        for &step in &self.steps {
            table.take(step, listener).expect("the step was legal here before");
        }
    }

    fn push(&mut self, step: Step, listener: &mut impl FnMut(&Played)) -> Result<(), game::Error> {
        self.table.take(step, listener)?;
        self.steps.push(step);
        if self.steps.len().is_multiple_of(STRIDE) {
            self.copies.push((self.steps.len(), self.table.clone()));
            if self.copies.len() > COPIES {
                self.copies.remove(1);
            }
        }
        Ok(())
    }
}
