//! A game together with its dice and its computer players.

use crate::chance::Chance;
use crate::game::trap::TRAPS;
use crate::game::{self, Due, Event, Game, Move};

/// A move that was made, and what it caused.
pub struct Played<'a> {
    /// The game after the move.
    pub game: &'a Game,
    pub seat: usize,
    pub play: Move,
    /// Chance supplied the move's value.
    pub by_chance: bool,
    pub events: &'a [Event],
}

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub game: Game,
    pub chance: Chance,
    /// A bit for each seat that the computer plays.
    bots: u128,
}

impl Table {
    pub fn new(game: Game, chance: Chance) -> Self {
        Self { game, chance, bots: 0 }
    }

    pub fn is_bot(&self, seat: usize) -> bool {
        self.bots >> seat & 1 == 1
    }

    /// Takes `step`, then the computer's replies, and tells `listener` of each move.
    pub fn take(
        &mut self,
        step: Step,
        listener: &mut impl FnMut(&Played),
    ) -> Result<(), game::Error> {
        match step {
            Step::Seed(seed) => self.chance = Chance::new(u64::from_le_bytes(seed)),
            Step::Bot { .. } | Step::Auto if self.game.is_over() => {
                return Err(game::trap::Error::Over.into());
            }
            Step::Bot { seat, on } => self.bots = self.bots & !(1 << seat) | u128::from(on) << seat,
            Step::Auto => {}
            _ => self.play(step, listener)?,
        }
        while !self.game.is_over() && (step == Step::Auto || self.is_bot(self.game.turn())) {
            self.play(self.bot_step(), listener)?;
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

    fn play(&mut self, step: Step, listener: &mut impl FnMut(&Played)) -> Result<(), game::Error> {
        // A refused move must not move the generator on.
        let mut chance = self.chance.clone();
        let play = match (step, &self.game) {
            (Step::Typed(play), _) => play,
            (Step::Roll, Game::Trap(_)) => Move::D20(chance.d20()),
            (Step::Roll, Game::Race(race)) => {
                Move::Dice(chance.dice(race.track(), race.mover().kind))
            }
            (Step::Draw, Game::Race(race)) => Move::Draw(chance.card(race.mover().kind)),
            (Step::AddTrap, Game::Trap(board)) => Move::AddTrap(loop {
                let square = chance.below(board.size() as usize) as u32 + 1;
                if board.traps().len() == TRAPS || !board.traps().contains(&square) {
                    break square;
                }
            }),
            _ => return Err(game::Error::OtherGame),
        };
        let (seat, mut events) = (self.game.turn(), Vec::new());
        self.game.play(play, &mut events)?;
        self.chance = chance;
        listener(&Played {
            game: &self.game,
            seat,
            play,
            by_chance: step != Step::Typed(play),
            events: &events,
        });
        Ok(())
    }
}
