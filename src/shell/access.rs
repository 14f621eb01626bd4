//! Which files a session may reach.

use super::CommandError;

/// Each level allows all that those before it do.
#[derive(Clone, Copy, Debug)]
pub enum Access {
    /// For the library and for transcripts, which may come from anybody.
    Nothing,
    ReadFiles,
    WriteFiles,
}

impl Access {
    pub fn require_reading(self) -> Result<(), CommandError> {
        match self {
            Self::Nothing => Err(CommandError::MayNotUseFiles),
            Self::ReadFiles | Self::WriteFiles => Ok(()),
        }
    }

    pub fn require_writing(self) -> Result<(), CommandError> {
        match self {
            Self::Nothing => Err(CommandError::MayNotUseFiles),
            Self::ReadFiles => Err(CommandError::MayNotWrite),
            Self::WriteFiles => Ok(()),
        }
    }
}
