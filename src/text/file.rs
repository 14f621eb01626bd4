//! Whole files: read within a limit, and written all at once or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

pub use super::encoding::Form;
use super::printable;

const MAX_MIB: u64 = 256;

/// What is wrong with a file, and where.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct Error {
    place: String,
    cause: String,
}

impl Error {
    pub fn new(path: &Path, cause: impl ToString) -> Self {
        Self { place: name(path), cause: cause.to_string() }
    }

    pub fn at(path: &Path, line: usize, cause: impl ToString) -> Self {
        Self { place: format!("{}:{line}", name(path)), cause: cause.to_string() }
    }
}

/// A path as a message shows it.
pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let file = File::open(path).map_err(|error| Error::new(path, error))?;
    within_limit(file.metadata().map_or(0, |found| found.len()), path)?;
    read_stream(file, path)
}

/// Reads to its end an input that does not tell its size. `path` is for messages.
pub fn read_stream(input: impl Read, path: &Path) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let size = input
        .take((MAX_MIB << 20) + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| Error::new(path, error))?;
    within_limit(size as u64, path).map(|()| bytes)
}

fn within_limit(size: u64, path: &Path) -> Result<(), Error> {
    if size > MAX_MIB << 20 {
        return Err(Error::new(path, format!("the file is over the limit of {MAX_MIB} MiB")));
    }
    Ok(())
}

/// A file's text. A device or a pipe is refused, as it could keep a prompt waiting for ever.
pub fn read_regular(path: &Path) -> Result<String, Error> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return Err(Error::new(path, "not a regular file; name a file"));
    }
    Ok(Form::decode(&read_bytes(path)?).0)
}

/// Replaces the file in one step. A link is followed, and the file's permissions are kept.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || {
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let old = fs::metadata(&target).map(|found| found.permissions()).ok();
        if old.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::Error::other("the file is read-only"));
        }
        let folder = target.parent().unwrap_or(&target);
        let mut draft =
            tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
        draft.as_file_mut().write_all(bytes)?;
        if let Some(permissions) = old {
            draft.as_file().set_permissions(permissions)?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        Ok(())
    };
    write().map_err(|error| Error::new(path, format!("cannot write: {error}")))
}
