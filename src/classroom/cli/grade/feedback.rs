//! `grade --out`: a folder or a zip of feedback.

use std::path::Path;

use walkdir::WalkDir;

use crate::classroom::cli::guard::{Destination, OutputGuard};
use crate::classroom::grade::sheet::Sheet;
use crate::classroom::grade::sheet::feedback::{
    Letter, State, state_of_file, state_of_zip, write_file, write_zip,
};
use crate::classroom::messages::sheets as words;
use crate::cli::error::warn;
use crate::files::{self, FileError};

pub enum Feedback {
    Folder(Destination),
    Zip(Destination),
}

impl Feedback {
    pub fn new(path: &Path, guard: &OutputGuard) -> Result<Self, FileError> {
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

/// Whether `path` is a file, a zip or a folder of feedback, with nothing else in it.
pub fn holds_only_feedback(path: &Path) -> bool {
    if is_zip(path) {
        return path.is_file()
            && path.metadata().is_ok_and(|found| found.len() < 64 << 20)
            && state_of_zip(path) != State::SomethingElse;
    }
    let entries = WalkDir::new(path).into_iter().flatten();
    let mut files = entries
        .filter(|entry| !entry.file_type().is_dir() && !files::is_hidden(entry.file_name()))
        .peekable();
    files.peek().is_some()
        && files.all(|file| {
            files::extension(file.path()) == "txt"
                && state_of_file(file.path()) != State::SomethingElse
        })
}

fn is_zip(path: &Path) -> bool {
    files::extension(path) == "zip" && !path.is_dir()
}
