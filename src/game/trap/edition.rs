use std::ops::RangeInclusive;

use super::{Error, TRAPS};

/// One of the two statements that the course has published.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edition {
    Original,
    Of2026,
}

/// The order of the players' rows in `show`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rows {
    ByLabel,
    NextFirst,
}

/// All that the editions disagree on.
pub(crate) struct Terms {
    pub players: Limit,
    pub squares: Limit,
    pub roll: Limit,
    /// How far past the last square the finish lies. Traps go on the squares before it.
    pub finish_past_last: u32,
    /// How many traps a track takes. Without a limit, a repeated trap is no fault either.
    pub most_traps: Option<usize>,
    pub rows: Rows,
}

/// The values that a number may have, and the refusals of those below and above.
pub(crate) struct Limit(pub RangeInclusive<u32>, Error, Error);

impl Limit {
    pub fn check(&self, value: u32) -> Result<(), Error> {
        match value {
            _ if value < *self.0.start() => Err(self.1),
            _ if value > *self.0.end() => Err(self.2),
            _ => Ok(()),
        }
    }
}

impl Edition {
    pub fn terms(self) -> &'static Terms {
        match self {
            Self::Original => &Terms {
                players: Limit(2..=99, Error::Players, Error::Players),
                squares: Limit(3..=100_000, Error::Size, Error::Size),
                roll: Limit(1..=20, Error::Die, Error::Die),
                finish_past_last: 1,
                most_traps: Some(TRAPS),
                rows: Rows::ByLabel,
            },
            Self::Of2026 => &Terms {
                players: Limit(1..=99, Error::InvalidPlayerCount, Error::TooLarge),
                squares: Limit(1..=100_000, Error::InvalidBoardSize, Error::TooLarge),
                roll: Limit(1..=i32::MAX as u32, Error::InvalidRoll, Error::InvalidRoll),
                finish_past_last: 0,
                most_traps: None,
                rows: Rows::NextFirst,
            },
        }
    }
}
