//! Writes the rules' answers into a transcript, and keeps every other byte.

use std::collections::HashSet;
use std::path::Path;

use super::cases::{Exchange, Layout};
use super::compare::Strictness::Lenient;
use super::compare::{Standard, printed_lines};
use super::recognise::{GAP, case_name, counts, is_narration, is_refusal, shape};
use super::{Transcript, TranscriptError, parse, referee};
use crate::files::FileError;
use crate::messages::Languages;
use crate::play::Settings;
use crate::shell::Verb;

/// Longer lines are not searched for typing mistakes, which would take long.
const LONGEST_COMPARED_LINE: usize = 200;

pub struct Update {
    pub text: String,
    /// For each answer that changed, its place, its command and a diff.
    pub changes: Vec<String>,
}

/// `text`, from which `transcript` was read, with the right answers.
///
/// The update is refused if a line that would go might be a person's own words.
pub fn update(
    path: &Path,
    text: &str,
    transcript: &Transcript,
    languages: Languages,
    settings: &Settings,
) -> Result<Update, FileError> {
    let review = Review::of(transcript, languages, settings);
    let mut editor = Editor::new(text);
    let mut changes = Vec::new();
    for Correction { exchange, answer } in &review.corrections {
        let new_lines: Vec<&str> = printed_lines(answer, false).skip(1).collect();
        review.check_replaceable(transcript, exchange, &new_lines)?;
        if !editor.replace_answer(exchange, &new_lines) {
            return Err(error_at(transcript, exchange, 0, TranscriptError::WouldNotReadBack));
        }
        let diff = Lenient.diff(&exchange.expected, answer, exchange.line);
        changes.push(transcript.heading(exchange) + &diff);
    }
    let text = editor.finish();

    // In Markdown a new line can change what the lines around it mean, so the result is read again.
    if let Some(first) = review.corrections.first() {
        let reads_back = parse(path, &text).is_ok_and(|again| {
            again.exchanges.len() == transcript.exchanges.len()
                && Review::of(&again, languages, settings).corrections.is_empty()
        });
        if !reads_back {
            return Err(FileError::at(
                path,
                first.exchange.line,
                TranscriptError::WouldNotReadBack,
            ));
        }
    }
    Ok(Update { text, changes })
}

/// An error about the line that lies `offset` lines under the command of `exchange`.
fn error_at(
    transcript: &Transcript,
    exchange: &Exchange,
    offset: usize,
    error: TranscriptError,
) -> FileError {
    FileError::at(&transcript.case_of(exchange).file, exchange.line + offset, error)
}

/// An exchange to which the rules give another answer than the file.
struct Correction<'a> {
    exchange: &'a Exchange,
    answer: String,
}

/// What the rules make of a transcript.
struct Review<'a> {
    corrections: Vec<Correction<'a>>,
    /// The shape of every line that they printed.
    shapes: HashSet<String>,
}

impl<'a> Review<'a> {
    fn of(transcript: &'a Transcript, languages: Languages, settings: &Settings) -> Self {
        let mut review = Self { corrections: Vec::new(), shapes: HashSet::new() };
        for (exchange, ruling) in referee::rulings(transcript, languages, settings) {
            review.shapes.extend(ruling.printed.lines().skip(1).map(shape));
            if ruling.mismatch.is_some() {
                review.corrections.push(Correction { exchange, answer: ruling.printed });
            }
        }
        review
    }

    /// Refuses to replace anything but an old answer to a real command.
    fn check_replaceable(
        &self,
        transcript: &Transcript,
        exchange: &Exchange,
        new_lines: &[&str],
    ) -> Result<(), FileError> {
        if transcript.case_of(exchange).layout != Layout::Plain {
            return Err(error_at(transcript, exchange, 0, TranscriptError::NotRewritable));
        }
        if Verb::of(&exchange.command).is_none() && !exchange.expected.contains("fail:") {
            let error = TranscriptError::UnknownCommand((*exchange.command).into());
            return Err(error_at(transcript, exchange, 0, error));
        }
        for (offset, line) in exchange.expected.lines().enumerate().skip(1) {
            if counts(line) && !self.looks_like_an_answer(line.trim(), new_lines) {
                return Err(error_at(transcript, exchange, offset, TranscriptError::MayBeProse));
            }
        }
        Ok(())
    }

