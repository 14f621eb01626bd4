//! Whole files: read within a limit, and written all at once or not at all.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::{Encoding, Lang, SystemError, Worded, printable, tr};
use crate::interrupt;

pub const MAX_MIB: u64 = 256;

/// What is wrong with a file, and where.
#[derive(Debug)]
pub struct Error {
    path: PathBuf,
    line: Option<usize>,
    cause: Box<dyn Worded>,
}

impl Error {
    pub fn new(path: &Path, cause: impl Worded) -> Self {
        Self { path: path.into(), line: None, cause: Box::new(cause) }
    }

    pub fn at(path: &Path, line: usize, cause: impl Worded) -> Self {
        Self { line: Some(line), ..Self::new(path, cause) }
    }

    /// Makes the system's error about `path` one of these.
    pub fn of(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::new(path, SystemError::from(error))
    }
}

impl Worded for Error {
    fn words(&self, lang: Lang) -> String {
        let line = self.line.map_or(String::new(), |line| format!(":{line}"));
        format!("{}{line}: {}", name(&self.path), self.cause.words(lang))
    }
}

#[derive(Debug)]
enum Unusable {
    OverMib(u64),
    NotRegular,
    ReadOnly,
    Unwritable(SystemError),
}

impl Worded for Unusable {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::OverMib(most) => tr!(
                lang,
                "o arquivo passa do limite de {most} MiB",
                "the file is over the limit of {most} MiB"
            ),
            Self::NotRegular => tr!(
                lang,
                "não é um arquivo comum; indique um arquivo",
                "not a regular file; name a file"
            ),
            Self::ReadOnly => tr!(
                lang,
                "não foi possível gravar: o arquivo é somente leitura",
                "cannot write: the file is read-only"
            ),
            Self::Unwritable(cause) => tr!(
                lang,
                "não foi possível gravar: {cause}",
                "cannot write: {cause}",
                cause = cause.words(lang)
            ),
        }
    }
}

/// A path as a message shows it.
pub fn name(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// The extension of `path`, in lower case.
pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// A file's bytes, or those of a pipe such as `<(tabuleiro generate)`.
pub fn read_bytes(path: &Path, most_mib: u64) -> Result<Vec<u8>, Error> {
    if fs::metadata(path).map_err(Error::of(path))?.len() > most_mib << 20 {
        return Err(Error::new(path, Unusable::OverMib(most_mib)));
    }
    read_stream(File::open(path).map_err(Error::of(path))?, path, most_mib)
}

/// Reads to its end an input that does not tell its size. `path` is for messages.
pub fn read_stream(input: impl Read, path: &Path, most_mib: u64) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    input.take((most_mib << 20) + 1).read_to_end(&mut bytes).map_err(Error::of(path))?;
    if bytes.len() as u64 > most_mib << 20 {
        return Err(Error::new(path, Unusable::OverMib(most_mib)));
    }
    Ok(bytes)
}

/// A file's text. A device or a pipe is refused, as it could keep us waiting for ever.
pub fn read_regular(path: &Path, most_mib: u64) -> Result<String, Error> {
    only_regular(path)?;
    Ok(Encoding::decode(&read_bytes(path, most_mib)?).0)
}

pub fn only_regular(path: &Path) -> Result<(), Error> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(Error::new(path, Unusable::NotRegular)),
        _ => Ok(()),
    }
}

/// Like [`write()`], unless there is an `objection` to losing the text that the file holds.
pub fn write_over<W: Worded>(
    path: &Path,
    text: &str,
    objection: impl Fn(&str) -> Option<W>,
) -> Result<(), Error> {
    let old = if path.exists() { read_regular(path, MAX_MIB)? } else { String::new() };
    match objection(&old).filter(|_| !old.is_empty()) {
        Some(cause) => Err(Error::new(path, cause)),
        None => write(path, text.as_bytes()),
    }
}

/// Replaces the file in one step, and keeps its permissions and the links to it.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    only_regular(path)?;
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(Error::new(path, Unusable::ReadOnly));
    }
    let write = || {
        let _hold = interrupt::Hold::new()?;
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        let mut draft =
            tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        if let Some(old) = old {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // A new file would part from the other names. The draft has shown that there is room.
                if old.nlink() > 1 {
                    drop(draft);
                    return fs::write(&target, bytes);
                }
                fchown(draft.as_file(), Some(old.uid()), Some(old.gid())).ok();
            }
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.persist(&target)?;
        Ok(())
    };
    write().map_err(|error: io::Error| Error::new(path, Unusable::Unwritable(error.into())))
}
