//! Finds out which format a file is in.

use std::path::{Path, PathBuf};

use super::reader::{Apart, Reader, lines};
use super::recognise::{case_name, command, is_answer, is_fence, is_ours, starts_game};
use super::{Fault, Transcript, markdown, tio, toml, vpl};
use crate::text::file;

impl Transcript {
    /// Reads `text`, the content of `path`. A pair's other half and loaded files are read too.
    pub fn parse(path: &Path, text: &str) -> Result<Self, file::Error> {
        if let Some((input, output)) = Self::pair(path) {
            let read = |half: &Path| {
                if half == path { Ok(text.into()) } else { file::read_regular(half, file::MAX_MIB) }
            };
            let (commands, answers) = (read(&input)?, read(&output)?);
            let name = output.file_stem().unwrap_or_default().to_string_lossy();
            let mut reader = Reader::new(&input, &commands)?;
            reader.file = output.as_path().into();
            reader.add(Apart { name: &name, input: &commands, output: Some(&answers), line: 1 })?;
            return reader.finish();
        }
        let mut reader = Reader::new(path, text)?;
        let extension = file::extension(path);
        let is_markdown = matches!(&*extension, "md" | "markdown");
        // The first line that only one format would have tells which it is.
        let is_page = |line: &str| {
            is_fence(line) || tio::starts_case(line) || command(line).is_some_and(is_ours)
        };
        let telling = text
            .lines()
            .find(|line| is_page(line) || vpl::starts_case(line) || toml::is_telling(line));
        match telling {
            _ if is_markdown && text.lines().any(is_fence) => {
                markdown::read(&mut reader, text, true)?
            }
            Some(line) if toml::is_telling(line) => toml::read(&mut reader, text, 1)?,
            Some(line) if vpl::starts_case(line) => {
                vpl::read(&mut reader, &lines(text).collect::<Vec<_>>())?
            }
            None if extension == "in" => return Err(file::Error::new(path, Fault::HalfAPair)),
            _ => markdown::read(&mut reader, text, is_markdown)?,
        }
        reader.finish()
    }

    /// The `.in` and the `.sol` file, if `path` is one of them and the other is there.
    pub fn pair(path: &Path) -> Option<(PathBuf, PathBuf)> {
        let other = |extensions: [&str; 2]| {
            extensions.into_iter().map(|it| path.with_extension(it)).find(|it| it.is_file())
        };
        match &*file::extension(path) {
            "in" => Some((path.into(), other(["sol", "SOL"])?)),
            "sol" => Some((other(["in", "IN"])?, path.into())),
            _ => None,
        }
    }
}

/// Whether a file in a folder is worth reading as a transcript, and a fault in it worth reporting.
pub fn may_be_transcript(path: &Path, text: &str) -> bool {
    let inits = text
        .as_bytes()
        .windows(5)
        .enumerate()
        .filter(|(_, word)| word.eq_ignore_ascii_case(b"init "));
    let start_of = |at: usize| {
        text[at..text.floor_char_boundary(at + 100)].split(['\r', '\n', '\\', '"', '\'']).next()
    };
    let any = |test: fn(&str) -> bool| text.lines().any(test);
    inits.filter_map(|(at, _)| start_of(at)).any(starts_game)
        || any(|line| case_name(line.trim_start_matches(['>', ' '])).is_some())
        || (any(|line| command(line).is_some_and(is_ours))
            && any(|line| is_answer(line) || command(line).is_some_and(starts_game)))
        || match &*file::extension(path) {
            "tio" | "vpl" | "cases" => true,
            "toml" => {
                any(|line| toml::is_telling(line) && line.trim_start().starts_with("load"))
                    || (text.contains("[[tests]]") && text.contains("input"))
            }
            _ => false,
        }
}
