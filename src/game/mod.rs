//! The rules of both games.
//!
//! Nothing here reads, prints or rolls. A game takes each die and card as a value, and reports
//! what follows as events. A refused move leaves the game as it was.

pub mod race;
pub mod trap;

use race::{Colour, Dice, Kind, Race};
use trap::Board;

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
    Roll(u32),
    Dice(Dice),
    Draw(Kind),
    Choose(Colour),
    Goto(u32),
}

/// Something that a move of either game causes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Trap(trap::Event),
    Race(race::Event),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Error {
    Trap(#[from] trap::Error),
    Race(#[from] race::Error),
    OtherGame,
    /// The computer would have to play on and on.
    Endless,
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

    pub(crate) fn square(&self, seat: usize) -> u32 {
        match self {
            Self::Trap(board) => board.players()[seat].pos(),
            Self::Race(race) => race.player(seat).square.into(),
        }
    }

    /// How many times a player has rolled.
    pub(crate) fn plays(&self, seat: usize) -> u64 {
        match self {
            Self::Trap(board) => {
                board.round() - u64::from(seat >= board.turn() + usize::from(self.is_over()))
            }
            Self::Race(race) => race.player(seat).plays,
        }
    }

    /// The seats, furthest first and ties in seat order. A winner leads whoever shares the square.
    pub(crate) fn standings(&self) -> Vec<usize> {
        let mut seats: Vec<usize> = (0..self.seats()).collect();
        let won = |seat| self.is_over() && seat == self.turn();
        seats.sort_by_key(|&seat| std::cmp::Reverse((self.square(seat), won(seat))));
        seats
    }

    pub(crate) fn play(&mut self, play: Move, mut sink: impl FnMut(Event)) -> Result<(), Error> {
        match self {
            Self::Trap(board) => match play {
                Move::AddTrap(square) => board.add_trap(square)?,
                Move::Roll(value) => board.roll(value, |event| sink(Event::Trap(event)))?,
                _ => return Err(Error::OtherGame),
            },
            Self::Race(race) => {
                let sink = |event| sink(Event::Race(event));
                match play {
                    Move::Dice(dice) => race.roll(dice, sink)?,
                    Move::Draw(kind) => race.draw(kind, sink)?,
                    Move::Choose(colour) => race.choose(colour, sink)?,
                    Move::Goto(square) => race.goto(square, sink)?,
                    _ => return Err(Error::OtherGame),
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plays_and_rounds_are_counted_and_a_winner_leads_whoever_shares_the_square() {
        let mut game = Game::Trap(Board::new(3, 5).unwrap());
        for (roll, round, plays, standings) in [
            (1, 1, [1, 0, 0], [0, 1, 2]),
            (1, 1, [1, 1, 0], [0, 1, 2]),
            (4, 2, [1, 1, 1], [2, 0, 1]),
            (4, 2, [2, 1, 1], [0, 2, 1]),
            (5, 2, [2, 2, 1], [1, 0, 2]),
        ] {
            game.play(Move::Roll(roll), |_| {}).unwrap();
            assert_eq!((game.round(), [0, 1, 2].map(|seat| game.plays(seat))), (round, plays));
            assert_eq!(game.standings(), standings);
        }
    }
}
