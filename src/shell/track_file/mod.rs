//! The track format, which `docs/tracks.md` describes.

mod error;
mod format;
mod read;
mod write;

use std::path::Path;
use std::sync::Arc;

pub use error::{LocatedError, TrackError};
pub use format::keys;
pub use read::parse;
pub use write::text;

use crate::files::{self, FileError, SystemError};
use crate::game::race::Track;
use crate::text::fold;

/// These names mean a built-in track even where a file has the same name. The Portuguese ones
/// give way to such a file.
pub const ENGLISH_NAMES: [&str; 2] = ["classic", "snakes"];

/// The built-in track that has this name, in English or in Portuguese.
pub fn built_in(name: &Path) -> Option<Arc<Track>> {
    match &*fold(name.to_str()?) {
        "classic" | "classica" => Some(Track::classic()),
        "snakes" | "cobras" | "cobras e escadas" => Some(Track::snakes()),
        _ => None,
    }
}

/// The built-in track of this name, or else the one in this file.
pub fn open(path: &Path) -> Result<Arc<Track>, FileError> {
    let is_reserved = ENGLISH_NAMES.iter().any(|name| path.as_os_str().eq_ignore_ascii_case(name));
    if let Some(track) = built_in(path)
        && (is_reserved || !path.is_file())
    {
        return Ok(track);
    }
    if let Err(error) = path.metadata() {
        return Err(FileError::new(path, TrackError::NotFound(Box::new(SystemError(error)))));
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

/// Whether what follows `track` is a line of a track file, and not the name of a file.
pub fn is_an_assignment(text: &str) -> bool {
    let Some((before, _)) = text.split_once('=') else { return false };
    let key = before.trim_end();
    let is_one_word = key.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '.');
    is_one_word && (key != before || keys().any(|known| known.eq_ignore_ascii_case(key)))
}

/// `track` with `line` in the place of the line that has the same key.
pub fn changed(track: &Track, line: &str) -> Result<Arc<Track>, TrackError> {
    let old = text(track);
    let mut lines: Vec<&str> = old.lines().filter(|old| key_of(old) != key_of(line)).collect();
    lines.push(line);
    parse(&lines.join("\n")).map_err(|located| located.error)
}

fn key_of(line: &str) -> String {
    line.split('=').next().unwrap_or_default().trim().to_lowercase()
}
