use super::Error;

/// What two six-sided dice show. On a track of one die, the second shows 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dice(u8, u8);

impl Dice {
    /// Checks that each die is 1 to 6.
    pub fn new(first: u32, second: u32) -> Result<Self, Error> {
        match (first, second) {
            (1..=6, 1..=6) => Ok(Self(first as u8, second as u8)),
            _ => Err(Error::Die),
        }
    }

    /// The roll of a track that is played with one die.
    pub(crate) fn one(die: u32) -> Result<Self, Error> {
        match die {
            1..=6 => Ok(Self(die as u8, 0)),
            _ => Err(Error::Die),
        }
    }

    pub(crate) fn is_one(self) -> bool {
        self.1 == 0
    }

    /// All 36 pairs.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=6).flat_map(|first| (1..=6).map(move |second| Self(first, second)))
    }

    /// The number on each die.
    pub fn faces(self) -> (u8, u8) {
        (self.0, self.1)
    }

    /// How many squares the piece moves.
    pub fn sum(self) -> u8 {
        self.0 + self.1
    }

    /// Whether both dice show the same number, which earns another roll.
    pub fn is_double(self) -> bool {
        self.0 == self.1
    }
}
