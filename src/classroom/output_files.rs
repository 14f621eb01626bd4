//! Finds a place for an output before any work is done, so that neither it nor another is lost.

use std::fs;
use std::path::{Path, PathBuf};

use crate::files::FileError;
use crate::files::write::{cannot_write, is_hard_linked, replaceable, target};

/// Finds out, before any work is done, whether a write would refuse `path`.
pub fn require_writable(path: &Path) -> Result<(), FileError> {
    replaceable(path)?;
    let target = target(path).map_err(cannot_write(path))?;
    require_room_in(target.parent().unwrap_or(&target))
        .map_err(|error| FileError { path: path.into(), ..error })
}

/// Finds out whether a file can be made in `folder`.
pub fn require_room_in(folder: &Path) -> Result<(), FileError> {
    tempfile::tempfile_in(folder).map_err(cannot_write(folder))?;
    Ok(())
}

/// Whether a write to `path` may change the file under another name too.
pub fn may_have_other_names(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| is_hard_linked(&found))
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
