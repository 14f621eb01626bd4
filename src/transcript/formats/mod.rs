//! One reader for each format, and the choice between them.

mod code_blocks;
pub mod document;
mod markdown;
mod pair;
pub mod plain;
mod reader;
mod tio;
mod toml;
mod vpl;

use std::path::Path;

pub use pair::Pair;
pub use plain::{Fault, PlainLine, PlainLines};
pub use reader::FileLine;

use super::recognise::{case_name, command, is_answer, is_fence, is_ours, starts_game};
use super::{Transcript, TranscriptError};
use crate::files::{self, FileError};
use document::Document;
use markdown::MixedPage;
use reader::{Reader, lines};

enum Format {
    /// Markdown, `.tio` or the plain format, which may all share a file.
    Page,
    Toml,
    Vpl,
}

/// Reads `text`, the content of `path`. A pair's other half and loaded files are read too.
pub fn parse(path: &Path, text: &str) -> Result<Transcript, FileError> {
    read(path, text)?.into_transcript()
}

pub fn read(path: &Path, text: &str) -> Result<Document, FileError> {
    if let Some(pair) = Pair::of(path) {
        return pair.read(path, text);
    }
    let mut reader = Reader::new(path, text)?;
    match format_of(path, text) {
        Some(Format::Toml) => toml::read(&mut reader, text, 1)?,
        Some(Format::Vpl) => vpl::read(&mut reader, &lines(text).collect::<Vec<FileLine>>())?,
        None if files::extension(path) == "in" => {
            return Err(FileError::new(path, TranscriptError::HalfAPair));
        }
        Some(Format::Page) | None => match MixedPage::of(text, is_markdown(path)) {
            Some(page) => page.read(&mut reader)?,
            None => plain::read(&mut reader, lines(text), |_| false)?,
        },
    }
    reader.finish()
}

/// Whether [`parse`] reads all of `text` as a plain transcript.
pub fn is_plain(path: &Path, text: &str) -> bool {
    Pair::of(path).is_none()
        && matches!(format_of(path, text), Some(Format::Page))
        && MixedPage::of(text, is_markdown(path)).is_none()
}

fn is_markdown(path: &Path) -> bool {
    matches!(&*files::extension(path), "md" | "markdown")
}

fn format_of(path: &Path, text: &str) -> Option<Format> {
    if is_markdown(path) && text.lines().any(is_fence) {
        Some(Format::Page)
    } else {
        text.lines().find_map(format_of_line)
    }
}

/// The format of a file with this line, if only one format would have it.
fn format_of_line(line: &str) -> Option<Format> {
    if toml::is_distinctive(line) {
        Some(Format::Toml)
    } else if vpl::starts_case(line) || vpl::names_an_end_mark(line) {
        Some(Format::Vpl)
    } else if is_fence(line) || tio::starts_case(line) || command(line).is_some_and(is_ours) {
        Some(Format::Page)
    } else {
        None
    }
}

/// Whether a file in a folder is worth reading as a transcript, and an error in it worth reporting.
pub fn may_be_transcript(path: &Path, text: &str) -> bool {
    holds_an_init(text)
        || text.lines().any(|line| case_name(line.trim_start_matches(['>', ' '])).is_some())
        || holds_a_dialogue(text)
        || match &*files::extension(path) {
            "tio" | "vpl" | "cases" => true,
            "toml" => toml::may_hold_cases(text),
            _ => false,
        }
}

/// Whether a whole `init` command stands anywhere, even within a quoted string.
fn holds_an_init(text: &str) -> bool {
    const INIT: &[u8] = b"init ";
    let words = text.as_bytes().windows(INIT.len()).enumerate();
    words.filter(|(_, word)| word.eq_ignore_ascii_case(INIT)).any(|(offset, _)| {
        let from_there = &text[offset..text.floor_char_boundary(offset + 100)];
        from_there.split(['\r', '\n', '\\', '"', '\'']).next().is_some_and(starts_game)
    })
}

/// Whether `text` has one of our commands, and also an answer or the start of a game.
fn holds_a_dialogue(text: &str) -> bool {
    text.lines().filter_map(command).any(is_ours)
        && (text.lines().any(is_answer) || text.lines().filter_map(command).any(starts_game))
}
