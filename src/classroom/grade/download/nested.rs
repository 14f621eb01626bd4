//! Opens the archives within a submission.

use super::archive::{Format, Unpacker, format_of, is_archive};
use crate::classroom::grade::SubmissionError;
use crate::classroom::grade::contents::{Contents, File};
use crate::classroom::grade::language::is_code;
use crate::classroom::grade::scratch::Scratch;

/// What the archives of one student may unpack to.
const STUDENT_MIB: u64 = 256;

/// How many archives deep a student's files may lie.
const NESTING: usize = 3;

/// Puts a folder in the place of each archive of `contents`. Its files are in `scratch`.
pub fn unpack_nested(contents: &mut Contents, scratch: &Scratch) -> Result<(), SubmissionError> {
    let mut unpacker = Unpacker::new(STUDENT_MIB);
    for _ in 0..NESTING {
        let archives: Vec<File> =
            contents.files.extract_if(.., |file| is_own_archive(file)).collect();
        for archive in archives {
            let folder = scratch.new_folder()?;
            let outcome = match format_of(&archive.path) {
                None | Some(Format::Other) => {
                    Err(SubmissionError::OtherArchive(archive.path.clone()))
                }
                Some(format) => unpacker.unpack(&archive.place, format, &folder),
            };
            match outcome {
                Ok(()) => contents.add(&folder, &archive.path)?,
                Err(error) if error.is_interruption() => return Err(error),
                Err(error) => contents.obstacles.push(error),
            }
        }
    }
    if contents.files.iter().any(is_own_archive) {
        contents.obstacles.push(SubmissionError::NestedTooDeep(NESTING));
    }
    let skipped =
        unpacker.skipped.into_iter().filter(|it| is_code(&it.place) || is_archive(&it.place));
    contents.obstacles.extend(skipped.map(|skipped| skipped.cause));
    Ok(())
}

fn is_own_archive(file: &File) -> bool {
    is_archive(&file.path) && !file.is_borrowed()
}
