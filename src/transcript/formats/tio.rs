//! The course's `.tio`: an input and an output between three marker lines.

use super::reader::{FileLine, Reader, joined};
use crate::files::FileError;
use crate::transcript::TranscriptError;
use crate::transcript::recognise::after;

/// A marker line is eight of its sign, or any number of it and then its word.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Marker {
    sign: char,
    word: &'static str,
}

const INSERT: Marker = Marker { sign: '>', word: "INSERT" };
const EXPECT: Marker = Marker { sign: '=', word: "EXPECT" };
const FINISH: Marker = Marker { sign: '<', word: "FINISH" };

struct MarkerLine<'a> {
    marker: Marker,
    /// What follows the signs and the word.
    title: &'a str,
}

pub fn starts_case(line: &str) -> bool {
    marker_line(line).is_some_and(|found| found.marker == INSERT)
}

/// Whether `line` can only be from a case. A row of `=` alone may underline a title.
pub fn is_distinctive(line: &str) -> bool {
    marker_line(line)
        .is_some_and(|found| found.marker != EXPECT || line.contains(char::is_alphabetic))
}

/// Reads the case that `lines` start with, and tells how many lines it has.
pub fn read_case(reader: &mut Reader, lines: &[FileLine]) -> Result<usize, FileError> {
    let start = find_marker(reader, lines, 0, INSERT)?;
    let middle = find_marker(reader, lines, start + 1, EXPECT)?;
    let end = find_marker(reader, lines, middle + 1, FINISH)?;
    let name = marker_line(lines[start].text).map_or("", |found| without_grade(found.title));
    let input = joined(&lines[start + 1..middle]);
    let output = joined(&lines[middle + 1..end]);
    reader.add(name, Ok(&input), Some(&output), lines[middle].number + 1);
    Ok(end + 1)
}

/// The index of the next marker line from `from` on, which must be the one that is `due`.
fn find_marker(
    reader: &Reader,
    lines: &[FileLine],
    from: usize,
    due: Marker,
) -> Result<usize, FileError> {
    let missing = TranscriptError::MissingMarker(due.sign.to_string().repeat(8));
    for (index, line) in lines.iter().enumerate().skip(from) {
        match marker_line(line.text) {
            Some(found) if found.marker == due => return Ok(index),
            Some(_) => return Err(reader.error(line.number, missing)),
            None => {}
        }
    }
    Err(reader.error(lines[lines.len() - 1].number, missing))
}

fn marker_line(line: &str) -> Option<MarkerLine<'_>> {
    let line = line.trim();
    let marker =
        [INSERT, EXPECT, FINISH].into_iter().find(|marker| line.starts_with(marker.sign))?;
    let after_signs = line.trim_start_matches(marker.sign);
    let signs = line.len() - after_signs.len();
    let rest = after_signs.trim_start();

    let after_word = after(rest, marker.word)
        .filter(|title| title.is_empty() || title.starts_with(char::is_whitespace));
    match after_word {
        // `> Insert a trap` is a Markdown quote, so after few signs the word must be in capitals.
        Some(title) if signs >= 3 || rest.starts_with(marker.word) => {
            Some(MarkerLine { marker, title: title.trim_start() })
        }
        None if signs == 8 => Some(MarkerLine { marker, title: rest }),
        _ => None,
    }
}

/// `title` without a grade such as `10%` at its end.
fn without_grade(title: &str) -> &str {
    let (name, last_word) = title.rsplit_once(char::is_whitespace).unwrap_or(("", title));
    let is_grade = last_word.strip_suffix('%').is_some_and(|grade| grade.parse::<f64>().is_ok());
    if is_grade { name.trim_end() } else { title }
}
