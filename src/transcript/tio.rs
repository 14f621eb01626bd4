//! The course's `.tio`: an input and an output between three marker lines.

use super::Fault;
use super::reader::{Apart, Line, Reader, joined};
use super::recognise::after;
use crate::text::file;

const MARKERS: [(char, &str); 3] = [('>', "INSERT"), ('=', "EXPECT"), ('<', "FINISH")];

pub fn starts_case(line: &str) -> bool {
    matches!(marker(line), Some((0, _)))
}

/// Whether `line` can only be from a case. A row of `=` alone may underline a title.
pub fn is_telling(line: &str) -> bool {
    marker(line).is_some_and(|(at, _)| at != 1 || line.contains(char::is_alphabetic))
}

/// Reads the case that `lines` start with, and tells how many lines it has.
pub fn read_case(reader: &mut Reader, lines: &[Line]) -> Result<usize, file::Error> {
    let mut found =
        lines.iter().enumerate().filter_map(|(index, line)| Some((index, marker(line.text)?)));
    let mut next = |due: usize| match found.next() {
        Some((index, (at, rest))) if at == due => Ok((index, rest)),
        other => {
            let index = other.map_or(lines.len() - 1, |(index, _)| index);
            Err(reader.fault(lines[index].number, Fault::MissingMarker(MARKERS[due].0)))
        }
    };
    let ((_, title), (middle, _), (end, _)) = (next(0)?, next(1)?, next(2)?);
    let (input, output) = (joined(&lines[1..middle]), joined(&lines[middle + 1..end]));
    let (name, line) = (without_grade(title), lines[middle].number + 1);
    reader.add(Apart { name, input: &input, output: Some(&output), line }).map(|()| end + 1)
}

/// Which marker `line` is, and what follows it. A marker is eight of its sign, or any and its word.
fn marker(line: &str) -> Option<(usize, &str)> {
    let line = line.trim();
    let at = MARKERS.iter().position(|marker| line.starts_with(marker.0))?;
    let (sign, word) = MARKERS[at];
    let rest = line.trim_start_matches(sign);
    let (signs, rest) = (line.len() - rest.len(), rest.trim_start());
    match after(rest, word).filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
    {
        // `> Insert a trap` is a Markdown quote.
        Some(title) => (signs >= 3 || rest.starts_with(word)).then_some((at, title.trim_start())),
        None => (signs == 8).then_some((at, rest)),
    }
}

fn without_grade(title: &str) -> &str {
    let (name, last) = title.rsplit_once(char::is_whitespace).unwrap_or(("", title));
    if last.strip_suffix('%').is_some_and(|grade| grade.parse::<f64>().is_ok()) {
        name.trim_end()
    } else {
        title
    }
}
