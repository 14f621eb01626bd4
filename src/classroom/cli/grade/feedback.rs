//! `grade --out`: a folder or a zip of feedback.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::classroom::cli::guard::{Destination, OutputGuard};
use crate::classroom::grade::StudentRow;
use crate::classroom::grade::sheet::Sheet;
use crate::classroom::grade::sheet::feedback::{
    State, state_of_file, state_of_zip, write_file, write_zip,
};
use crate::classroom::grade::sheet::moodle::Filled;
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

    /// Gives the zip that was written, if one was. `flags` are those that `replay` needs for a
    /// program. A file that cannot be written does not stop the others, and is added to `errors`.
    pub fn write(
        &self,
        sheet: &Sheet,
        filled: Option<&Filled>,
        flags: &[String],
        is_whole_class: bool,
        errors: &mut Vec<FileError>,
    ) -> Option<PathBuf> {
        match self {
            // A folder stays with the teacher, and has everybody's feedback.
            Self::Folder(folder) => {
                for row in sheet.rows {
                    match write_file(folder.path(), row, sheet, flags) {
                        Ok(Some(beside)) => warn(words::written_beside(files::name(&beside))),
                        Ok(None) => {}
                        Err(error) => errors.push(error),
                    }
                }
                None
            }
            Self::Zip(zip) => {
                let rows = rows_to_deliver(sheet, filled);
                let students = rows.iter().map(|row| &row.student);
                let strangers = students.filter(|it| !it.is_from_moodle || it.id.is_none());
                if let count @ 1.. = strangers.count() {
                    warn(words::not_from_moodle(count));
                }
                let partial = zip.for_a_part();
                let path = if is_whole_class { zip.path() } else { partial.path() };
                let written = match write_zip(path, &rows, sheet, flags) {
                    Ok(written) => written,
                    Err(error) => {
                        errors.push(error);
                        return None;
                    }
                };
                if !is_whole_class {
                    warn(words::feedback_so_far(files::name(&written)));
                } else if written != path {
                    warn(words::written_beside(files::name(&written)));
                }
                Some(written)
            }
        }
    }
}

/// A zip goes to the students, so it has no word of a grade that they do not get.
fn rows_to_deliver<'a>(sheet: &Sheet<'a>, filled: Option<&Filled>) -> Vec<&'a StudentRow> {
    let rows = sheet.rows.iter().enumerate().filter(|&(place, row)| match filled {
        Some(filled) => filled.delivered[place],
        None => !sheet.grade_of(row).is_held,
    });
    rows.map(|(_, row)| row).collect()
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
