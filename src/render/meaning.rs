//! What a printed line means, for a reader that compares meanings and not words.

use crate::messages::Value;
use crate::messages::narration::Sort;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Meaning {
    pub form: Form,
    pub values: Vec<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Sentence(Sort),
    /// A row of the trap game's `show`, with its player and square.
    PlayerRow,
    /// The last row, with the square of each trap.
    TrapRow,
    /// A `fail:` line.
    Refusal,
}

impl Form {
    pub fn with(self, values: Vec<Value>) -> Meaning {
        Meaning { form: self, values }
    }
}
