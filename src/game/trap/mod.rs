//! The trap game: roll a D20 along a track with three traps, and be the first to leave its end.

mod board;
mod player;

use std::ops::RangeInclusive;

pub use board::Board;
pub use player::Player;

/// How many traps a finished board has.
pub(crate) const TRAPS: usize = 3;

pub(crate) const PLAYERS: RangeInclusive<u32> = 2..=99;
pub(crate) const SIZES: RangeInclusive<u32> = 3..=100_000;

/// What a twenty-sided die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct D20(u8);

impl D20 {
    pub(crate) const FACES: [Self; 20] = {
        let mut faces = [Self(1); 20];
        let mut index = 0;
        while index < faces.len() {
            faces[index].0 += index as u8;
            index += 1;
        }
        faces
    };

    /// Checks that `value` is 1 to 20.
    pub fn new(value: u32) -> Result<Self, Error> {
        match value {
            1..=20 => Ok(Self(value as u8)),
            _ => Err(Error::Die),
        }
    }

    /// The number on the die.
    pub fn value(self) -> u32 {
        self.0.into()
    }
}

/// What happens to the player who rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The piece moved to this square.
    Walked(u32),
    /// The piece ended its move on a trap.
    Trapped,
    /// An odd roll left the piece in its trap.
    StillTrapped,
    /// An even roll opened the trap.
    Freed,
    /// The piece went past the last square.
    Won,
}

/// Why the trap game refuses something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Too few or too many players.
    #[error("the trap game takes 2 to 99 players")]
    Players,
    /// Too few or too many squares.
    #[error("the track takes 3 to 100000 squares")]
    Size,
    /// A value that the die does not have.
    #[error("the roll is out of range: a D20 shows 1 to 20")]
    Die,
    /// A trap off a track that has this many squares.
    #[error("the trap is off the track: use a square from 1 to {0}")]
    OffTrack(u32),
    /// A second trap on this square.
    #[error("square {0} already has a trap; pick another square")]
    RepeatedTrap(u32),
    /// A fourth trap.
    #[error("the track already has its three traps; `roll` plays on")]
    TooManyTraps,
    /// A move after the win.
    #[error("game is over")]
    Over,
}
