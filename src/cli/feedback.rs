//! `grade --out`: a folder or a zip of feedback.

use std::path::Path;

use walkdir::WalkDir;

use super::error::warn;
use super::guard::{Destination, Guard};
use crate::files::{self, FileError};
use crate::grade::sheet::Sheet;
use crate::grade::sheet::feedback::{State, state_of_file, state_of_zip, write_file, write_zip};
use crate::grade::{is_archive, is_code};
use crate::messages::sheets as words;

pub enum Feedback {
    Folder(Destination),
    Zip(Destination),
}

impl Feedback {
    pub fn new(path: &Path, guard: &Guard) -> Result<Self, FileError> {
        if is_zip(path) {
            Ok(Self::Zip(guard.allow_zip(path, state_of_zip(path) != State::SomethingElse)?))
        } else {
            Ok(Self::Folder(guard.allow_folder(path)?))
        }
    }

    /// Tells whether all of it was written. `flags` are those that `replay` needs for a program.
    pub fn write(&self, sheet: &Sheet, flags: &[String], is_whole_class: bool) -> bool {
        let outcomes = match self {
            Self::Folder(folder) => {
                sheet.rows.iter().map(|row| write_file(folder.path(), row, sheet, flags)).collect()
            }
            Self::Zip(zip) => {
                let strangers = sheet
                    .rows
                    .iter()
                    .filter(|row| !row.student.is_from_moodle || row.student.id.is_none());
                if let count @ 1.. = strangers.count() {
                    warn(words::not_from_moodle(count));
                }
                let free = zip.without_replacing();
                let written =
                    write_zip(if is_whole_class { zip.path() } else { free.path() }, sheet, flags);
                vec![written.map(|path| Some(path).filter(|path| path != zip.path()))]
            }
        };
        let is_written = outcomes.iter().all(Result::is_ok);
        for outcome in outcomes {
            match outcome {
                Ok(Some(beside)) => warn(words::written_beside(files::name(&beside))),
                Ok(None) => {}
                Err(error) => warn(error),
            }
        }
        is_written
    }
}

/// Whether `path` is a file, a zip or a folder of feedback, with no program in it.
pub fn holds_only_feedback(path: &Path) -> bool {
    if is_zip(path) {
        return path.is_file()
            && path.metadata().is_ok_and(|found| found.len() < 64 << 20)
            && state_of_zip(path) != State::SomethingElse;
    }
    let mut has_feedback = false;
    for entry in WalkDir::new(path).into_iter().flatten() {
        let path = entry.path();
        if is_code(path) || is_archive(path) || (entry.depth() > 0 && entry.file_type().is_dir()) {
            return false;
        }
        has_feedback |=
            files::extension(path) == "txt" && state_of_file(path) != State::SomethingElse;
    }
    has_feedback
}

fn is_zip(path: &Path) -> bool {
    files::extension(path) == "zip" && !path.is_dir()
}
