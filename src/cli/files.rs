//! Finds and opens the transcripts that the arguments name.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::text::{Encoding, file};
use crate::transcript::{Fault, Transcript, may_be_transcript};

/// How much of a file in a folder is read to see whether it is too large or no text at all.
const START_BYTES: u64 = 64 * 1024;

/// The transcript at `path`, or all those under it.
pub fn read_all(path: &Path) -> Result<Vec<Transcript>, file::Error> {
    let mut transcripts = Vec::new();
    for file in under(path, &[]) {
        transcripts.extend(open(&file?, !path.is_dir(), false)?.map(|opened| opened.transcript));
    }
    if transcripts.is_empty() {
        Err(file::Error::new(path, Fault::NoTranscriptInFolder))
    } else {
        Ok(transcripts)
    }
}

/// `path`, or the files under it that are not hidden. A pair comes once, as its `.in`.
pub fn under<'a>(
    path: &'a Path,
    named: &'a [PathBuf],
) -> impl Iterator<Item = Result<PathBuf, file::Error>> {
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries =
        walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown);
    entries.filter_map(move |entry| match entry {
        Ok(entry) => {
            let is_second_half = |(input, output): (PathBuf, PathBuf)| {
                output == entry.path() && (entry.depth() > 0 || named.contains(&input))
            };
            // A link to a folder could lead in a circle, and a pipe could wait for ever.
            let is_file =
                if entry.depth() == 0 { !entry.path().is_dir() } else { entry.path().is_file() };
            (is_file && !Transcript::pair(entry.path()).is_some_and(is_second_half))
                .then(|| Ok(entry.into_path()))
        }
        Err(error) => {
            let place = error.path().unwrap_or(path).to_owned();
            Some(Err(file::Error::of(&place)(
                error.into_io_error().unwrap_or(io::ErrorKind::Other.into()),
            )))
        }
    })
}

pub struct Opened {
    pub path: PathBuf,
    pub text: String,
    /// For a file to write: how it was saved, if saving its text that way gives the same bytes.
    pub encoding: Option<Encoding>,
    pub transcript: Transcript,
}

/// Reads a transcript. A file that was not named may be something else, and then there is none.
pub fn open(path: &Path, is_named: bool, to_write: bool) -> Result<Option<Opened>, file::Error> {
    if !is_named && is_plainly_something_else(path).map_err(file::Error::of(path))? {
        return Ok(None);
    }
    let bytes = file::read_bytes(path, file::MAX_MIB)?;
    let (text, encoding) = Encoding::decode(&bytes);
    let encoding = Some(encoding)
        .filter(|it| to_write && it.encode(&text).is_some_and(|again| again == bytes));
    drop(bytes);
    if !is_named && !may_be_transcript(path, &text) && Transcript::pair(path).is_none() {
        return Ok(None);
    }
    let transcript = Transcript::parse(path, &text)?;
    if is_named && transcript.is_empty() {
        return Err(file::Error::new(path, Fault::NoCommand));
    }
    Ok((is_named || transcript.is_for_this_shell()).then(|| Opened {
        path: path.into(),
        text,
        encoding,
        transcript,
    }))
}

/// Whether a file is too large or no text, and does not even start like a transcript.
fn is_plainly_something_else(path: &Path) -> io::Result<bool> {
    let (opened, mut start) = (File::open(path)?, Vec::new());
    let is_large = opened.metadata()?.len() > file::MAX_MIB << 20;
    opened.take(START_BYTES).read_to_end(&mut start)?;
    let start = Encoding::decode(&start).0;
    let readable = start.split('\0').next().unwrap_or_default();
    Ok((is_large || readable.len() < start.len()) && !may_be_transcript(path, readable))
}
