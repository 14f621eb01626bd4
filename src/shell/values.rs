//! Reads the values that follow a command's name.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::refusal::{Names, Refusal, Usage};
use super::verb::split_word;
use crate::game::Game;
use crate::game::race::Colour;
use crate::narration::Named;
use crate::play::Table;
use crate::text::fold;

/// The values that are still to be read.
pub struct Values<'a> {
    pub rest: &'a str,
    /// What a refusal tells the user to type.
    pub usage: Usage,
}

impl<'a> Iterator for Values<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (word, rest) = split_word(self.rest);
        self.rest = rest;
        (!word.is_empty()).then_some(word)
    }
}

impl<'a> Values<'a> {
    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn word(&mut self) -> Result<&'a str, Refusal> {
        self.next().ok_or(Refusal::MissingValue(self.usage))
    }

    /// Whether the next value is there. It can only be `flag`.
    pub fn flag(&mut self, flag: &str) -> Result<bool, Refusal> {
        match self.next() {
            Some(word) if !word.eq_ignore_ascii_case(flag) => {
                Err(Refusal::ExtraValue(word.into(), self.usage))
            }
            word => Ok(word.is_some()),
        }
    }

    /// A number whose range the rules check. One that does not fit becomes one that they refuse.
    pub fn number(&mut self) -> Result<u32, Refusal> {
        Ok(self.integer()?.1.and_then(|number| number.try_into().ok()).unwrap_or(u32::MAX))
    }

    /// A number as the 2026 edition reads it. A negative one becomes 0, which its rules refuse.
    pub fn course_number(&mut self) -> Result<u32, Refusal> {
        let word = self.next().ok_or(Refusal::InsufficientParameters)?;
        let number: i32 = word.parse().map_err(|_| Refusal::InvalidConversion)?;
        Ok(number.try_into().unwrap_or(0))
    }

    pub fn number_in(&mut self, range: RangeInclusive<u64>) -> Result<u64, Refusal> {
        let (word, number) = self.integer()?;
        within(range, word, number)
    }

    /// Like [`Self::number_in`], for a number that may be typed as `1e6`.
    pub fn large_number_in(&mut self, range: RangeInclusive<u64>) -> Result<u64, Refusal> {
        let word = split_word(self.rest).0;
        match scientific(word) {
            Some(number) => self.word().and(within(range, word, Some(number))),
            None => self.number_in(range),
        }
    }

    /// The rest of the line. It may hold spaces and stand in quotes.
    pub fn text(&mut self) -> &'a str {
        let text = std::mem::take(&mut self.rest);
        let unquoted =
            ['"', '\''].iter().find_map(|&mark| text.strip_prefix(mark)?.strip_suffix(mark));
        unquoted.unwrap_or(text)
    }

    /// The rest of the line as a path, which may start with `~`.
    pub fn path(&mut self) -> Result<PathBuf, Refusal> {
        match self.text() {
            "" => Err(Refusal::MissingValue(self.usage)),
            text => Ok(expand_home(text)),
        }
    }

    /// A player, by colour, label, number or name. A name may be several words.
    pub fn seat(&mut self, table: &Table) -> Result<usize, Refusal> {
        if let Some(seat) = seat_called(table, self.rest) {
            self.rest = "";
            return Ok(seat);
        }
        let ends = self.rest.match_indices(char::is_whitespace).map(|(at, _)| at);
        let found = ends
            .take(20)
            .filter_map(|end| Some((seat_called(table, &self.rest[..end])?, end)))
            .last();
        if let Some((seat, end)) = found {
            self.rest = self.rest[end..].trim_start();
            return Ok(seat);
        }
        let word = self.word()?;
        match &table.game {
            Game::Race(race) if label_number(word).is_none() => {
                Ok(race.seat_of(named(word, Names::Colours)?)?)
            }
            game => Err(Refusal::UnknownName(word.into(), Names::Seats(game.seats()))),
        }
    }

    /// Refuses any value that is left.
    pub fn finish(mut self) -> Result<(), Refusal> {
        self.next().map_or(Ok(()), |word| Err(Refusal::ExtraValue(word.into(), self.usage)))
    }

    /// A whole number as typed, and its value unless it is negative or too large.
    fn integer(&mut self) -> Result<(&'a str, Option<u64>), Refusal> {
        let word = self.word()?;
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Refusal::NotANumber(word.into(), self.usage));
        }
        Ok((word, word.parse().ok()))
    }
}

fn within(range: RangeInclusive<u64>, word: &str, number: Option<u64>) -> Result<u64, Refusal> {
    let refusal =
        || Refusal::OutOfRange { word: word.into(), least: *range.start(), most: *range.end() };
    number.filter(|number| range.contains(number)).ok_or_else(refusal)
}

/// The whole number that a `word` such as `1e6` or `2.5e5` stands for.
pub fn scientific(word: &str) -> Option<u64> {
    let number: f64 = word.parse().ok().filter(|_| word.contains(['e', 'E']))?;
    (number.fract() == 0.0).then_some(number as u64)
}

/// The colour, kind, language or edition that `word` names.
pub fn named<T: Named>(word: &str, names: Names) -> Result<T, Refusal> {
    T::from_name(word).ok_or_else(|| Refusal::UnknownName(word.into(), names))
}

/// The number in `player2`, or in `2`.
pub fn label_number(word: &str) -> Option<usize> {
    let label = word.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("player"));
    word[if label { 6 } else { 0 }..].parse().ok()
}

/// The seat that `text` stands for, if any.
pub fn seat_called(table: &Table, text: &str) -> Option<usize> {
    let by_colour = || match &table.game {
        Game::Race(race) => race.seat_of(Colour::from_name(text)?).ok(),
        Game::Trap(_) => None,
    };
    let by_number = || label_number(text)?.checked_sub(1).filter(|&seat| seat < table.game.seats());
    let by_name = || Some(*table.names.iter().find(|(_, name)| fold(name) == fold(text))?.0);
    by_colour().or_else(by_number).or_else(by_name)
}

pub fn expand_home(text: &str) -> PathBuf {
    let path = PathBuf::from(text);
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}
