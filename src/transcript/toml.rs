//! The course's `tests.toml`: a list of cases, and perhaps another file to `load` first.

use std::path::PathBuf;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Fault;
use super::reader::{Apart, Reader};
use super::recognise::after;
use crate::text::{LineNumbers, clip, file, nearest};

/// The most files that may load one another in a row.
const DEEPEST: usize = 100;

/// Whether `line` is one that only this format has, or a slip away from one.
pub fn is_telling(line: &str) -> bool {
    let line = line.trim_start();
    let table = line.strip_prefix("[[").and_then(|rest| rest.split_once("]]"));
    let value = |key| after(line, key)?.trim_start().strip_prefix('=').map(str::trim_start);
    table.is_some_and(|(name, _)| {
        name.trim().trim_matches(['"', '\'']).eq_ignore_ascii_case("tests")
    }) || value("tests").is_some_and(|value| value.starts_with('['))
        || ["load", "input"]
            .into_iter()
            .filter_map(value)
            .any(|value| value.starts_with(['"', '\'']))
}

/// Reads `text`, which starts on `first_line` of the reader's file.
pub fn read(reader: &mut Reader, text: &str, first_line: usize) -> Result<(), file::Error> {
    let mut visited = reader.file.canonicalize().into_iter().collect();
    Document { text, lines: LineNumbers::new(text), first_line }.read(reader, &mut visited)
}

struct Document<'a> {
    text: &'a str,
    lines: LineNumbers,
    first_line: usize,
}

impl Document<'_> {
    fn line<T>(&self, value: &Spanned<T>) -> usize {
        self.first_line + self.lines.at(value.span().start) - 1
    }

    fn read(&self, reader: &mut Reader, visited: &mut Vec<PathBuf>) -> Result<(), file::Error> {
        let table = DeTable::parse(self.text).map_err(|error| {
            let line = self.line(&Spanned::new(error.span().unwrap_or(0..0), ()));
            reader.fault(line, Fault::NotToml(clip(error.message(), 200)))
        })?;
        let table = table.get_ref();
        self.refuse_strays(reader, table, &["load", "tests"])?;
        if let Some(name) = table.get("load") {
            self.load(reader, name, visited)?;
        }
        let Some(tests) = table.get("tests") else { return Ok(()) };
        let cases = tests
            .get_ref()
            .as_array()
            .ok_or_else(|| reader.fault(self.line(tests), Fault::NotTests))?;
        cases.iter().try_for_each(|case| self.read_case(reader, case))
    }

    /// As in `tko`, a file is read only once, so files may load each other in a circle.
    fn load(
        &self,
        reader: &mut Reader,
        name: &Spanned<DeValue>,
        visited: &mut Vec<PathBuf>,
    ) -> Result<(), file::Error> {
        let line = self.line(name);
        let path = reader.file.with_file_name(self.text_of(reader, name, "load")?);
        let origin = reader.file.clone();
        let text = file::read_regular(&path, file::MAX_MIB)
            .map_err(|error| file::Error::at(&origin, line, error))?;
        let real = path.canonicalize().map_err(file::Error::of(&path))?;
        if visited.contains(&real) {
            return Ok(());
        } else if visited.len() >= DEEPEST {
            return Err(reader.fault(line, Fault::LoadsTooDeep(DEEPEST)));
        }
        visited.push(real);
        let loaded = Document { text: &text, lines: LineNumbers::new(&text), first_line: 1 };
        reader.within((&path, &text), line, |reader| loaded.read(reader, visited))
    }

    fn read_case(&self, reader: &mut Reader, case: &Spanned<DeValue>) -> Result<(), file::Error> {
        let start = self.line(case);
        let table =
            case.get_ref().as_table().ok_or_else(|| reader.fault(start, Fault::NotTests))?;
        self.refuse_strays(reader, table, &["label", "input", "output"])?;
        let input =
            table.get("input").ok_or_else(|| reader.fault(start, Fault::MissingField("input")))?;
        let output = table.get("output");
        let is_unknown =
            |key: &&Spanned<_>| !["label", "input"].contains(&AsRef::<str>::as_ref(key.get_ref()));
        if let (None, Some(key)) = (output, table.keys().find(is_unknown)) {
            return Err(reader.fault(self.line(key), Fault::UnknownKey(key.get_ref().to_string())));
        }
        let name = table
            .get("label")
            .map_or("", |it| it.get_ref().as_str().unwrap_or(&self.text[it.span()]));
        // TOML drops a line break that comes right after the opening quotes.
        let breaks = |output: &Spanned<_>| {
            self.text[output.span()].trim_start_matches(['\'', '"']).starts_with(['\r', '\n'])
        };
        let line = output.map_or(start, |output| self.line(output) + usize::from(breaks(output)));
        let output = output.map(|output| self.text_of(reader, output, "output")).transpose()?;
        reader.add(Apart { name, input: self.text_of(reader, input, "input")?, output, line })
    }

    fn text_of<'a>(
        &self,
        reader: &Reader,
        value: &'a Spanned<DeValue>,
        key: &'static str,
    ) -> Result<&'a str, file::Error> {
        value.get_ref().as_str().ok_or_else(|| reader.fault(self.line(value), Fault::NotText(key)))
    }

    /// Refuses a key that is not `known`, if it holds a case or is a slip away from a known one.
    fn refuse_strays(
        &self,
        reader: &Reader,
        table: &DeTable,
        known: &[&str],
    ) -> Result<(), file::Error> {
        for (key, value) in table.iter().filter(|(key, _)| !known.contains(&key.get_ref().as_ref()))
        {
            let name = key.get_ref().to_string();
            if holds_case(&name, value.get_ref()) {
                return Err(reader.fault(self.line(key), Fault::StrayCase(name)));
            } else if nearest(&name, ["load", "input", "output"]).is_some() {
                return Err(reader.fault(self.line(key), Fault::UnknownKey(name)));
            }
        }
        Ok(())
    }
}

fn holds_case(key: &str, value: &DeValue) -> bool {
    match value {
        DeValue::Array(values) => values.iter().any(|value| holds_case(key, value.get_ref())),
        DeValue::Table(table) => {
            table.iter().any(|(key, value)| holds_case(key.get_ref(), value.get_ref()))
        }
        _ => ["input", "output"].contains(&key),
    }
}
