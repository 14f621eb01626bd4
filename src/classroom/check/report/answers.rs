//! The program's answer to a command, below that of the rules, with the line that differs marked.

use anstyle::Style;

use super::writer::{BAD, GOOD, ReportWriter};
use crate::classroom::check::mistake::Answer;
use crate::classroom::messages::report as words;
use crate::messages::{Message, Phrase};
use crate::text::{columns, reveal};

/// No answer of the rules is longer. Of a longer one, the lines up to the wrong one are shown.
const MOST_LINES: usize = 20;

const LONGEST_QUOTE: usize = 300;

const MARK: &str = "  <--";

/// With `carets`, the characters that differ are pointed out too, if both sides have such a line.
pub fn write_answers(writer: &mut ReportWriter, expected: &Answer, actual: &Answer, carets: bool) {
    write_answer(writer, words::expected(), expected, GOOD, None);
    let model = expected.wrong_line().filter(|_| carets);
    write_answer(writer, words::actual(), actual, BAD, model);
}

pub fn write_line(writer: &mut ReportWriter, side: Phrase, line: Option<&str>) {
    let answer = Answer { lines: line.map(String::from).into_iter().collect(), wrong: None };
    write_answer(writer, side, &answer, BAD, None);
}

/// `model` is what the wrong line should have been.
fn write_answer(
    writer: &mut ReportWriter,
    side: Phrase,
    answer: &Answer,
    style: Style,
    model: Option<&str>,
) {
    let lang = writer.layout.lang;
    let mut column = Column::new(writer, side);
    if answer.lines.is_empty() {
        return column.add(&words::no_such_line().text(lang));
    }

    let first = answer.wrong.map_or(0, |wrong| (wrong + 1).saturating_sub(MOST_LINES));
    let end = answer.lines.len().min(first + MOST_LINES);
    column.add_gap(first);
    for index in first..end {
        let line = reveal(&answer.lines[index], LONGEST_QUOTE);
        if answer.wrong == Some(index) {
            let carets = model.map(|model| carets(&reveal(model, LONGEST_QUOTE), &line));
            column.add_wrong(&line, style, &carets.unwrap_or_default());
        } else {
            column.pieces(&line).iter().for_each(|piece| column.add(piece));
        }
    }
    column.add_gap(answer.lines.len() - end);
}

/// Lines to the right of a label.
struct Column<'a> {
    writer: &'a mut ReportWriter,
    /// What stands before the next line: the label, and after that as much space.
    margin: String,
    /// How many characters fit beside the margin and the mark.
    room: usize,
}

impl<'a> Column<'a> {
    fn new(writer: &'a mut ReportWriter, label: Phrase) -> Self {
        let margin = format!("{}: ", label.as_str(writer.layout.lang));
        let room = writer.room_for_quotes().saturating_sub(columns(&margin) + MARK.len()).max(20);
        Self { writer, margin, room }
    }

    fn add(&mut self, text: &str) {
        self.writer.quote(&format!("{}{text}", self.margin));
        self.margin = " ".repeat(columns(&self.margin));
    }

    fn add_wrong(&mut self, line: &str, style: Style, carets: &str) {
        let carets = self.pieces(carets);
        let pieces = self.pieces(line);
        for (index, piece) in pieces.iter().enumerate() {
            let mark = if index + 1 == pieces.len() { MARK } else { "" };
            self.add(&self.writer.paint(&format!("{piece}{mark}"), style));
            if let Some(carets) = carets.get(index).filter(|carets| carets.contains('^')) {
                self.add(&self.writer.paint(carets, style));
            }
        }
    }

    fn add_gap(&mut self, lines: usize) {
        if lines > 0 {
            self.add(&words::more_lines(lines).text(self.writer.layout.lang));
        }
    }

    /// `line` cut where the screen ends, so that carets stay under their characters.
    fn pieces(&self, line: &str) -> Vec<String> {
        let characters: Vec<char> = line.chars().collect();
        let pieces: Vec<String> = characters.chunks(self.room).map(String::from_iter).collect();
        if pieces.is_empty() { vec![String::new()] } else { pieces }
    }
}

/// A `^` under each character of `actual` from the first that differs to the last.
fn carets(expected: &str, actual: &str) -> String {
    let same_start =
        actual.chars().zip(expected.chars()).take_while(|(one, other)| one == other).count();
    let expected_rest: Vec<char> = expected.chars().skip(same_start).collect();
    let actual_rest: Vec<char> = actual.chars().skip(same_start).collect();
    let same_end = actual_rest
        .iter()
        .rev()
        .zip(expected_rest.iter().rev())
        .take_while(|(one, other)| one == other)
        .count();
    " ".repeat(same_start) + &"^".repeat((actual_rest.len() - same_end).max(1))
}
