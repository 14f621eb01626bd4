//! What a session may reach outside itself.

use super::{CommandError, Verb};
use crate::analysis::{AnalysisError, Plan, Tally};
use crate::game::Game;

/// Each level allows all that those before it do.
#[derive(Clone, Copy, Debug)]
pub enum Access {
    /// For the library and for transcripts, which may come from anybody.
    Nothing,
    ReadFiles,
    WriteFiles,
    Terminal {
        /// Runs a simulation that a person can watch and stop.
        simulate: fn(&Game, Plan) -> Result<Tally, AnalysisError>,
    },
}

impl Access {
    pub fn is_terminal(self) -> bool {
        matches!(self, Self::Terminal { .. })
    }

    pub fn require_reading(self) -> Result<(), CommandError> {
        match self {
            Self::Nothing => Err(CommandError::MayNotUseFiles),
            _ => Ok(()),
        }
    }

    pub fn require_writing(self) -> Result<(), CommandError> {
        match self {
            Self::Nothing => Err(CommandError::MayNotUseFiles),
            Self::ReadFiles => Err(CommandError::MayNotWrite),
            _ => Ok(()),
        }
    }

    pub fn require_terminal(self, verb: Verb) -> Result<(), CommandError> {
        if self.is_terminal() { Ok(()) } else { Err(CommandError::NeedsTerminal(verb)) }
    }
}
