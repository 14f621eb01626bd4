//! One line, whether the rules printed it or a program did.

use super::Topic;
use super::decoration::{Decoration, after_a_counter, without_colours};
use crate::messages::Value;
use crate::render::{Form, Meaning};

/// What a program may draw an empty square with.
pub const FILLERS: [char; 4] = ['.', '-', '_', '·'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintedLine {
    /// As it was printed.
    pub text: String,
    /// The text without its `decorations`.
    pub bare: String,
    pub decorations: Vec<Decoration>,
    /// Which of the game's lines this is. `None` if the game has no such line.
    pub form: Option<Form>,
    /// For a row of `show`, its player and then the squares that are marked.
    pub values: Vec<Value>,
}

impl PrintedLine {
    /// A line that the rules printed, which needs no reading.
    pub fn new(text: &str, meaning: Meaning) -> Self {
        Self { form: Some(meaning.form), values: meaning.values, ..Self::plain(text) }
    }

    /// A line that means nothing in the game, such as an echo.
    pub fn plain(text: &str) -> Self {
        let bare = without_colours(text).into_owned();
        let decorations = if bare == text { Vec::new() } else { vec![Decoration::Colour] };
        Self { text: text.into(), bare, decorations, form: None, values: Vec::new() }
    }

    /// An echo, or what stands in its place.
    pub fn echo(text: &str) -> Self {
        let line = Self::plain(text);
        line.without_its_counter().filter(|rest| rest.bare.starts_with('$')).unwrap_or(line)
    }

    /// The same line, if it starts with a counter, with that taken for a decoration.
    pub fn without_its_counter(&self) -> Option<Self> {
        let bare = after_a_counter(&self.bare)?.into();
        let decorations = [&self.decorations[..], &[Decoration::Counter]].concat();
        Some(Self { bare, decorations, ..self.clone() })
    }

    pub fn topic(&self) -> Option<Topic> {
        Topic::of(self.form?)
    }

    /// For a row of `show`, a character for each square.
    pub fn cells(&self) -> Vec<char> {
        let is_row = matches!(self.form, Some(Form::PlayerRow | Form::TrapRow));
        split_row(&self.bare).filter(|_| is_row).map(|row| row.cells).unwrap_or_default()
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
