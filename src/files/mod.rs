//! Whole files: read within a limit, and written all at once or not at all.

mod error;
mod read;
pub mod write;

use std::ffi::OsStr;
use std::path::Path;

pub use error::{FileError, SystemError};
pub use read::{MAX_MIB, read_bytes, read_regular, read_stream, require_regular};
pub use write::{write, write_over};

use crate::text::printable;

/// A path as a message shows it.
pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// Whether a file or folder of this `name` is hidden, as on Unix.
pub fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// The extension of `path`, in lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
