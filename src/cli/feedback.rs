//! `grade --out`: a folder or a zip of feedback.

use std::path::Path;

use walkdir::WalkDir;

use super::error::warn;
use super::guard::{Destination, Guard};
use crate::files::{self, FileError};
use crate::grade::sheet::Sheet;
use crate::grade::sheet::feedback::{
    Letter, State, state_of_file, state_of_zip, write_file, write_zip,
};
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
    pub fn write(
        &self,
        letters: &[Letter],
        sheet: &Sheet,
        flags: &[String],
        is_whole_class: bool,
    ) -> bool {
        let outcomes = match self {
            Self::Folder(folder) => letters
                .iter()
                .map(|letter| write_file(folder.path(), letter, sheet, flags))
                .collect(),
            Self::Zip(zip) => {
                let students = letters.iter().map(|letter| &letter.row.student);
                let strangers = students.filter(|it| !it.is_from_moodle || it.id.is_none());
                if let count @ 1.. = strangers.count() {
                    warn(words::not_from_moodle(count));
                }
                let partial = zip.for_a_part();
                let path = if is_whole_class { zip.path() } else { partial.path() };
                let written = write_zip(path, letters, sheet, flags);
                if !is_whole_class && let Ok(path) = &written {
                    warn(words::feedback_so_far(files::name(path)));
                }
                vec![written.map(|free| Some(free).filter(|free| free != path))]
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
