//! What a command gives back.

use std::path::PathBuf;

use super::{Play, Resume, WhatToReplay};
use crate::render::Page;

pub struct Reply {
    /// What the command prints.
    pub page: Page,
    pub next: Next,
}

/// What the caller should do after a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Next {
    Continue,
    /// Go on, with another game in the place of the last.
    NewGame,
    /// Go on, with another track for later races.
    NewTrack,
    Play(Play),
    Resume(Resume),
    /// Add the game to this transcript.
    Export(PathBuf),
    Replay(WhatToReplay),
    Clear,
    End,
}
