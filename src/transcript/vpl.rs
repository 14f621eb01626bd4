//! Moodle VPL's cases: `case=`, `input=` and `output=`, each with the lines up to the next.

use super::Fault;
use super::reader::{Apart, Line, Reader};
use super::recognise::{after, command, is_answer};
use crate::text::file;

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

pub fn starts_case(line: &str) -> bool {
    field(line).is_some_and(|(key, _)| key == 0)
}

pub fn read(reader: &mut Reader, lines: &[Line]) -> Result<(), file::Error> {
    for case in lines.chunk_by(|_, next| !starts_case(next.text)) {
        if starts_case(case[0].text) {
            read_case(reader, case)?;
        } else if let Some(stray) = case.iter().find(|it| {
            matches!(field(it.text), Some((1 | 2, _)))
                || command(it.text).is_some()
                || is_answer(it.text)
        }) {
            return Err(reader.fault(stray.number, Fault::MissingField("case=")));
        }
    }
    Ok(())
}

fn read_case(reader: &mut Reader, lines: &[Line]) -> Result<(), file::Error> {
    let mut values: [Option<(String, usize)>; 3] = Default::default();
    for lines in lines.chunk_by(|_, next| field(next.text).is_none()) {
        let (Some((key @ ..3, start)), number) = (field(lines[0].text), lines[0].number) else {
            continue;
        };
        let value =
            lines[1..].iter().fold(start.to_owned(), |value, line| value + "\n" + line.text);
        if values[key].replace((value, number)).is_some() {
            return Err(reader.fault(number, Fault::RepeatedField(KEYS[key])));
        }
    }
    let [name, input, output] = values;
    let (name, start) = name.unwrap_or_default();
    let (input, _) = input.ok_or_else(|| reader.fault(start, Fault::MissingField("input=")))?;
    let line = output.as_ref().map_or(start, |output| output.1);
    let output = output.as_ref().map(|(output, _)| unquoted(output.trim()));
    if output.is_none()
        && let Some(stray) = lines.iter().find(|it| is_answer(it.text))
    {
        return Err(reader.fault(stray.number, Fault::MissingField("output=")));
    }
    reader.add(Apart {
        name: name.lines().next().unwrap_or_default().trim(),
        input: &input,
        output,
        line,
    })
}

/// What is between the quotes, if only comments come after them.
fn unquoted(output: &str) -> &str {
    let is_comment = |line: &str| line.trim().is_empty() || line.trim_start().starts_with('#');
    let quoted = output.strip_prefix('"').and_then(|rest| rest.rsplit_once('"'));
    quoted.filter(|(_, rest)| rest.lines().all(is_comment)).map_or(output, |(inside, _)| inside)
}

/// The number of the key that `line` starts with, and the start of its value.
fn field(line: &str) -> Option<(usize, &str)> {
    let value = |key| after(line.trim_start(), key)?.trim_start().strip_prefix('=');
    KEYS.iter().enumerate().find_map(|(number, key)| Some((number, value(key)?)))
}
