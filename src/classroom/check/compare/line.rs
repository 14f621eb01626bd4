//! One line, whether the rules printed it or a program did.

use super::Topic;
use crate::messages::Value;
use crate::render::{Form, Meaning};

/// What a program may draw an empty square with.
pub const FILLERS: [char; 4] = ['.', '-', '_', '·'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintedLine {
    pub text: String,
    /// Which of the game's lines this is. `None` if the game has no such line.
    pub form: Option<Form>,
    /// For a row of `show`, its player and then the squares that are marked.
    pub values: Vec<Value>,
}

impl PrintedLine {
    /// A line that the rules printed, which needs no reading.
    pub fn new(text: &str, meaning: Meaning) -> Self {
        Self { text: text.into(), form: Some(meaning.form), values: meaning.values }
    }

    /// A line that means nothing in the game, such as an echo.
    pub fn plain(text: &str) -> Self {
        Self { text: text.into(), form: None, values: Vec::new() }
    }

    pub fn topic(&self) -> Option<Topic> {
        Topic::of(self.form?)
    }

    /// For a row of `show`, a character for each square.
    pub fn cells(&self) -> Vec<char> {
        let is_row = matches!(self.form, Some(Form::PlayerRow | Form::TrapRow));
        split_row(&self.text).filter(|_| is_row).map(|row| row.cells).unwrap_or_default()
    }
}

pub struct BoardRow<'a> {
    pub title: &'a str,
    pub cells: Vec<char>,
}

/// Takes `text` as a title and a picture of the track.
pub fn split_row(text: &str) -> Option<BoardRow<'_>> {
    let (title, track) = text.split_once(':').or_else(|| text.trim().rsplit_once(' '))?;
    Some(BoardRow { title, cells: track.chars().filter(|c| !c.is_whitespace()).collect() })
}

/// `text` cut into runs of letters, runs of digits, and single other characters.
pub fn tokens(text: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = if first.is_numeric() {
            rest.find(|c: char| !c.is_numeric()).unwrap_or(rest.len())
        } else if first.is_alphabetic() {
            rest.find(|c: char| !c.is_alphabetic() || c.is_numeric()).unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        tokens.push(&rest[..length]);
        rest = &rest[length..];
    }
    tokens
}
