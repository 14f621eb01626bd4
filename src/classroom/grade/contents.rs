//! Lists the files of a submission. Links are never followed.

use std::path::{Component, Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::SubmissionError;
use super::language::is_code;
use crate::classroom::handout::vpl;
use crate::files::{self, FileError};
use crate::text::composed;

/// The most that a submission or an archive may hold.
pub const MOST_FILES: usize = 100_000;

/// A file may lie in a folder that holds much else, such as the user's home. If its subfolders take
/// the count past this, they are left out.
const MOST_FILES_AROUND: usize = 5_000;

/// Folders that tools fill, and that no program needs.
const LEFT_OUT: [&str; 5] = ["__MACOSX", "__pycache__", "venv", "site-packages", "target"];

/// Folders that a program may need, but whose code is not what the student wrote.
const BORROWED: [&str; 2] = ["node_modules", "dist"];

#[derive(Default)]
pub struct Contents {
    pub files: Vec<File>,
    /// What could not be read. It matters only if no solver is found among the rest.
    pub obstacles: Vec<SubmissionError>,
}

pub struct File {
    /// Within the submission.
    pub path: PathBuf,
    /// Where it really is.
    pub place: PathBuf,
    pub size: u64,
}

impl File {
    pub fn is_borrowed(&self) -> bool {
        self.path.iter().any(|part| BORROWED.iter().any(|name| part == *name))
    }
}

impl Contents {
    pub fn of_folder(folder: &Path) -> Result<Self, SubmissionError> {
        let mut contents = Self::default();
        contents.add(folder, Path::new(""))?;
        Ok(contents)
    }

    /// What lies under `root`, for the sake of one `file` in it.
    pub fn around(file: &Path, root: &Path) -> Result<Self, SubmissionError> {
        let path = file.strip_prefix(root).unwrap_or(file);
        for depth in [usize::MAX, path.iter().count()] {
            let mut contents = Self::default();
            let fits = contents.walk(root, Path::new(""), depth, MOST_FILES_AROUND).is_ok();
            if fits && contents.files.iter().any(|found| found.path == path) {
                return Ok(contents);
            }
        }
        let mut contents = Self::default();
        contents.add(file, path)?;
        Ok(contents)
    }

    /// Adds the file or the folder at `place`, as `path` of the submission.
    pub fn add(&mut self, place: &Path, path: &Path) -> Result<(), SubmissionError> {
        self.walk(place, path, usize::MAX, MOST_FILES)
    }

    fn walk(
        &mut self,
        place: &Path,
        path: &Path,
        depth: usize,
        most: usize,
    ) -> Result<(), SubmissionError> {
        let walk = WalkDir::new(place).max_depth(depth).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_wanted) {
            let found = entry.and_then(|entry| Ok((entry.metadata()?, entry.into_path())));
            let (metadata, found_place) = match found {
                Ok(found) => found,
                Err(error) => {
                    let unreadable = error.path().unwrap_or(place).to_owned();
                    self.obstacles.push(FileError::of(&unreadable)(error.into()).into());
                    continue;
                }
            };
            let rest = found_place.strip_prefix(place).unwrap_or(&found_place);
            let path: PathBuf = path.iter().chain(rest).collect();
            if metadata.is_file() {
                self.files.push(File { path, place: found_place, size: metadata.len() });
            } else if metadata.is_symlink() && is_code(&path) {
                self.obstacles.push(SubmissionError::Link(path));
            }
            if self.files.len() > most {
                return Err(SubmissionError::OverFiles(most));
            }
        }
        Ok(())
    }
}

fn is_wanted(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    // VPL keeps what a run printed in a `.ceg` folder, and macOS its own notes in `._` files. Our
    // own program, packed for VPL, is no archive of the student's.
    let is_left_out = if entry.file_type().is_dir() {
        name.starts_with('.') || name.ends_with(".ceg") || LEFT_OUT.contains(&&*name)
    } else {
        name.starts_with("._") || name == vpl::PROGRAM_FILE
    };
    entry.depth() == 0 || !is_left_out
}

/// How many steps lead from the folder of one file to that of another.
pub fn distance(one: &Path, other: &Path) -> usize {
    let one: Vec<Component> = folder_of(one).components().collect();
    let other: Vec<Component> = folder_of(other).components().collect();
    let shared = one.iter().zip(&other).take_while(|(a, b)| a == b).count();
    one.len() + other.len() - 2 * shared
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// The top of the project that a source `file` with this `text` belongs to, which is above its
/// packages and above a `src` folder.
pub fn project_of<'a>(file: &'a Path, text: &str) -> &'a Path {
    let mut root = folder_of(file);
    let package = text.lines().find_map(|line| line.trim_start().strip_prefix("package "));
    let package = package.unwrap_or_default().split(';').next().unwrap_or_default();
    for part in package.trim().rsplit('.') {
        if !part.is_empty() && root.ends_with(part) {
            root = folder_of(root);
        }
    }
    let is_python = files::extension(file) == "py";
    if is_python && text.lines().any(|line| line.starts_with("from .")) {
        root = folder_of(root);
    }
    while let Some(parent) = root.parent()
        && (root.ends_with("src") || (is_python && root.join("__init__.py").is_file()))
    {
        root = parent;
    }
    root
}

/// A path as it reads on any system: with `/` between its parts, and with the accents that macOS
/// splits off put back. Fingerprints are made from this form, so it never changes.
pub fn portable(path: &str) -> String {
    composed(path).replace('\\', "/")
}
