//! The course's `tests.toml`: a list of cases, and perhaps another file to `load` first.
//!
//! The TOML is walked by hand. With `serde` we would lose the hint of the nearest key, and the
//! messages in Portuguese.

use std::path::PathBuf;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::reader::Reader;
use crate::files::{self, FileError};
use crate::text::{LineNumbers, clip, nearest};
use crate::transcript::TranscriptError;
use crate::transcript::recognise::after;

/// The most files that may load one another in a row.
const MOST_FILES: usize = 100;

/// A value that knows its place in the text.
type Value<'a> = Spanned<DeValue<'a>>;

/// Whether `line` is one that only this format has.
pub fn is_distinctive(line: &str) -> bool {
    is_tests_header(line)
        || value_starts_with(line, "tests", &['['])
        || value_starts_with(line, "load", &['"', '\''])
        || value_starts_with(line, "input", &['"', '\''])
}

/// Whether a `.toml` file is ours, and not some program's settings.
pub fn may_hold_cases(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with("load") && is_distinctive(line))
        || (text.contains("[[tests]]") && text.contains("input"))
}

fn is_tests_header(line: &str) -> bool {
    let header = line.trim_start().strip_prefix("[[").and_then(|rest| rest.split_once("]]"));
    header.is_some_and(|(name, _)| {
        name.trim().trim_matches(['"', '\'']).eq_ignore_ascii_case("tests")
    })
}

/// Whether `line` gives `key` a value that starts with one of `signs`.
fn value_starts_with(line: &str, key: &str, signs: &[char]) -> bool {
    let value = after(line.trim_start(), key).and_then(|rest| rest.trim_start().strip_prefix('='));
    value.is_some_and(|value| value.trim_start().starts_with(signs))
}

/// Reads `text`, which starts on `first_line` of the reader's file.
pub fn read(reader: &mut Reader, text: &str, first_line: usize) -> Result<(), FileError> {
    let mut visited = Vec::from_iter(reader.file.canonicalize());
    TomlText::new(text, first_line).read(reader, &mut visited)
}

struct TomlText<'a> {
    text: &'a str,
    lines: LineNumbers,
    first_line: usize,
}

impl<'a> TomlText<'a> {
    fn new(text: &'a str, first_line: usize) -> Self {
        Self { text, lines: LineNumbers::new(text), first_line }
    }

    /// `visited` has the files that were read so far.
    fn read(&self, reader: &mut Reader, visited: &mut Vec<PathBuf>) -> Result<(), FileError> {
        let table = DeTable::parse(self.text).map_err(|error| {
            let line = self.line_at(error.span().map_or(0, |span| span.start));
            reader.error(line, TranscriptError::NotToml(clip(error.message(), 200)))
        })?;
        let table = table.get_ref();
        self.refuse_strays(reader, table, &["load", "tests"])?;
        if let Some(name) = table.get("load") {
            self.load(reader, name, visited)?;
        }
        let Some(tests) = table.get("tests") else { return Ok(()) };
        let Some(cases) = tests.get_ref().as_array() else {
            return Err(reader.error(self.line(tests), TranscriptError::TestsIsNoList));
        };
        cases.iter().try_for_each(|case| self.read_case(reader, case))
    }

    /// As in `tko`, a file is read only once, so files may load each other in a circle.
    fn load(
        &self,
        reader: &mut Reader,
        name: &Value,
        visited: &mut Vec<PathBuf>,
    ) -> Result<(), FileError> {
        let line = self.line(name);
        let path = reader.file.with_file_name(self.text_of(reader, name, "load")?);
        let text = files::read_regular(&path, files::MAX_MIB)
            .map_err(|error| FileError::at(&reader.file, line, error))?;
        let real_path = path.canonicalize().map_err(FileError::of(&path))?;
        if visited.contains(&real_path) {
            return Ok(());
        }
        if visited.len() >= MOST_FILES {
            return Err(reader.error(line, TranscriptError::LoadsTooDeep(MOST_FILES)));
        }
        visited.push(real_path);
        reader.include(&path, &text, line, |reader| TomlText::new(&text, 1).read(reader, visited))
    }

    fn read_case(&self, reader: &mut Reader, case: &Value) -> Result<(), FileError> {
        let start = self.line(case);
        let Some(table) = case.get_ref().as_table() else {
            return Err(reader.error(start, TranscriptError::TestsIsNoList));
        };
        self.refuse_strays(reader, table, &["label", "input", "output"])?;
        let input = match table.get("input") {
            Some(value) => Ok(self.text_of(reader, value, "input")?),
            None => Err(reader.error(start, TranscriptError::MissingField("input"))),
        };
        let mut line = start;
        let mut output = None;
        match table.get("output") {
            Some(value) => {
                line = self.first_line_of_text(value);
                output = Some(self.text_of(reader, value, "output")?);
            }
            None => self.refuse_other_keys(reader, table)?,
        }
        let name = table.get("label").map_or("", |label| self.label(label));
        reader.add(name, input, output, line);
        Ok(())
    }

    /// A label that is no string, such as a number, is taken as it is written.
    fn label<'b>(&'b self, value: &'b Value) -> &'b str {
        value.get_ref().as_str().unwrap_or(&self.text[value.span()])
    }

    fn text_of<'b>(
        &self,
        reader: &Reader,
        value: &'b Value,
        key: &'static str,
    ) -> Result<&'b str, FileError> {
        let text = value.get_ref().as_str();
        text.ok_or_else(|| reader.error(self.line(value), TranscriptError::NotText(key)))
    }

    /// Refuses a key that is not `known`, if it holds a case or looks like a mistyped one of ours.
    fn refuse_strays(
        &self,
        reader: &Reader,
        table: &DeTable,
        known: &[&str],
    ) -> Result<(), FileError> {
        for (key, value) in table {
            let name: &str = key.get_ref();
            if known.contains(&name) {
                continue;
            }
            if holds_case(name, value.get_ref()) {
                return Err(reader.error(self.line(key), TranscriptError::StrayCase(name.into())));
            }
            if nearest(name, ["load", "input", "output"]).is_some() {
                return Err(reader.error(self.line(key), TranscriptError::UnknownKey(name.into())));
            }
        }
        Ok(())
    }

    /// In a case without an output, any other key may be meant as one.
    fn refuse_other_keys(&self, reader: &Reader, table: &DeTable) -> Result<(), FileError> {
        for key in table.keys() {
            let name: &str = key.get_ref();
            if name != "label" && name != "input" {
                return Err(reader.error(self.line(key), TranscriptError::UnknownKey(name.into())));
            }
        }
        Ok(())
    }

    /// TOML drops a line break that comes right after the opening quotes.
    fn first_line_of_text(&self, value: &Value) -> usize {
        let after_quotes = self.text[value.span()].trim_start_matches(['\'', '"']);
        self.line(value) + usize::from(after_quotes.starts_with(['\r', '\n']))
    }

    fn line<T>(&self, value: &Spanned<T>) -> usize {
        self.line_at(value.span().start)
    }

    fn line_at(&self, offset: usize) -> usize {
        self.first_line + self.lines.at(offset) - 1
    }
}

fn holds_case(key: &str, value: &DeValue) -> bool {
    match value {
        DeValue::Array(values) => values.iter().any(|value| holds_case(key, value.get_ref())),
        DeValue::Table(table) => {
            table.iter().any(|(key, value)| holds_case(key.get_ref(), value.get_ref()))
        }
        _ => key == "input" || key == "output",
    }
}
