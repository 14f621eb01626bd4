//! Reads what a line of a student's program means. It is known by its words, whatever their case,
//! accents or punctuation.

use super::Topic;
use super::line::{BoardRow, FILLERS, PrintedLine, split_row, tokens};
use crate::classroom::check::refusals;
use crate::game::race::{Colour, Kind};
use crate::messages::{Lang, Message, Named, Value, narration};
use crate::render::{Form, Meaning};
use crate::text::fold;

/// No line of a game is this long, even with a colour for each square. The rest of a longer one is
/// not read.
const LONGEST_LINE: usize = 2000;

/// Reads the lines of one game.
pub struct LineReader {
    is_race: bool,
    sentences: Vec<Sentence>,
}

/// A line of the game, with its values left out.
struct Sentence {
    form: Form,
    words: Vec<String>,
}

/// A line, taken apart.
struct Parts {
    values: Vec<Value>,
    /// Each word that is no value, once, in lower case and without accents.
    words: Vec<String>,
}

impl LineReader {
    pub fn new(is_race: bool) -> Self {
        let mut reader = Self { is_race, sentences: Vec::new() };
        for line in narration::Line::examples(if is_race { "azul" } else { "player1" }) {
            reader.learn(Form::Sentence(line.sort()), &line.text(Lang::Pt));
        }
        for refusal in refusals::of_the_course() {
            reader.learn(Form::Refusal, &format!("fail: {refusal}"));
        }
        reader
    }

    fn learn(&mut self, form: Form, example: &str) {
        if Topic::of(form).is_some_and(|topic| topic.is_in_game(self.is_race)) {
            self.sentences.push(Sentence { form, words: self.parts(example).words });
        }
    }

    pub fn read(&self, text: &str) -> PrintedLine {
        let line = PrintedLine::plain(&text[..text.floor_char_boundary(LONGEST_LINE)]);
        // A number in front is a counter only if the rest is a line of the game by itself.
        if let Some(rest) = line.without_its_counter() {
            let rest = self.with_meaning(rest);
            if rest.form.is_some() {
                return rest;
            }
        }
        self.with_meaning(line)
    }

    fn with_meaning(&self, line: PrintedLine) -> PrintedLine {
        if !self.is_race
            && let Some(Meaning { form, values }) = read_row(&line.bare)
        {
            return PrintedLine { form: Some(form), values, ..line };
        }
        let Parts { values, words } = self.parts(&line.bare);
        let sentence = self.sentences.iter().find(|sentence| sentence.words == words);
        let mut form = sentence.map(|sentence| sentence.form);
        if !self.is_race && words.first().is_some_and(|word| word == "fail") {
            form = Some(Form::Refusal);
        }
        PrintedLine { form, values, ..line }
    }

    /// Whether `actual`, which is none of the game's sentences, may be `expected` in other words:
    /// it has the same values, and shares no more words with any other sentence.
    pub fn is_rewording(&self, actual: &PrintedLine, expected: &PrintedLine) -> bool {
        let says_nothing = !actual.bare.contains(char::is_alphanumeric);
        if says_nothing || actual.form.is_some() || actual.values != expected.values {
            return false;
        }
        let words = self.parts(&actual.bare).words;
        let own = self.sentences.iter().filter(|sentence| Some(sentence.form) == expected.form);
        let closeness = own.map(|sentence| sentence.shared(&words)).max().unwrap_or(0);
        self.sentences.iter().all(|other| other.shared(&words) <= closeness)
    }

    fn parts(&self, text: &str) -> Parts {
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
            match self.named_value(&word) {
                Some(value) => values.push(value),
                None if words.contains(&word) => {}
                None => words.push(word),
            }
        }
        Parts { values, words }
    }

    /// The colour or the kind that `word` names, in a race.
    fn named_value(&self, word: &str) -> Option<Value> {
        // In `casa da sorte` these two are words, although they can also be typed for a kind.
        if !self.is_race || word == "sorte" || word == "azar" {
            return None;
        }
        let colour = Colour::from_name(word).map(|colour| Value::Player(colour.to_string()));
        colour.or_else(|| Kind::from_name(word).map(Value::Kind))
    }
}

impl Sentence {
    /// How many of `words` it has.
    fn shared(&self, words: &[String]) -> usize {
        words.iter().filter(|word| self.words.contains(word)).count()
    }
}

/// Whether a number after these words is a player's, as in `player1`, `P1` or `o jogador 1`.
fn is_title_of_a_player(words: &[String]) -> bool {
    words.len() == 1 || words.last().is_some_and(|word| word == "player" || word == "jogador")
}

/// Reads a row of the trap game's `show`: a title, and then squares that are empty or have one
/// mark.
fn read_row(text: &str) -> Option<Meaning> {
    let BoardRow { title, cells } = split_row(text)?;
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
    let form = if label.is_some() { Form::PlayerRow } else { Form::TrapRow };
    Some(form.with(values))
}

fn without_leading_zeros(digits: &str) -> String {
    digits.parse::<u64>().map_or(digits.into(), |number| number.to_string())
}
