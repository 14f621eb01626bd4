//! `grade --sources`: each student's files, unpacked, for the teacher to read.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

use crate::classroom::grade::contents::folder_of;
use crate::classroom::grade::download::{contents_of, is_archive, unpack_nested};
use crate::classroom::grade::scratch::Scratch;
use crate::classroom::grade::workspace::COPY_MIB;
use crate::classroom::grade::{StudentRow, SubmissionError};
use crate::files::FileError;

/// Writes the files of `row` into a new folder within `top`.
///
/// That folder's name ends in the fingerprint. So one that is there already has these very files,
/// perhaps with the teacher's notes in them, and stays as it is.
pub fn write(top: &Path, row: &StudentRow) -> Result<(), FileError> {
    let folder = top.join(format!("{} {}", row.student.file_stem(), row.fingerprint));
    if folder.exists() {
        return Ok(());
    }
    copy(row, &folder).map_err(|error| FileError::new(&folder, error))
}

/// The folder gets its name only once it is whole.
fn copy(row: &StudentRow, folder: &Path) -> Result<(), SubmissionError> {
    let unpacked = Scratch::new()?;
    let mut contents = contents_of(&row.parts)?;
    unpack_nested(&mut contents, &unpacked)?;
    // An archive that we cannot open, such as a `.rar`, is there for the teacher to open.
    for file in contents_of(&row.parts)?.files.into_iter().filter(|file| is_archive(&file.path)) {
        if !contents.files.iter().any(|member| member.path.starts_with(&file.path)) {
            contents.files.push(file);
        }
    }

    let draft = TempDir::new_in(folder_of(folder))?;
    for file in contents.files.iter().filter(|it| !it.is_borrowed() && it.size <= COPY_MIB << 20) {
        let copy = draft.path().join(&file.path);
        fs::create_dir_all(folder_of(&copy))?;
        // A new file has none of the permissions of the student's, and so cannot be run by a click.
        let mut original = File::open(&file.place).map_err(FileError::of(&file.path))?;
        io::copy(&mut original, &mut File::create(copy)?)?;
    }
    Ok(fs::rename(draft.path(), folder)?)
}
