//! The track format, which `docs/tracks.md` describes.

mod error;
mod format;
mod read;
mod write;

use std::path::Path;
use std::sync::Arc;

pub use error::{LocatedError, TrackError};
pub use read::parse;
pub use write::text;

use crate::files::{self, FileError};
use crate::game::race::Track;

pub fn built_in(name: &Path) -> Option<Arc<Track>> {
    match &*name.to_str()?.to_ascii_lowercase() {
        "classic" => Some(Track::classic()),
        "snakes" => Some(Track::snakes()),
        _ => None,
    }
}

/// The name by which `track` is built in, if it is.
pub fn built_in_name(track: &Track) -> Option<&'static str> {
    let names = ["classic", "snakes"];
    names.into_iter().find(|name| built_in(Path::new(name)).as_deref() == Some(track))
}

/// The built-in track of this name, or else the one in this file.
pub fn open(path: &Path) -> Result<Arc<Track>, FileError> {
    if let Some(track) = built_in(path) {
        return Ok(track);
    }
    if let Err(error) = path.metadata() {
        return Err(FileError::new(path, TrackError::NotFound(error.into())));
    }
    let text = files::read_regular(path, format::MAX_MIB)?;
    parse(&text).map_err(|located| FileError::at(path, located.line(&text), located.error))
}

/// A track that a save or a transcript holds: the name of a built-in one, or the lines of a file.
pub fn embedded(text: &str) -> Result<Arc<Track>, LocatedError> {
    match built_in(Path::new(text.trim())) {
        Some(track) => Ok(track),
        None => parse(text),
    }
}
