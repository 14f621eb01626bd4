//! All that the two editions of the trap game differ in.

use super::Error;

/// How many traps a finished board of the original edition has.
pub(crate) const TRAPS: usize = 3;

/// One of the two statements that the course has published.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edition {
    Original,
    Of2026,
}

impl Edition {
    pub fn terms(self) -> &'static Terms {
        match self {
            Self::Original => &ORIGINAL,
            Self::Of2026 => &OF_2026,
        }
    }

    /// The refusal of a trap that is not on a track of `size` squares.
    pub fn trap_off_the_track(self, size: u32) -> Error {
        match self {
            Self::Original => Error::OffTrack(size),
            Self::Of2026 => Error::InvalidTrapPosition,
        }
    }

    /// A second trap on `square` is refused by the original edition, and ignored by the other.
    pub fn repeated_trap(self, square: u32) -> Result<(), Error> {
        match self {
            Self::Original => Err(Error::RepeatedTrap(square)),
            Self::Of2026 => Ok(()),
        }
    }

    /// The refusal of a roll after the win. Only the original edition still looks at the `value`.
    pub fn roll_after_the_win(self, value: u32) -> Error {
        match self {
            Self::Original => self.terms().roll.check(value).err().unwrap_or(Error::Over),
            Self::Of2026 => Error::Over,
        }
    }
}

/// The order of the players' rows in `show`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowOrder {
    ByLabel,
    NextFirst,
}

/// The numbers that the editions disagree on.
pub(crate) struct Terms {
    pub players: Limits,
    pub squares: Limits,
    pub roll: Limits,
    /// How far past the last square the finish lies. Traps go on the squares before the finish.
    pub finish_past_last: u32,
    /// How many traps a track takes, if there is a limit.
    pub most_traps: Option<usize>,
    pub row_order: RowOrder,
}

const ORIGINAL: Terms = Terms {
    players: Limits { least: 2, most: 99, too_low: Error::Players, too_high: Error::Players },
    squares: Limits { least: 3, most: 100_000, too_low: Error::Size, too_high: Error::Size },
    roll: Limits { least: 1, most: 20, too_low: Error::Die, too_high: Error::Die },
    finish_past_last: 1,
    most_traps: Some(TRAPS),
    row_order: RowOrder::ByLabel,
};

const OF_2026: Terms = Terms {
    players: Limits {
        least: 1,
        most: 99,
        too_low: Error::InvalidPlayerCount,
        too_high: Error::TooLarge,
    },
    squares: Limits {
        least: 1,
        most: 100_000,
        too_low: Error::InvalidBoardSize,
        too_high: Error::TooLarge,
    },
    roll: Limits {
        least: 1,
        most: i32::MAX as u32,
        too_low: Error::InvalidRoll,
        too_high: Error::InvalidRoll,
    },
    finish_past_last: 0,
    most_traps: None,
    row_order: RowOrder::NextFirst,
};

/// The values that a number may have, and the errors for those that it may not.
pub(crate) struct Limits {
    pub least: u32,
    pub most: u32,
    too_low: Error,
    too_high: Error,
}

impl Limits {
    pub fn check(&self, value: u32) -> Result<(), Error> {
        if value < self.least {
            Err(self.too_low)
        } else if value > self.most {
            Err(self.too_high)
        } else {
            Ok(())
        }
    }
}
