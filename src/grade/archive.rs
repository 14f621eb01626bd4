//! Unpacks a zip that nobody vouches for.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use super::SubmissionError;
use crate::files::{self, FileError};
use crate::interrupt;
use crate::text::{clip, composed, decode_console};

const MOST_FILES: usize = 100_000;

pub fn is_zip(path: &Path) -> bool {
    files::extension(path) == "zip"
}

/// Unpacks `zip` into `folder`, and takes its size out of the bytes that are `left` of `most_mib`.
///
/// Links are not unpacked. They are given back, so that the caller can tell whose they are.
pub fn unpack(
    zip: &Path,
    folder: &Path,
    most_mib: u64,
    left: &mut u64,
) -> Result<Vec<PathBuf>, SubmissionError> {
    let bad =
        |error: &dyn std::error::Error| SubmissionError::BadZip(clip(&error.to_string(), 200));
    files::require_regular(zip)?;
    let mut archive =
        zip::ZipArchive::new(BufReader::new(File::open(zip).map_err(FileError::of(zip))?))
            .map_err(|error| bad(&error))?;
    if archive.len() > MOST_FILES {
        return Err(SubmissionError::OverFiles(MOST_FILES));
    }
    let mut links = Vec::new();
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(|error| bad(&error))?;
        // Whatever its flags say, a name is UTF-8 or in the code page of the machine that zipped
        // it.
        let name = composed(&decode_console(entry.name_raw())).replace('\\', "/");
        let path = folder
            .join(within_folder(&name).ok_or_else(|| SubmissionError::Escapes(name.clone()))?);
        let parent = if name.ends_with('/') { &path } else { path.parent().unwrap_or(folder) };
        fs::create_dir_all(parent).map_err(FileError::of(Path::new(&name)))?;
        if interrupt::caught() {
            return Err(io::Error::from(io::ErrorKind::Interrupted).into());
        } else if entry.is_symlink() {
            links.push(path);
        } else if entry.size() > *left {
            return Err(SubmissionError::OverMib(most_mib));
        } else if !name.ends_with('/') {
            let mut out = File::create(&path).map_err(FileError::of(Path::new(&name)))?;
            // The size that a zip states may be a lie.
            let size = io::copy(&mut entry.by_ref().take(*left + 1), &mut out)
                .map_err(|error| bad(&error))?;
            *left = left.checked_sub(size).ok_or(SubmissionError::OverMib(most_mib))?;
        }
    }
    Ok(links)
}

/// `name` as a relative path, unless it leads out of the folder that it is joined to.
fn within_folder(name: &str) -> Option<PathBuf> {
    let has_drive = name.as_bytes().get(1) == Some(&b':') || (cfg!(windows) && name.contains(':'));
    let escapes =
        name.starts_with('/') || has_drive || name.split('/').any(|part| part.trim_end() == "..");
    (!escapes).then(|| name.split('/').collect())
}
