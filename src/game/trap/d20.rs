use super::Error;

/// What a twenty-sided die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct D20(u8);

impl D20 {
    pub(crate) const FACES: usize = 20;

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
