//! A faithful copy of a submission, in which it is built and run. The student's own files are only
//! read.

use std::ffi::OsString;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::SubmissionError;
use super::contents::{Contents, File};
use super::copied_program::CopiedProgram;
use super::language::{Language, is_code};
use super::saved_source::as_tools_need_it;
use super::scratch::Scratch;
use crate::classroom::sandbox::Sandbox;
use crate::files::{self, FileError};

/// The limit for a source file.
pub const SOURCE_MIB: u64 = 16;

/// How much is copied of a submission, and of the folder around a single file.
pub const COPY_MIB: u64 = 256;
pub const COPY_AROUND_MIB: u64 = 32;

/// How ELF, Windows, Java and macOS binaries start.
const BINARIES: [&[u8]; 4] = [b"\x7fELF", b"MZ\x90", b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe"];

pub struct Workspace {
    pub scratch: Scratch,
    /// The top of the copy.
    pub root: PathBuf,
    pub sandbox: Option<Sandbox>,
}

impl Workspace {
    pub fn new(sandbox: Option<&Sandbox>) -> Result<Self, SubmissionError> {
        let scratch = Scratch::new()?;
        let root = scratch.path().join("copy");
        fs::create_dir(&root)?;
        Ok(Self { scratch, root, sandbox: sandbox.cloned() })
    }

    /// Copies `contents` up to `limit_mib`: source code first, and then the smallest files. What
    /// does not fit or cannot be copied leaves `contents`, and becomes one of its obstacles.
    pub fn fill(&self, contents: &mut Contents, limit_mib: u64) {
        let has_node = contents.files.iter().any(|file| is_for_node(file) && !file.is_borrowed());
        let mut files = std::mem::take(&mut contents.files);
        files.retain(|file| has_node || !file.is_borrowed());
        files.sort_by_key(|file| (file.is_borrowed(), !is_code(&file.path), file.size));

        let mut size = 0;
        for file in files {
            size += file.size;
            if size > limit_mib << 20 {
                if is_code(&file.path) {
                    contents.obstacles.push(SubmissionError::OverMib(limit_mib));
                }
                break;
            }
            match self.copy(&file) {
                Ok(()) => contents.files.push(file),
                Err(error) if is_code(&file.path) => contents.obstacles.push(error.into()),
                Err(_) => {}
            }
        }
        contents.files.sort_by(|one, other| one.path.cmp(&other.path));
    }

    fn copy(&self, file: &File) -> Result<(), FileError> {
        if file.is_borrowed() || !is_code(&file.path) {
            return self.copy_as_it_is(file, &file.path);
        }
        let bytes = files::read_bytes(&file.place, SOURCE_MIB)
            .map_err(|error| FileError { path: file.path.clone(), ..error })?;
        let text = as_tools_need_it(bytes, Language::of(&file.path));
        self.put(&file.path, &text)?;
        if for_tools(&file.path) != file.path && !self.root.join(for_tools(&file.path)).exists() {
            self.put(&for_tools(&file.path), &text)?;
        }
        Ok(())
    }

    /// Copies all of `contents` unchanged, for the teacher's own commands. If there `is_build`
    /// among them, what an earlier build made is left out.
    pub fn fill_as_it_is(
        &self,
        contents: &Contents,
        is_build: bool,
    ) -> Result<(), SubmissionError> {
        let files: Vec<&File> =
            contents.files.iter().filter(|file| !(is_build && is_binary(file))).collect();
        if files.iter().map(|file| file.size).sum::<u64>() > COPY_MIB << 20 {
            return Err(SubmissionError::OverMib(COPY_MIB));
        }
        let wrapper = wrapper(contents);
        for file in files {
            self.copy_as_it_is(file, file.path.strip_prefix(wrapper).unwrap_or(&file.path))?;
        }
        Ok(())
    }

    fn copy_as_it_is(&self, file: &File, path: &Path) -> Result<(), FileError> {
        fs::copy(&file.place, self.make_room(path)?).map_err(FileError::of(&file.path))?;
        Ok(())
    }

    pub fn put(&self, path: &Path, text: impl AsRef<[u8]>) -> Result<(), FileError> {
        fs::write(self.make_room(path)?, text).map_err(FileError::of(path))
    }

    /// Makes the folders of `path`, and gives its place in the copy.
    fn make_room(&self, path: &Path) -> Result<PathBuf, FileError> {
        let place = self.root.join(path);
        // A program that has run here may have left a link, to have us write where it may not.
        let mut within = place.ancestors().take_while(|folder| *folder != self.scratch.path());
        if within.any(Path::is_symlink) {
            return Err(FileError::new(path, SubmissionError::Link(path.into())));
        }
        fs::create_dir_all(place.parent().unwrap_or(&self.root)).map_err(FileError::of(path))?;
        Ok(place)
    }

    /// The text of a file of the copy, or nothing if it cannot be read.
    pub fn text(&self, path: &Path) -> String {
        files::read_regular(&self.root.join(path), SOURCE_MIB).unwrap_or_default()
    }

    /// The command with these `words`, set to run in a `folder` of the copy.
    pub fn program(&self, words: Vec<OsString>, folder: &Path) -> CopiedProgram {
        CopiedProgram {
            words,
            folder: self.root.join(folder),
            scratch: self.scratch.path().into(),
            first_on_path: None,
            sandbox: self.sandbox.clone(),
        }
    }
}

/// The name under which tools get a source file. They go by its extension, in lower case only.
pub fn for_tools(path: &Path) -> PathBuf {
    path.with_extension(files::extension(path))
}

fn is_for_node(file: &File) -> bool {
    matches!(Language::of(&file.path), Some(Language::JavaScript | Language::TypeScript))
}

fn is_binary(file: &File) -> bool {
    let mut start = Vec::new();
    let read =
        fs::File::open(&file.place).and_then(|opened| opened.take(4).read_to_end(&mut start));
    read.is_ok() && BINARIES.iter().any(|magic| start.starts_with(magic))
}

/// The folder that holds every file, as archives often have one.
fn wrapper(contents: &Contents) -> &Path {
    let first = contents.files.first().map_or(Path::new(""), |file| &file.path);
    let mut folders = first.ancestors().skip(1);
    let holds_all =
        folders.find(|folder| contents.files.iter().all(|file| file.path.starts_with(folder)));
    holds_all.unwrap_or(Path::new(""))
}
