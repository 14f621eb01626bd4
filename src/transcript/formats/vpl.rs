//! Moodle VPL's cases: `case=`, `input=` and `output=`, each with the lines up to the next key.

use super::reader::{ApartCase, Line, Reader};
use crate::files::FileError;
use crate::transcript::TranscriptError;
use crate::transcript::recognise::{after, command, is_answer};

/// The keys that make a case, and after them those of VPL that say nothing about its output.
const KEYS: [&str; 10] = [
    "case",
    "input",
    "output",
    "grade reduction",
    "fail message",
    "program to run",
    "program arguments",
    "expected exit code",
    "variation",
    "time limit",
];

/// A key with its whole value.
struct Field {
    key: &'static str,
    value: String,
    line: usize,
}

pub fn starts_case(line: &str) -> bool {
    key_of(line) == Some("case")
}

pub fn read(reader: &mut Reader, lines: &[Line]) -> Result<(), FileError> {
    for part in lines.chunk_by(|_, next| !starts_case(next.text)) {
        if starts_case(part[0].text) {
            read_case(reader, part)?;
        } else if let Some(stray) = part.iter().find(|line| belongs_in_a_case(line.text)) {
            return Err(reader.error(stray.number, TranscriptError::MissingField("case=")));
        }
    }
    Ok(())
}

/// Anything else before the first case is a title.
fn belongs_in_a_case(line: &str) -> bool {
    matches!(key_of(line), Some("input" | "output")) || command(line).is_some() || is_answer(line)
}

fn read_case(reader: &mut Reader, lines: &[Line]) -> Result<(), FileError> {
    let fields = fields(lines);
    let start = lines[0].number;
    let name = fields[0].value.lines().next().unwrap_or_default().trim();
    let input = only_field(reader, &fields, "input")?;
    let output = only_field(reader, &fields, "output")?;
    let Some(input) = input else {
        return Err(reader.error(start, TranscriptError::MissingField("input=")));
    };
    if output.is_none()
        && let Some(stray) = lines.iter().find(|line| is_answer(line.text))
    {
        return Err(reader.error(stray.number, TranscriptError::MissingField("output=")));
    }
    reader.add(ApartCase {
        name,
        input: &input.value,
        output: output.map(|output| unquoted(output.value.trim())),
        line: output.map_or(start, |output| output.line),
    })
}

fn fields(lines: &[Line]) -> Vec<Field> {
    let mut fields: Vec<Field> = Vec::new();
    for line in lines {
        if let Some((key, value)) = key_and_value(line.text) {
            fields.push(Field { key, value: value.into(), line: line.number });
        } else if let Some(field) = fields.last_mut() {
            field.value.extend(["\n", line.text]);
        }
    }
    fields
}

/// The field with this `key`, which may come only once.
fn only_field<'a>(
    reader: &Reader,
    fields: &'a [Field],
    key: &'static str,
) -> Result<Option<&'a Field>, FileError> {
    let mut found = fields.iter().filter(|field| field.key == key);
    let first = found.next();
    match found.next() {
        Some(second) => Err(reader.error(second.line, TranscriptError::RepeatedField(key))),
        None => Ok(first),
    }
}

/// What is between the quotes, if only comments come after them.
fn unquoted(output: &str) -> &str {
    match output.strip_prefix('"').and_then(|rest| rest.rsplit_once('"')) {
        Some((inside, after)) if after.lines().all(is_blank_or_comment) => inside,
        _ => output,
    }
}

fn is_blank_or_comment(line: &str) -> bool {
    line.trim().is_empty() || line.trim_start().starts_with('#')
}

fn key_of(line: &str) -> Option<&'static str> {
    key_and_value(line).map(|(key, _)| key)
}

/// The key that `line` starts with, and the start of its value.
fn key_and_value(line: &str) -> Option<(&'static str, &str)> {
    KEYS.into_iter().find_map(|key| {
        let value = after(line.trim_start(), key)?.trim_start().strip_prefix('=')?;
        Some((key, value))
    })
}
