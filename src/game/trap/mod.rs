//! The trap game: roll a D20 along a track with three traps, and be the first to leave its end.

mod board;
mod edition;
mod player;

pub use board::Board;
pub(crate) use edition::{Edition, Rows};
pub use player::Player;

/// How many traps a finished board of the original edition has.
pub(crate) const TRAPS: usize = 3;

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
    /// The piece got to the finish.
    Won,
}

/// Why the trap game refuses something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Too few or too many players.
    Players,
    /// Too few or too many squares.
    Size,
    /// A value that the die does not have.
    Die,
    /// A trap off a track that has this many squares.
    OffTrack(u32),
    /// A second trap on this square.
    RepeatedTrap(u32),
    /// A fourth trap.
    TooManyTraps,
    /// A move after the win.
    Over,
    /// No players, in the 2026 edition.
    InvalidPlayerCount,
    /// No squares, in the 2026 edition.
    InvalidBoardSize,
    /// A trap that is not between the start and the last square, in the 2026 edition.
    InvalidTrapPosition,
    /// A roll below 1, in the 2026 edition.
    InvalidRoll,
    /// Too many players or squares, in the 2026 edition.
    TooLarge,
}
