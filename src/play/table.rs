//! A game together with its dice, its computer players and its players' names.

use std::collections::{BTreeMap, BTreeSet};

use smallvec::SmallVec;

use crate::chance::Chance;
use crate::game::trap::{self, Board};
use crate::game::{Due, Error, Event, Game, Move};

/// The computer gives up a race that it has not played out in this many moves.
pub const MOST_MOVES: usize = 50_000;

/// One thing that a person does to a game. A game is its set-up and a list of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A move with its values typed out.
    Typed(Move),
    /// `addTrap`, `roll` and `draw`, with the value left to chance.
    AddTrap,
    Roll,
    Draw,
    /// The seed's bytes. A `u64` would pad every step of a long game from 12 bytes to 16.
    Seed([u8; 8]),
    Bot {
        seat: u8,
        on: bool,
    },
    Auto,
}

/// A move that was made, and what it caused.
#[derive(Clone, Copy)]
pub struct Played<'a> {
    /// The table after the move.
    pub table: &'a Table,
    pub seat: usize,
    pub play: Move,
    /// Chance supplied the move's value.
    pub by_chance: bool,
    /// A bot made the move in its own turn, which `auto` does not count as.
    pub by_bot: bool,
    pub events: &'a [Event],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub game: Game,
    pub chance: Chance,
    /// By seat.
    pub names: BTreeMap<usize, String>,
    /// Who rolled last, and from which square.
    pub last_roll: Option<(usize, u32)>,
    bots: BTreeSet<usize>,
}

impl Table {
    pub fn new(game: Game, chance: Chance) -> Self {
        Self { game, chance, names: BTreeMap::new(), last_roll: None, bots: BTreeSet::new() }
    }

    pub fn is_bot(&self, seat: usize) -> bool {
        self.bots.contains(&seat)
    }

    /// Takes `step`, then the computer's replies, and tells `listener` of each move.
    pub fn take(&mut self, step: Step, listener: &mut impl FnMut(&Played)) -> Result<(), Error> {
        // Only a race with no person in it can go on for ever. A refusal must come before any move.
        if matches!((step, &self.game), (Step::Auto | Step::Bot { .. }, Game::Race(_))) {
            self.clone().take_within(MOST_MOVES, step, &mut |_| {})?;
        }
        self.take_within(usize::MAX, step, listener)
    }

    fn take_within(
        &mut self,
        mut moves: usize,
        step: Step,
        listener: &mut impl FnMut(&Played),
    ) -> Result<(), Error> {
        match step {
            Step::Seed(seed) => self.chance = Chance::new(u64::from_le_bytes(seed)),
            Step::Bot { .. } | Step::Auto if self.game.is_over() => {
                return Err(trap::Error::Over.into());
            }
            Step::Bot { seat, on: true } => _ = self.bots.insert(seat.into()),
            Step::Bot { seat, on: false } => _ = self.bots.remove(&seat.into()),
            Step::Auto => {}
            _ => self.play(step, false, listener)?,
        }
        while !self.game.is_over() && (step == Step::Auto || self.is_bot(self.game.turn())) {
            moves = moves.checked_sub(1).ok_or(Error::Endless)?;
            self.play(self.bot_step(), step != Step::Auto, listener)?;
        }
        Ok(())
    }

    fn bot_step(&self) -> Step {
        match (&self.game, self.game.due()) {
            (Game::Race(race), Due::Choice) => Step::Typed(Move::Choose(race.leading_opponent())),
            (_, Due::Card) => Step::Draw,
            _ => Step::Roll,
        }
    }

    fn play(
        &mut self,
        step: Step,
        by_bot: bool,
        listener: &mut impl FnMut(&Played),
    ) -> Result<(), Error> {
        // A refused move must not move the generator on.
        let mut chance = self.chance.clone();
        let play = match (step, &self.game) {
            (Step::Typed(play), _) => play,
            (Step::Roll, Game::Trap(_)) => Move::Roll(chance.d20().value()),
            (Step::Roll, Game::Race(race)) => {
                Move::Dice(chance.dice(race.track(), race.mover().kind))
            }
            (Step::Draw, Game::Race(race)) => Move::Draw(chance.card(race.mover().kind)),
            (Step::AddTrap, Game::Trap(board)) => Move::AddTrap(free_square(board, &mut chance)),
            _ => return Err(Error::OtherGame),
        };
        let (seat, mut events) = (self.game.turn(), SmallVec::<[Event; 8]>::new());
        let from = self.game.square(seat);
        self.game.play(play, |event| events.push(event))?;
        self.chance = chance;
        if matches!(play, Move::Roll(_) | Move::Dice(_) | Move::Goto(_)) {
            self.last_roll = Some((seat, from));
        }
        let by_chance = step != Step::Typed(play);
        listener(&Played { table: self, seat, play, by_chance, by_bot, events: &events });
        Ok(())
    }
}

/// A square for a trap. If none is free, one that the rules will refuse or ignore.
fn free_square(board: &Board, chance: &mut Chance) -> u32 {
    let (squares, traps) = (board.finish() as usize - 1, board.traps());
    if traps.len() >= squares {
        return 1;
    }
    let taken = BTreeSet::from_iter(traps);
    loop {
        let square = chance.below(squares) as u32 + 1;
        if !taken.contains(&square) {
            return square;
        }
    }
}
