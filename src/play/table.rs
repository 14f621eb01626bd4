//! A game together with its dice, its computer players and its players' names.

use std::collections::{BTreeMap, BTreeSet};

use crate::chance::Chance;
use crate::game::trap::{self, Board};
use crate::game::{self, Due, Event, Game, Move};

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
    Seed(u64),
    /// Hands a seat to the computer, or takes it back.
    Bot {
        seat: u8,
        on: bool,
    },
    /// Has the computer play the game out.
    Auto,
}

/// Why a step cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Rules(#[from] game::Error),
    #[error("games on this track are too long: nobody would win within {MOST_MOVES} moves")]
    Endless,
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
    /// A bot made the move in its own turn. The moves of `auto` do not count as that.
    pub by_bot: bool,
    pub events: &'a [Event],
}

/// Who rolled last, and from which square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LastRoll {
    pub seat: usize,
    pub from: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub game: Game,
    pub chance: Chance,
    /// By seat.
    pub names: BTreeMap<usize, String>,
    pub last_roll: Option<LastRoll>,
    /// What the latest move caused.
    events: Vec<Event>,
    bots: BTreeSet<usize>,
}

impl Table {
    pub fn new(game: Game, chance: Chance) -> Self {
        Self {
            game,
            chance,
            names: BTreeMap::new(),
            last_roll: None,
            events: Vec::new(),
            bots: BTreeSet::new(),
        }
    }

    pub fn is_bot(&self, seat: usize) -> bool {
        self.bots.contains(&seat)
    }

    pub fn set_name(&mut self, seat: usize, name: Option<&str>) {
        match name {
            Some(name) => self.names.insert(seat, name.into()),
            None => self.names.remove(&seat),
        };
    }

    /// Takes `step`, then the computer's replies, and tells `listener` of each move.
    pub fn take(
        &mut self,
        step: Step,
        listener: &mut impl FnMut(&Played),
    ) -> Result<(), PlayError> {
        // A race with no person in it may go on for ever. It is tried on a copy first, since a
        // refused step must change nothing.
        let may_leave_nobody = matches!(step, Step::Auto | Step::Bot { .. });
        if may_leave_nobody && self.game.is_race() {
            self.clone().take_within(MOST_MOVES, step, &mut |_| {})?;
        }
        self.take_within(usize::MAX, step, listener)
    }

    fn take_within(
        &mut self,
        most_replies: usize,
        step: Step,
        listener: &mut impl FnMut(&Played),
    ) -> Result<(), PlayError> {
        match step {
            Step::Seed(seed) => self.chance = Chance::new(seed),
            Step::Bot { .. } | Step::Auto if self.game.is_over() => {
                return Err(game::Error::Trap(trap::Error::Over).into());
            }
            Step::Bot { seat, on } => self.set_bot(seat.into(), on),
            Step::Auto => {}
            _ => self.play(step, false, listener)?,
        }

        let is_auto = step == Step::Auto;
        let mut replies = 0;
        while !self.game.is_over() && (is_auto || self.is_bot(self.game.turn())) {
            if replies == most_replies {
                return Err(PlayError::Endless);
            }
            replies += 1;
            self.play(self.computers_step(), !is_auto, listener)?;
        }
        Ok(())
    }

    fn set_bot(&mut self, seat: usize, on: bool) {
        if on {
            self.bots.insert(seat);
        } else {
            self.bots.remove(&seat);
        }
    }

    fn computers_step(&self) -> Step {
        match (&self.game, self.game.due()) {
            (Game::Race(race), Due::Choice) => Step::Typed(Move::Choose(race.leading_opponent())),
            (_, Due::Card) => Step::Draw,
            _ => Step::Roll,
        }
    }

    /// Makes the one move that `step` stands for.
    fn play(
        &mut self,
        step: Step,
        by_bot: bool,
        listener: &mut impl FnMut(&Played),
    ) -> Result<(), game::Error> {
        let seat = self.game.turn();
        let from = self.game.square(seat);

        // A refused move must change nothing. So it draws from a copy of the generator, and the
        // events of the last move stay until this one is made.
        let mut chance = self.chance.clone();
        let play = with_values(step, &self.game, &mut chance)?;
        let earlier_events = self.events.len();
        self.game.play(play, |event| self.events.push(event))?;
        self.events.drain(..earlier_events);
        self.chance = chance;

        if play.is_a_roll() {
            self.last_roll = Some(LastRoll { seat, from });
        }
        let by_chance = !matches!(step, Step::Typed(_));
        listener(&Played { table: self, seat, play, by_chance, by_bot, events: &self.events });
        Ok(())
    }
}

/// The move that `step` stands for, with the values that it leaves to chance.
fn with_values(step: Step, game: &Game, chance: &mut Chance) -> Result<Move, game::Error> {
    match (step, game) {
        (Step::Typed(play), _) => Ok(play),
        (Step::Roll, Game::Trap(_)) => Ok(Move::Roll(chance.d20())),
        (Step::Roll, Game::Race(race)) => {
            Ok(Move::Dice(chance.dice(race.track(), race.mover().kind)))
        }
        (Step::Draw, Game::Race(race)) => Ok(Move::Draw(chance.card(race.mover().kind))),
        (Step::AddTrap, Game::Trap(board)) => Ok(Move::AddTrap(free_square(board, chance))),
        _ => Err(game::Error::OtherGame),
    }
}

/// A square for a trap. If none is free, one that the rules will refuse or ignore.
fn free_square(board: &Board, chance: &mut Chance) -> u32 {
    let squares = board.finish() as usize - 1;
    if board.traps().len() >= squares {
        return 1;
    }
    let taken = BTreeSet::from_iter(board.traps());
    loop {
        let square = chance.below(squares) as u32 + 1;
        if !taken.contains(&square) {
            return square;
        }
    }
}
