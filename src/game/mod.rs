//! The rules of both games.
//!
//! Nothing here reads, prints or rolls. A game takes each die and card as a value, and reports
//! what follows as events. A refused move leaves the game as it was.
//!
//! [`Board`] and [`Player`] are the classes of the trap game's statement. [`PlayerKind`] is the
//! inheritance that the race's statement asks for.
//!
//! This folder uses nothing else of the crate, so it could be published alone.

pub mod race;
#[cfg(test)]
mod tests;
pub mod trap;

use std::cmp::Reverse;

pub use race::PlayerKind;
pub use trap::{Board, Player};

use race::{Colour, Dice, Kind, Race};

/// Either game. Players are known by their seat: 0 moves first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Game {
    /// The D20 track with traps.
    Trap(Board),
    /// The 40-square game.
    Race(Race),
}

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Due {
    /// A roll of the dice.
    Roll,
    /// The surprise card.
    Card,
    /// The choice of who goes back to the start.
    Choice,
    /// Nothing, because somebody has won.
    Nothing,
}

/// A move of either game, with every value known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    AddTrap(u32),
    /// A roll of the trap game's one die.
    Roll(u32),
    /// A roll in a race.
    Dice(Dice),
    Draw(Kind),
    Choose(Colour),
    Goto(u32),
}

impl Move {
    /// Whether it starts a play, as a card or a choice does not.
    pub(crate) fn is_a_roll(self) -> bool {
        matches!(self, Self::Roll(_) | Self::Dice(_) | Self::Goto(_))
    }
}

/// Something that a move of either game causes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Trap(trap::Event),
    Race(race::Event),
}

/// Why either game refuses a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Error {
    #[error(transparent)]
    Trap(#[from] trap::Error),
    #[error(transparent)]
    Race(#[from] race::Error),
    #[error("that move belongs to the other game; `rules` explains this one")]
    OtherGame,
}

impl Error {
    pub(crate) fn is_game_over(&self) -> bool {
        matches!(self, Self::Trap(trap::Error::Over) | Self::Race(race::Error::Over))
    }
}

impl Game {
    /// How many players there are.
    pub fn seats(&self) -> usize {
        match self {
            Self::Trap(board) => board.players().len(),
            Self::Race(race) => race.players().len(),
        }
    }

    /// The seat of the player to move or, once the game is over, of the winner.
    pub fn turn(&self) -> usize {
        match self {
            Self::Trap(board) => board.turn(),
            Self::Race(race) => race.turn(),
        }
    }

    /// What the game waits for.
    pub fn due(&self) -> Due {
        match self {
            Self::Trap(board) if board.is_running() => Due::Roll,
            Self::Trap(_) => Due::Nothing,
            Self::Race(race) => race.due(),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.due() == Due::Nothing
    }

    pub(crate) fn is_race(&self) -> bool {
        matches!(self, Self::Race(_))
    }

    pub(crate) fn has_won(&self, seat: usize) -> bool {
        self.is_over() && seat == self.turn()
    }

    /// Every seat but the mover's.
    pub(crate) fn opponents(&self) -> impl Iterator<Item = usize> {
        (0..self.seats()).filter(|&seat| seat != self.turn())
    }

    pub(crate) fn round(&self) -> u64 {
        match self {
            Self::Trap(board) => board.round(),
            Self::Race(race) => race.round(),
        }
    }

    pub(crate) fn last_square(&self) -> u32 {
        match self {
            Self::Trap(board) => board.size(),
            Self::Race(race) => race.track().finish().into(),
        }
    }

    /// The first square that wins. In the original trap game it lies past the last square.
    pub(crate) fn finish(&self) -> u32 {
        match self {
            Self::Trap(board) => board.finish(),
            Self::Race(race) => race.track().finish().into(),
        }
    }

    pub(crate) fn square(&self, seat: usize) -> u32 {
        match self {
            Self::Trap(board) => board.players()[seat].pos(),
            Self::Race(race) => race.player(seat).square.into(),
        }
    }

    /// How many times a player has rolled.
    pub(crate) fn plays(&self, seat: usize) -> u64 {
        match self {
            Self::Trap(board) => board.plays(seat),
            Self::Race(race) => race.player(seat).plays,
        }
    }

    /// The seats, furthest first and ties in seat order. A winner leads whoever shares the square.
    pub(crate) fn standings(&self) -> Vec<usize> {
        let mut seats: Vec<usize> = (0..self.seats()).collect();
        seats.sort_by_key(|&seat| Reverse((self.square(seat), self.has_won(seat))));
        seats
    }

    /// The numbers of the squares that do something, in order.
    pub(crate) fn special_squares(&self) -> Vec<u32> {
        let mut squares = match self {
            Self::Trap(board) => board.traps().to_vec(),
            Self::Race(race) => {
                let track = race.track();
                track.sorts().flat_map(|sort| track.numbers(sort)).map(u32::from).collect()
            }
        };
        squares.sort_unstable();
        squares.dedup();
        squares
    }

    /// The same position, on a board whose square of this `number` does nothing.
    pub(crate) fn with_plain_square(&self, number: u32) -> Self {
        match self {
            Self::Trap(board) => Self::Trap(board.without_trap(number)),
            Self::Race(race) => Self::Race(race.with_plain_square(number as u8)),
        }
    }

    /// Makes a move, and tells `sink` what happens.
    pub(crate) fn play(&mut self, play: Move, mut sink: impl FnMut(Event)) -> Result<(), Error> {
        match self {
            Self::Trap(board) => play_trap_game(board, play, |event| sink(Event::Trap(event))),
            Self::Race(race) => play_race(race, play, |event| sink(Event::Race(event))),
        }
    }
}

fn play_trap_game(
    board: &mut Board,
    play: Move,
    sink: impl FnMut(trap::Event),
) -> Result<(), Error> {
    match play {
        Move::AddTrap(square) => Ok(board.add_trap(square)?),
        Move::Roll(value) => Ok(board.roll(value, sink)?),
        _ => Err(Error::OtherGame),
    }
}

fn play_race(race: &mut Race, play: Move, sink: impl FnMut(race::Event)) -> Result<(), Error> {
    match play {
        Move::Dice(dice) => Ok(race.roll(dice, sink)?),
        Move::Draw(kind) => Ok(race.draw(kind, sink)?),
        Move::Choose(colour) => Ok(race.choose(colour, sink)?),
        Move::Goto(square) => Ok(race.goto(square, sink)?),
        _ => Err(Error::OtherGame),
    }
}
