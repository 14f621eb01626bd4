//! Moodle VPL's cases: `case=`, `input=` and `output=`, each with the lines up to the next key,
//! or up to the mark that `input end=` or `output end=` has named.

use std::collections::BTreeMap;

use super::reader::{FileLine, Reader};
use crate::files::FileError;
use crate::transcript::TranscriptError;
use crate::transcript::cases::LooseMatch;
use crate::transcript::recognise::{command, is_answer};

/// The keys that make a case, and after them those of VPL that say nothing about its output. VPL
/// minds neither spaces nor letter case in them.
const KEYS: [&str; 12] = [
    "case",
    "input",
    "output",
    "inputend",
    "outputend",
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

/// By the key whose values they end.
type EndMarks = BTreeMap<&'static str, EndMark>;

struct EndMark {
    text: String,
    /// The number of the case that named it.
    case: usize,
}

pub fn starts_case(line: &str) -> bool {
    key_of(line) == Some("case")
}

pub fn names_an_end_mark(line: &str) -> bool {
    matches!(key_of(line), Some("inputend" | "outputend"))
}

pub fn read(reader: &mut Reader, lines: &[FileLine]) -> Result<(), FileError> {
    let first_case = lines.iter().position(|line| starts_case(line.text)).unwrap_or(lines.len());
    if let Some(stray) = lines[..first_case].iter().find(|line| belongs_in_a_case(line.text)) {
        return Err(reader.error(stray.number, TranscriptError::MissingField("case=")));
    }
    let fields = fields(lines);
    let cases = fields.chunk_by(|_, next| next.key != "case");
    cases.filter(|case| case[0].key == "case").try_for_each(|case| read_case(reader, case))
}

/// Anything else before the first case is a title.
fn belongs_in_a_case(line: &str) -> bool {
    matches!(key_of(line), Some("input" | "output")) || command(line).is_some() || is_answer(line)
}

fn read_case(reader: &mut Reader, fields: &[Field]) -> Result<(), FileError> {
    let start = fields[0].line;
    let name = fields[0].value.lines().next().unwrap_or_default().trim();
    let inputs: Vec<&Field> = fields.iter().filter(|field| field.key == "input").collect();
    let outputs: Vec<&Field> = fields.iter().filter(|field| field.key == "output").collect();
    let input = match inputs[..] {
        [] => Err(reader.error(start, TranscriptError::MissingField("input="))),
        [input] => Ok(&*input.value),
        [_, second, ..] => {
            return Err(reader.error(second.line, TranscriptError::RepeatedField("input")));
        }
    };
    for field in fields.iter().filter(|_| outputs.is_empty()) {
        if let Some(offset) = field.value.lines().position(is_answer) {
            return Err(reader.error(field.line + offset, TranscriptError::MissingField("output=")));
        }
    }

    let values: Vec<&str> = outputs.iter().map(|output| output.value.trim()).collect();
    let mut texts = values.iter().map(|value| between_quotes(value).unwrap_or(value));
    let line = outputs.first().map_or(start, |output| output.line);
    let case = reader.add(name, input, texts.next(), line);
    case.other_outputs = texts.map(String::from).collect();
    case.loose_match = values.iter().find_map(|value| loose_match(value));
    Ok(())
}

fn fields(mut lines: &[FileLine]) -> Vec<Field> {
    let mut fields: Vec<Field> = Vec::new();
    let mut marks = EndMarks::new();
    let mut case = 0;
    while let Some(start) = lines.iter().position(|line| key_of(line.text).is_some()) {
        lines = &lines[start..];
        let (key, first_line) = key_and_value(lines[0].text).expect("the line has a key");
        let value_lines = [first_line].into_iter().chain(lines[1..].iter().map(|line| line.text));
        let mut value = Vec::new();
        case += usize::from(key == "case");
        if let Some(ended) = key.strip_suffix("end") {
            marks.insert(ended, EndMark { text: first_line.trim().into(), case });
        }
        let mark = end_mark(key, &marks, case, lines);
        for (index, text) in value_lines.enumerate() {
            match mark {
                Some(mark) if let Some((last, _)) = text.split_once(mark) => {
                    value.push(last);
                    break;
                }
                None if index > 0 && key_of(text).is_some() => break,
                _ => value.push(text),
            }
        }
        fields.push(Field { key, value: value.join("\n"), line: lines[0].number });
        lines = &lines[value.len()..];
    }
    fields
}

/// The mark that ends the value of `key`, which `lines` start with. A mark that an earlier case
/// named counts only if this case uses it too.
fn end_mark<'a>(
    key: &str,
    marks: &'a EndMarks,
    case: usize,
    lines: &[FileLine],
) -> Option<&'a str> {
    let named = marks.get(key)?;
    let mark = named.text.as_str();
    let is_own = named.case == case;
    let mut ahead = lines.iter().take_while(|line| is_own || !starts_case(line.text));
    if !mark.is_empty() && ahead.any(|line| line.text.contains(mark)) { Some(mark) } else { None }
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
