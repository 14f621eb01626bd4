//! Reads the values that follow a command's name.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::error::{CommandError, LONGEST_NAME, Usage, Wanted};
use super::line::split_word;
use super::names::{player_number, seat_called};
use crate::game::Game;
use crate::messages::Named;
use crate::play::Table;

/// The values that are still to be read.
pub struct Values<'a> {
    pub rest: &'a str,
    /// What an error tells the user to type.
    pub usage: Usage,
}

impl<'a> Iterator for Values<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (word, rest) = split_word(self.rest);
        self.rest = rest;
        if word.is_empty() { None } else { Some(word) }
    }
}

impl<'a> Values<'a> {
    pub fn new(rest: &'a str, usage: Usage) -> Self {
        Self { rest, usage }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn word(&mut self) -> Result<&'a str, CommandError> {
        self.next().ok_or(CommandError::MissingValue(self.usage))
    }

    /// Whether the next value is there. It can only be `flag`.
    pub fn flag(&mut self, flag: &str) -> Result<bool, CommandError> {
        match self.next() {
            None => Ok(false),
            Some(word) if word.eq_ignore_ascii_case(flag) => Ok(true),
            Some(word) => Err(CommandError::ExtraValue(word.into(), self.usage)),
        }
    }

    /// A number whose range the rules check. One that is negative or huge becomes one that they
    /// refuse.
    pub fn number(&mut self) -> Result<u32, CommandError> {
        Ok(self.whole_number()?.parse().unwrap_or(u32::MAX))
    }

    /// A number as the 2026 edition reads it. A negative one becomes 0, which its rules refuse.
    pub fn number_of_2026(&mut self) -> Result<u32, CommandError> {
        let word = self.next().ok_or(CommandError::InsufficientParameters)?;
        let number: i32 = word.parse().map_err(|_| CommandError::InvalidConversion)?;
        Ok(number.try_into().unwrap_or(0))
    }

    pub fn number_in(&mut self, range: RangeInclusive<u64>) -> Result<u64, CommandError> {
        let word = self.whole_number()?;
        within(range, word, word.parse().ok())
    }

    /// Like [`Self::number_in`], for a number that may be typed as `1e6`.
    pub fn large_number_in(&mut self, range: RangeInclusive<u64>) -> Result<u64, CommandError> {
        let (word, _) = split_word(self.rest);
        match scientific(word) {
            Some(number) => within(range, self.word()?, Some(number)),
            None => self.number_in(range),
        }
    }

    /// The next word, which must be digits after an optional sign.
    fn whole_number(&mut self) -> Result<&'a str, CommandError> {
        let word = self.word()?;
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(CommandError::NotANumber(word.into(), self.usage));
        }
        Ok(word)
    }

    /// The rest of the line. It may hold spaces and stand in quotes.
    pub fn text(&mut self) -> &'a str {
        let text = std::mem::take(&mut self.rest);
        let unquoted =
            ['"', '\''].iter().find_map(|&mark| text.strip_prefix(mark)?.strip_suffix(mark));
        unquoted.unwrap_or(text)
    }

    /// The next word or, if that opens a quotation, all that is between the quotes.
    pub fn word_or_quotation(&mut self) -> &'a str {
        let all = self.rest;
        match ['"', '\''].iter().find_map(|&mark| all.strip_prefix(mark)?.split_once(mark)) {
            Some((quoted, rest)) => {
                self.rest = rest.trim_start();
                quoted
            }
            None => self.next().unwrap_or_default(),
        }
    }

    /// The rest of the line as a path, which may start with `~`.
    pub fn path(&mut self) -> Result<PathBuf, CommandError> {
        match self.text() {
            "" => Err(CommandError::MissingValue(self.usage)),
            text => Ok(expand_home(text)),
        }
    }

    /// A player, by colour, label, number or name.
    pub fn seat(&mut self, table: &Table) -> Result<usize, CommandError> {
        // A name may be several words, so the longest start of the line that calls somebody counts.
        let spaces = self.rest.match_indices(char::is_whitespace).take(LONGEST_NAME);
        let mut word_ends: Vec<usize> = spaces.map(|(offset, _)| offset).collect();
        word_ends.push(self.rest.len());
        for &end in word_ends.iter().rev() {
            if let Some(seat) = seat_called(table, &self.rest[..end]) {
                self.rest = self.rest[end..].trim_start();
                return Ok(seat);
            }
        }
        // Nobody is called that. What is left is to find the most helpful error.
        let word = self.word()?;
        match &table.game {
            Game::Race(race) if player_number(word).is_none() => {
                Ok(race.seat_of(named(word, Wanted::Colour)?)?)
            }
            game => {
                Err(CommandError::UnknownName(word.into(), Wanted::Player { seats: game.seats() }))
            }
        }
    }

    /// Refuses any value that is left.
    pub fn finish(mut self) -> Result<(), CommandError> {
        match self.next() {
            Some(word) => Err(CommandError::ExtraValue(word.into(), self.usage)),
            None => Ok(()),
        }
    }
}

fn within(
    range: RangeInclusive<u64>,
    word: &str,
    number: Option<u64>,
) -> Result<u64, CommandError> {
    match number {
        Some(number) if range.contains(&number) => Ok(number),
        _ => Err(CommandError::OutOfRange(word.into(), range)),
    }
}

/// The whole number that a `word` such as `1e6` or `2.5e5` stands for.
pub fn scientific(word: &str) -> Option<u64> {
    let number: f64 = word.parse().ok()?;
    if word.contains(['e', 'E']) && number.fract() == 0.0 { Some(number as u64) } else { None }
}

/// The colour, kind, language or edition that `word` names.
pub fn named<T: Named>(word: &str, wanted: Wanted) -> Result<T, CommandError> {
    T::from_name(word).ok_or_else(|| CommandError::UnknownName(word.into(), wanted))
}

pub fn expand_home(text: &str) -> PathBuf {
    let path = PathBuf::from(text);
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}
