//! Moodle VPL's cases: `case=`, `input=` and `output=`, each with the lines up to the next key.

use super::reader::{ApartCase, Line, Reader};
use crate::files::FileError;
use crate::transcript::TranscriptError;
use crate::transcript::cases::LooseMatch;
use crate::transcript::recognise::{command, is_answer};

/// The keys that make a case, and after them those of VPL that say nothing about its output. VPL
/// minds neither spaces nor letter case in them.
const KEYS: [&str; 10] = [
    "case",
    "input",
    "output",
    "gradereduction",
    "failmessage",
    "programtorun",
    "programarguments",
    "expectedexitcode",
    "variation",
    "timelimit",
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
    let inputs: Vec<&Field> = fields.iter().filter(|field| field.key == "input").collect();
    let outputs: Vec<&Field> = fields.iter().filter(|field| field.key == "output").collect();
    let input = match inputs[..] {
        [] => return Err(reader.error(start, TranscriptError::MissingField("input="))),
        [input] => input,
        [_, second, ..] => {
            return Err(reader.error(second.line, TranscriptError::RepeatedField("input")));
        }
    };
    if outputs.is_empty()
        && let Some(stray) = lines.iter().find(|line| is_answer(line.text))
    {
        return Err(reader.error(stray.number, TranscriptError::MissingField("output=")));
    }

    let values: Vec<&str> = outputs.iter().map(|output| output.value.trim()).collect();
    let mut texts = values.iter().map(|value| between_quotes(value).unwrap_or(value));
    let line = outputs.first().map_or(start, |output| output.line);
    reader.add(ApartCase { name, input: &input.value, output: texts.next(), line })?;
    if let Some(case) = reader.last_added() {
        case.other_outputs = texts.map(String::from).collect();
        case.loose_match = values.iter().find_map(|value| loose_match(value));
    }
    Ok(())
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

/// What is between the quotes, if only comments come after them.
fn between_quotes(output: &str) -> Option<&str> {
    let (inside, after) = output.strip_prefix('"')?.rsplit_once('"')?;
    if after.lines().all(is_blank_or_comment) { Some(inside) } else { None }
}

fn loose_match(output: &str) -> Option<LooseMatch> {
    if between_quotes(output).is_some() {
        None
    } else if output.starts_with('/') {
        Some(LooseMatch::Pattern)
    } else if output.starts_with('*') {
        Some(LooseMatch::Ending)
    } else {
        Some(LooseMatch::Unquoted)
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
    let (written, value) = line.split_once('=')?;
    let written = written.replace([' ', '\t'], "");
    let key = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(&written))?;
    Some((key, value))
}
