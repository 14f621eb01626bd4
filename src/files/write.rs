//! Replaces a file in one step, so that a crash or a full disk leaves the old one whole.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::error::{AccessError, FileError};
use super::read::{MAX_MIB, read_regular, require_regular};
use crate::interrupt;
use crate::messages::Cause;

/// Like [`write()`], unless there is an `objection` to losing the text that the file holds.
pub fn write_over<C: Cause>(
    path: &Path,
    text: &str,
    objection: impl Fn(&str) -> Option<C>,
) -> Result<(), FileError> {
    let old = if path.exists() { read_regular(path, MAX_MIB)? } else { String::new() };
    if !old.is_empty()
        && let Some(cause) = objection(&old)
    {
        return Err(FileError::new(path, cause));
    }
    write(path, text.as_bytes())
}

/// Writes the file, and keeps its permissions and the links to it.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let old = replaceable(path)?;
    replace(path, bytes, old).map_err(cannot_write(path))
}

#[cfg(unix)]
pub fn is_hard_linked(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
pub fn is_hard_linked(_: &Metadata) -> bool {
    false
}

/// What is known of the file that is at `path` now, if it may be replaced.
pub fn replaceable(path: &Path) -> Result<Option<Metadata>, FileError> {
    require_regular(path)?;
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(FileError::new(path, AccessError::ReadOnly));
    }
    Ok(old)
}

/// The file that `path` leads to, through any links.
pub fn target(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path))
}

pub fn cannot_write(path: &Path) -> impl Fn(io::Error) -> FileError {
    move |error| FileError::new(path, AccessError::CannotWrite(error.into()))
}

/// Writes a draft beside the file, and then gives the draft the file's name.
fn replace(path: &Path, bytes: &[u8], old: Option<Metadata>) -> io::Result<()> {
    let _hold = interrupt::Hold::new()?;
    let target = target(path)?;
    let folder = target.parent().unwrap_or(&target);
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;

    if let Some(old) = old {
        // The other names of a hard link would keep the old file, so this one is written in place.
        // The draft has shown that the disk has room.
        if is_hard_linked(&old) {
            drop(draft);
            return fs::write(&target, bytes);
        }
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            fchown(draft.as_file(), Some(old.uid()), Some(old.gid())).ok();
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(&target)?;
    Ok(())
}
