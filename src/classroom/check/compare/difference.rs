//! One line in which a program differs from the rules, and what sort of fault that is.

use super::garbled::is_garbling;
use super::{PrintedLine, Slip, Topic};

#[derive(Clone, Debug)]
pub struct Difference {
    /// The place in the script of the command that it answers.
    pub command: usize,
    /// The line of the rules. `None` if the program printed a line too many.
    pub expected: Option<PrintedLine>,
    /// The program's line. `None` if the program left the line out.
    pub actual: Option<PrintedLine>,
    pub fault: Fault,
}

#[derive(Clone, Debug)]
pub enum Fault {
    /// Something that the rules say is missing, or is said with other values.
    Meaning,
    /// The line has another text, or is one too many.
    Form(Vec<Slip>),
    /// The line has the right words, and something that is no value in the place of a value.
    Garbled(Vec<Slip>),
    /// The answer has the right lines, and another of them stands where this one should.
    Order(Vec<Slip>),
}

impl Difference {
    pub fn new(
        command: usize,
        expected: Option<&PrintedLine>,
        actual: Option<&PrintedLine>,
    ) -> Self {
        let fault = match (expected, actual) {
            (Some(expected), Some(actual)) if expected.values == actual.values => {
                Fault::Form(Slip::between(expected, actual))
            }
            (Some(expected), Some(actual)) if is_garbling(expected, actual) => {
                Fault::Garbled(vec![Slip::GarbledValue(expected.topic())])
            }
            // The code that ends a colour may stand on a line of its own.
            (None, Some(extra)) if extra.bare.is_empty() && !extra.decorations.is_empty() => {
                Fault::Form(Slip::of_decorations(extra))
            }
            (None, Some(extra)) => Fault::Form(vec![Slip::ExtraLine(extra.topic())]),
            _ => Fault::Meaning,
        };
        Self { command, expected: expected.cloned(), actual: actual.cloned(), fault }
    }

    pub fn lacks_meaning(&self) -> bool {
        matches!(self.fault, Fault::Meaning)
    }

    pub fn is_garbled(&self) -> bool {
        matches!(self.fault, Fault::Garbled(_))
    }

    pub fn is_of_order(&self) -> bool {
        matches!(self.fault, Fault::Order(_))
    }

    pub fn is_extra(&self) -> bool {
        self.expected.is_none()
    }

    /// Whether the line is extra, and one of the game's, as a debug line is not.
    pub fn is_extra_game_line(&self) -> bool {
        self.is_extra() && self.topic().is_some()
    }

    /// Whether the line is missing or extra, and not just other than it should be.
    pub fn is_unpaired(&self) -> bool {
        self.expected.is_none() || self.actual.is_none()
    }

    /// Whether the difference tells of another move than the rules made.
    pub fn changes_the_game(&self) -> bool {
        (self.lacks_meaning() || self.is_extra())
            && self.topic().is_some_and(Topic::changes_the_game)
    }

    pub fn slips(&self) -> &[Slip] {
        match &self.fault {
            Fault::Meaning => &[],
            Fault::Form(slips) | Fault::Garbled(slips) | Fault::Order(slips) => slips,
        }
    }

    pub fn topic(&self) -> Option<Topic> {
        self.expected.as_ref().or(self.actual.as_ref())?.topic()
    }

    /// Whether both are about the same two texts.
    pub fn looks_like(&self, other: &Self) -> bool {
        self.expected == other.expected && self.actual == other.actual
    }
}
