//! The guard that every `-o` and `--out` passes before any work is done, so that no file is lost.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use walkdir::WalkDir;

use crate::classroom::grade::{MarksFile, is_archive, is_code};
use crate::classroom::messages::cli as refusals;
use crate::classroom::output_files::{
    free_name, may_have_other_names, require_room_in, require_writable,
};
use crate::classroom::seal::is_sealed;
use crate::cli::options::Options;
use crate::files::{self, FileError};

/// The key that marks a report in JSON as ours. Its value is the version that wrote the report.
pub const JSON_MARK: &str = "tabuleiro";

#[derive(Default)]
pub struct OutputGuard {
    /// Files that the run reads, and folders all of whose files it may read.
    inputs: Vec<PathBuf>,
    /// Files and folders of students. An earlier report of ours may lie among them.
    students_work: Vec<PathBuf>,
}

/// A file that the guard has allowed to be written.
pub struct Destination(PathBuf);

impl OutputGuard {
    pub fn new(options: &Options) -> Self {
        Self { inputs: options.flags.track.iter().cloned().collect(), ..Self::default() }
    }

    pub fn reads(&mut self, path: impl Into<PathBuf>) {
        self.inputs.push(path.into());
    }

    /// Any word of a command may name a file that it reads.
    pub fn runs(&mut self, command: &[OsString]) {
        self.inputs.extend(command.iter().map(PathBuf::from).filter(|path| path.is_file()));
    }

    pub fn protects(&mut self, students_work: impl Into<PathBuf>) {
        self.students_work.push(students_work.into());
    }

    /// Allows a report, a sheet or a document at `path`.
    pub fn allow_file(&self, path: &Path) -> Result<Destination, FileError> {
        self.require_no_input(path)?;
        if MarksFile::is_at(path) {
            return Err(FileError::new(path, refusals::would_replace_marks()));
        }
        let is_work = is_code(path)
            || is_archive(path)
            || self.students_work.iter().any(|work| holds(work, path));
        if is_work && has_content(path) && !is_our_report(path) {
            return Err(FileError::new(path, refusals::would_replace_work()));
        }
        require_writable(path)?;
        Ok(Destination(path.into()))
    }

    /// Allows a zip of feedback at `path`, if any that is there `holds_feedback`.
    pub fn allow_zip(&self, path: &Path, holds_feedback: bool) -> Result<Destination, FileError> {
        self.require_no_input(path)?;
        if !holds_feedback {
            return Err(FileError::new(path, refusals::would_replace_work()));
        }
        require_writable(path)?;
        Ok(Destination(path.into()))
    }

    /// Allows rows to be added to a file of marks. No student may have a say in that file.
    pub fn allow_marks(&self, path: &Path) -> Result<(), FileError> {
        self.require_no_input(path)?;
        self.require_no_students(path)?;
        require_writable(path)
    }

    /// Makes a folder for new files, unless it is a student's or within one.
    pub fn allow_folder(&self, path: &Path) -> Result<Destination, FileError> {
        self.require_no_students(path)?;
        fs::create_dir_all(path).map_err(FileError::of(path))?;
        require_room_in(path)?;
        Ok(Destination(path.into()))
    }

    /// Makes a folder for new files, unless it is there with something in it.
    pub fn allow_empty_folder(&self, path: &Path) -> Result<Destination, FileError> {
        if path.read_dir().is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(FileError::new(path, refusals::folder_in_use()));
        }
        self.allow_folder(path)
    }

    fn require_no_students(&self, path: &Path) -> Result<(), FileError> {
        if self.students_work.iter().any(|work| would_lie_within(path, work)) {
            return Err(FileError::new(path, refusals::in_students_folder()));
        }
        Ok(())
    }

    fn require_no_input(&self, path: &Path) -> Result<(), FileError> {
        if self.inputs.iter().any(|input| holds(input, path)) {
            return Err(FileError::new(path, refusals::would_replace_input()));
        }
        Ok(())
    }
}

impl Destination {
    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn write(&self, content: impl AsRef<[u8]>) -> Result<(), FileError> {
        files::write(&self.0, content.as_ref())
    }

    /// This one if it has nothing in it yet, or else a free name beside it.
    pub fn without_replacing(&self) -> Self {
        if has_content(&self.0) { self.for_a_part() } else { Self(self.0.clone()) }
    }

    /// A free name beside this one, which says that the file is not the whole.
    pub fn for_a_part(&self) -> Self {
        Self(free_name(&self.0, "partial", |path| path != self.0 && !has_content(path)))
    }
}

/// Whether the file at `path` is `place`, or lies under it, by any name.
fn holds(place: &Path, path: &Path) -> bool {
    if !path.is_file() {
        return false;
    }
    if is_within(path, place) {
        return true;
    }
    // A hard link may be anywhere, so the files themselves are compared.
    let mut candidates =
        WalkDir::new(place).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    may_have_other_names(path)
        && candidates.any(|entry| same_file::is_same_file(entry.path(), path).unwrap_or(false))
}

/// Like [`is_within`], for a `path` that need not be there yet.
pub fn would_lie_within(path: &Path, place: &Path) -> bool {
    is_within(path.ancestors().find(|folder| folder.exists()).unwrap_or(Path::new(".")), place)
}

fn is_within(path: &Path, place: &Path) -> bool {
    match (path.canonicalize(), place.canonicalize()) {
        (Ok(path), Ok(place)) => path.starts_with(place),
        _ => false,
    }
}

fn has_content(path: &Path) -> bool {
    path.metadata().is_ok_and(|found| found.len() > 0)
}

/// Whether the file has the mark that `check -o` puts on a report, and nobody has edited it.
fn is_our_report(path: &Path) -> bool {
    let text = files::read_regular(path, 16).unwrap_or_default();
    let data: Value = serde_json::from_str(&text).unwrap_or_default();
    !is_code(path) && (is_sealed(&text) || data[JSON_MARK].is_string())
}
