//! Reads one line as its values and its words.

use super::sentences::{self, Sort};
use crate::game::race::{Colour, Kind};
use crate::messages::Named;
use crate::text::fold;

/// What a program may draw an empty square with.
pub const FILLERS: [char; 4] = ['.', '-', '_', '·'];

/// No line of a game is this long, so the rest of a longer one is not read.
const LONGEST_LINE: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A colour, or the number in `player1`.
    Player(String),
    Kind(Kind),
    /// A square, a die or a count, without leading zeros.
    Number(String),
}

#[derive(Clone, Debug)]
pub struct Line {
    pub text: String,
    /// There is none unless its words are those of one of the game's sentences, or it is a row.
    pub sort: Option<Sort>,
    /// For a row of `show`, its player and then the squares that are marked.
    pub values: Vec<Value>,
    /// Each word that is no value, once, in lower case and without accents.
    pub words: Vec<String>,
    /// For a row of `show`, a character for each square.
    pub cells: Vec<char>,
}

/// Reads the lines of one game.
pub struct LineReader {
    is_race: bool,
    sentences: Vec<Line>,
}

impl LineReader {
    pub fn new(is_race: bool) -> Self {
        let mut reader = Self { is_race, sentences: Vec::new() };
        for sentence in if is_race { sentences::of_race() } else { sentences::of_trap_game() } {
            let line = reader.read_words(&sentence.text);
            reader.sentences.push(Line { sort: Some(sentence.sort), ..line });
        }
        reader
    }

    pub fn read(&self, text: &str) -> Line {
        let text = &text[..text.floor_char_boundary(LONGEST_LINE)];
        if !self.is_race
            && let Some(row) = read_row(text)
        {
            return row;
        }
        let line = self.read_words(text);
        let sentence = self.sentences.iter().find(|sentence| sentence.words == line.words);
        Line { sort: sentence.and_then(|sentence| sentence.sort), ..line }
    }

    /// Whether `actual`, which is none of the game's sentences, may be `expected` in other words:
    /// it has the same values, and shares no more words with any other sentence.
    pub fn is_rewording(&self, actual: &Line, expected: &Line) -> bool {
        let closeness = shared_words(actual, expected);
        actual.sort.is_none()
            && actual.values == expected.values
            && self.sentences.iter().all(|other| shared_words(actual, other) <= closeness)
    }

    fn read_words(&self, text: &str) -> Line {
        let mut values = Vec::new();
        let mut words: Vec<String> = Vec::new();
        for token in
            tokens(text).into_iter().filter(|token| token.starts_with(char::is_alphanumeric))
        {
            if token.starts_with(char::is_numeric) {
                let number = without_leading_zeros(token);
                if !self.is_race && values.is_empty() && is_title_of_a_player(&words) {
                    words.pop();
                    values.push(Value::Player(number));
                } else {
                    values.push(Value::Number(number));
                }
                continue;
            }
            let word = fold(token);
            match named_value(&word).filter(|_| self.is_race) {
                Some(value) => values.push(value),
                None if words.contains(&word) => {}
                None => words.push(word),
            }
        }
        Line { text: text.into(), sort: None, values, words, cells: Vec::new() }
    }
}

/// Whether a number after these words is a player's, as in `player1`, `P1` or `o jogador 1`.
fn is_title_of_a_player(words: &[String]) -> bool {
    words.len() == 1 || words.last().is_some_and(|word| word == "player" || word == "jogador")
}

fn named_value(word: &str) -> Option<Value> {
    // In `casa da sorte` these two are words, although they can also be typed for a kind.
    if word == "sorte" || word == "azar" {
        return None;
    }
    let colour = Colour::from_name(word).map(|colour| Value::Player(colour.to_string()));
    colour.or_else(|| Kind::from_name(word).map(Value::Kind))
}

/// Reads a row of the trap game's `show`: a title, and then squares that are empty or have one
/// mark.
fn read_row(text: &str) -> Option<Line> {
    let (title, track) = text.split_once(':').or_else(|| text.trim().rsplit_once(' '))?;
    let cells: Vec<char> = track.chars().filter(|c| !c.is_whitespace()).collect();
    let mut marks = cells.iter().filter(|cell| !FILLERS.contains(cell));
    let has_one_mark = marks.next().is_none_or(|first| marks.all(|mark| mark == first));
    if cells.len() < 2 || !has_one_mark || !cells.iter().any(|cell| FILLERS.contains(cell)) {
        return None;
    }

    let label = tokens(title).into_iter().find(|token| token.starts_with(char::is_numeric));
    let mut values = Vec::from_iter(label.map(|label| Value::Player(without_leading_zeros(label))));
    for (square, cell) in cells.iter().enumerate() {
        if !FILLERS.contains(cell) {
            values.push(Value::Number(square.to_string()));
        }
    }
    let sort = if label.is_some() { Sort::PlayerRow } else { Sort::TrapRow };
    Some(Line { text: text.into(), sort: Some(sort), values, words: Vec::new(), cells })
}

fn shared_words(one: &Line, other: &Line) -> usize {
    one.words.iter().filter(|word| other.words.contains(word)).count()
}

fn without_leading_zeros(digits: &str) -> String {
    digits.parse::<u64>().map_or(digits.into(), |number| number.to_string())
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
