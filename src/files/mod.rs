//! Whole files: read within a limit, and written all at once or not at all.

mod error;
mod read;
mod write;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

pub use error::{FileError, SystemError};
pub use read::{MAX_MIB, read_bytes, read_regular, read_stream, require_regular};
pub use write::{may_have_other_names, require_room_in, require_writable, write, write_over};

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

/// `path` if it `is_free`, or else the first free one of `NAME.TAG.txt`, `NAME.TAG2.txt` and so on.
pub fn free_name(path: &Path, tag: &str, is_free: impl Fn(&Path) -> bool) -> PathBuf {
    let numbered = (2..).map(|number| beside(path, &format!("{tag}{number}")));
    let mut names = [path.into(), beside(path, tag)].into_iter().chain(numbered);
    names.find(|name| is_free(name)).expect("the numbers do not end")
}

/// `path` with `tag` before its extension, as `marks.partial.csv` is beside `marks.csv`.
fn beside(path: &Path, tag: &str) -> PathBuf {
    path.with_extension(tag).with_added_extension(path.extension().unwrap_or_default())
}
