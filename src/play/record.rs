//! A game as its set-up and its steps, which is all that undo, the log and saves need.

use super::table::{Played, Step, Table};
use crate::game::{self, Game};

/// A copy of the table is kept after every so many steps, so that undo is quick in any game.
const STRIDE: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    table: Table,
    /// The table after 0, `STRIDE`, 2 × `STRIDE`... steps.
    copies: Vec<Table>,
    steps: Vec<Step>,
    /// The steps that were taken back, the next one to redo last.
    undone: Vec<Step>,
    /// In a guided game, how many steps set it up. Undo stops there.
    guided_from: Option<usize>,
}

impl Record {
    pub fn new(table: Table) -> Self {
        Self {
            copies: vec![table.clone()],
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
        &self.copies[0]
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
        self.copies.truncate(kept / STRIDE + 1);
        self.table = self.retrace(kept / STRIDE, &mut |_| {});
    }

    /// Takes the last step that was undone again, if there is one.
    pub fn redo(&mut self, listener: &mut impl FnMut(&Played)) {
        if let Some(step) = self.undone.pop() {
            self.push(step, listener).expect("the step was legal here before");
        }
    }

    /// Tells `listener` of every move that stands, from the first.
    pub fn retell(&self, listener: &mut impl FnMut(&Played)) {
        self.retrace(0, listener);
    }

    fn push(&mut self, step: Step, listener: &mut impl FnMut(&Played)) -> Result<(), game::Error> {
        self.table.take(step, listener)?;
        self.steps.push(step);
        if self.steps.len().is_multiple_of(STRIDE) {
            self.copies.push(self.table.clone());
        }
        Ok(())
    }

    fn retrace(&self, copy: usize, listener: &mut impl FnMut(&Played)) -> Table {
        let mut table = self.copies[copy].clone();
        for &step in &self.steps[copy * STRIDE..] {
            table.take(step, listener).expect("the step was legal here before");
        }
        table
    }
}
