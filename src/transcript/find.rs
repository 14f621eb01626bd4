//! Finds and opens the transcripts that a person names.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::formats::document::Document;
use super::formats::{self, Pair, may_be_transcript};
use super::{Transcript, TranscriptError};
use crate::files::{self, FileError};
use crate::text::decode;

/// How much of a file in a folder is read to see whether it is text at all.
const START_BYTES: u64 = 64 * 1024;

/// A file that may be a transcript.
pub struct Found {
    pub path: PathBuf,
    /// The user named this file, and not only its folder. So it must be a transcript.
    pub is_named: bool,
}

/// A file, with its `content`: a transcript, or the document that one is made from.
pub struct Opened<T> {
    pub text: String,
    pub bytes: Vec<u8>,
    pub content: T,
}

/// `path`, or the files under it that are not hidden. `named` are all the paths that the user gave.
pub fn find(path: &Path, named: &[PathBuf]) -> impl Iterator<Item = Result<Found, FileError>> {
    let entries = WalkDir::new(path).sort_by_file_name().into_iter();
    entries.filter_entry(|entry| !is_hidden(entry)).filter_map(move |entry| match entry {
        Ok(entry) if is_file(&entry) && !comes_with_its_input(&entry, named) => {
            Some(Ok(Found { is_named: entry.depth() == 0, path: entry.into_path() }))
        }
        Ok(_) => None,
        Err(error) => {
            let place = error.path().unwrap_or(path).to_owned();
            let cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
            Some(Err(FileError::of(&place)(cause)))
        }
    })
}

fn is_hidden(entry: &DirEntry) -> bool {
    entry.depth() > 0 && files::is_hidden(entry.file_name())
}

/// A pipe is taken only if it was named, since it could keep us waiting for ever.
fn is_file(entry: &DirEntry) -> bool {
    if entry.depth() == 0 { !entry.path().is_dir() } else { entry.path().is_file() }
}

/// Whether this is the `.sol` of a pair whose `.in` is found too, so that the pair would run twice.
fn comes_with_its_input(entry: &DirEntry, named: &[PathBuf]) -> bool {
    Pair::of(entry.path()).is_some_and(|pair| {
        pair.output == entry.path() && (entry.depth() > 0 || named.contains(&pair.input))
    })
}

impl Found {
    /// Reads the transcript. A file that was not named may be something else, and then there is
    /// none.
    pub fn open(&self) -> Result<Option<Opened<Transcript>>, FileError> {
        let Some(Opened { text, bytes, content }) = self.read()? else { return Ok(None) };
        let opened = Opened { text, bytes, content: content.into_transcript()? };
        Ok(Some(opened).filter(|opened| self.is_named || opened.content.is_for_this_shell()))
    }

    /// Like [`Self::open`], whatever exercise the cases are for.
    pub fn read(&self) -> Result<Option<Opened<Document>>, FileError> {
        let path = &self.path;
        if !self.is_named && is_plainly_something_else(path).map_err(FileError::of(path))? {
            return Ok(None);
        }
        let bytes = files::read_bytes(path, files::MAX_MIB)?;
        let text = decode(&bytes);
        if !self.is_named && !may_be_transcript(path, &text) && Pair::of(path).is_none() {
            return Ok(None);
        }

        let content = formats::read(path, &text)?;
        if self.is_named && content.is_empty() {
            return Err(FileError::new(path, TranscriptError::NoCommand));
        }
        Ok(Some(Opened { text, bytes, content }))
    }
}

/// Whether a file is too large or no text, and does not even start like a transcript.
fn is_plainly_something_else(path: &Path) -> io::Result<bool> {
    let file = File::open(path)?;
    let is_too_large = file.metadata()?.len() > files::MAX_MIB << 20;
    let mut start = Vec::new();
    file.take(START_BYTES).read_to_end(&mut start)?;
    let start = decode(&start);
    let readable = start.split('\0').next().unwrap_or_default();
    let is_binary = readable.len() < start.len();
    Ok((is_too_large || is_binary) && !may_be_transcript(path, readable))
}
