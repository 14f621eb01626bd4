//! What is wrong with a file, and where.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::messages::{Cause, Lang, Message, files as words};
use crate::text::{clip, printable};

/// Any error, with the file that it is about and perhaps the line.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
pub struct FileError {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: Box<dyn Cause>,
}

impl FileError {
    pub fn new(path: &Path, cause: impl Cause) -> Self {
        Self { path: path.into(), line: None, cause: Box::new(cause) }
    }

    pub fn at(path: &Path, line: usize, cause: impl Cause) -> Self {
        Self { line: Some(line), ..Self::new(path, cause) }
    }

    /// For `map_err`: makes the system's error about `path` one of these.
    pub fn of(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::new(path, SystemError(error))
    }
}

impl Message for FileError {
    fn text(&self, lang: Lang) -> String {
        let path = self.path.to_string_lossy();
        let path = printable(&path);
        let cause = self.cause.text(lang);
        match self.line {
            Some(line) => format!("{path}:{line}: {cause}"),
            None => format!("{path}: {cause}"),
        }
    }
}

/// Why a file is not read or written, whatever it holds.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
pub enum AccessError {
    TooLarge { limit_mib: u64 },
    NotRegular,
    ReadOnly,
    CannotWrite(SystemError),
}

impl Message for AccessError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::TooLarge { limit_mib } => words::too_large(limit_mib).text(lang),
            Self::NotRegular => words::not_regular().text(lang),
            Self::ReadOnly => words::read_only().text(lang),
            Self::CannotWrite(cause) => words::cannot_write(cause).text(lang),
        }
    }
}

/// What the operating system said of a file or a program that it could not use.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
pub struct SystemError(#[from] pub io::Error);

impl Message for SystemError {
    fn text(&self, lang: Lang) -> String {
        let phrase = match self.0.kind() {
            ErrorKind::NotFound => words::not_found(),
            ErrorKind::PermissionDenied => words::permission_denied(),
            ErrorKind::IsADirectory => words::is_a_folder(),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => words::not_a_folder(),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => words::disk_full(),
            ErrorKind::ReadOnlyFilesystem => words::disk_read_only(),
            ErrorKind::InvalidFilename => words::invalid_name(),
            _ => return words::other_error(clip(&self.0.to_string(), 200)).text(lang),
        };
        phrase.text(lang)
    }
}
