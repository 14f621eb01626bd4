//! Reads a whole file, up to a limit.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::error::{AccessError, FileError};
use crate::text::decode;

/// The limit for saves, scripts and transcripts.
pub const MAX_MIB: u64 = 256;

/// A file's bytes, or those of a pipe such as `<(tabuleiro generate)`.
pub fn read_bytes(path: &Path, limit_mib: u64) -> Result<Vec<u8>, FileError> {
    let size = fs::metadata(path).map_err(FileError::of(path))?.len();
    if size > limit_mib << 20 {
        return Err(FileError::new(path, AccessError::TooLarge { limit_mib }));
    }
    let file = File::open(path).map_err(FileError::of(path))?;
    read_stream(file, path, limit_mib)
}

/// Reads to its end an input that does not tell its size. `path` is for messages.
pub fn read_stream(input: impl Read, path: &Path, limit_mib: u64) -> Result<Vec<u8>, FileError> {
    let limit = limit_mib << 20;
    let mut bytes = Vec::new();
    input.take(limit + 1).read_to_end(&mut bytes).map_err(FileError::of(path))?;
    if bytes.len() as u64 > limit {
        return Err(FileError::new(path, AccessError::TooLarge { limit_mib }));
    }
    Ok(bytes)
}

/// The text of a regular file.
pub fn read_regular(path: &Path, limit_mib: u64) -> Result<String, FileError> {
    require_regular(path)?;
    Ok(decode(&read_bytes(path, limit_mib)?))
}

/// Refuses a folder, and a device or a pipe, which could keep us waiting for ever.
pub fn require_regular(path: &Path) -> Result<(), FileError> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(FileError::new(path, AccessError::NotRegular)),
        _ => Ok(()),
    }
}