    /// Whether a game could print the words of `line`, or it is close to one of the `new_lines`.
    fn looks_like_an_answer(&self, line: &str, new_lines: &[&str]) -> bool {
        let shape = shape(line);
        // A line without words, such as `42`, is an answer only if it is part of a picture.
        let has_substance = !shape.is_empty() || line.contains(['·', '─', '█']);
        line == GAP
            || is_refusal(line)
            || is_narration(line)
            || (has_substance && self.shapes.contains(&shape))
            || new_lines.iter().take(50).any(|new| is_close(line, new))
    }
}

/// Whether the `old` line differs from the `new` one in a fifth of its letters at most.
fn is_close(old: &str, new: &str) -> bool {
    let is_short = new.len().max(old.len()) <= LONGEST_COMPARED_LINE;
    new.trim() == old || (is_short && strsim::levenshtein(new.trim(), old) <= new.len() / 5)
}

/// Copies a text from top to bottom, and replaces some answers on the way.
struct Editor<'a> {
    /// The file's lines, with their endings.
    lines: Vec<&'a str>,
    usual_ending: &'static str,
    copied_lines: usize,
    result: String,
}

impl<'a> Editor<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            lines: text.split_inclusive('\n').collect(),
            usual_ending: if text.contains("\r\n") { "\r\n" } else { "\n" },
            copied_lines: 0,
            result: String::new(),
        }
    }

    /// Tells whether it could: the lines of `exchange` must lie in what is still to be copied.
    fn replace_answer(&mut self, exchange: &Exchange, new_lines: &[&str]) -> bool {
        let start = exchange.line - 1;
        let end = start + exchange.expected.lines().count();
        if start < self.copied_lines || end > self.lines.len() {
            return false;
        }
        self.result += &self.lines[self.copied_lines..start].concat();
        self.result += &self.rewritten(&self.lines[start..end], exchange, new_lines);
        self.copied_lines = end;
        true
    }

    /// `block`, with the new answer where the old one began, or else right after the command.
    fn rewritten(&self, block: &[&str], exchange: &Exchange, new_lines: &[&str]) -> String {
        let command_line = block[0];
        let own_ending = ["\r\n", "\n"].into_iter().find(|ending| command_line.ends_with(ending));
        let ending = own_ending.unwrap_or(self.usual_ending);
        // The same lines as `block`, without the marks of a Markdown quote or list.
        let old_lines: Vec<&str> = exchange.expected.lines().collect();
        let margin = margin_of(command_line, old_lines[0]);
        let mut within_case = old_lines[1..].iter().take_while(|line| case_name(line).is_none());
        let answer_start = 1 + within_case.position(|line| counts(line)).unwrap_or(0);

        let mut text = block[..answer_start].concat();
        if !text.ends_with('\n') && !new_lines.is_empty() {
            text += ending;
        }
        for line in new_lines {
            text.extend([&margin, *line, ending]);
        }
        for (line, old_line) in block.iter().zip(old_lines).skip(answer_start) {
            if !counts(old_line) {
                text += line;
            }
        }
        text
    }

    fn finish(self) -> String {
        self.result + &self.lines[self.copied_lines..].concat()
    }
}

/// What keeps an answer within its command's quote or list item, without starting an item of its
/// own.
fn margin_of(command_line: &str, command: &str) -> String {
    let before_command = command_line.trim_end().strip_suffix(command.trim()).unwrap_or_default();
    before_command.chars().map(|c| if c == '>' || c == '\t' { c } else { ' ' }).collect()
}
