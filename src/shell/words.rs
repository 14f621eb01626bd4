//! Takes a line apart into a command's name and its values.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::Refusal;
use crate::narration::{Lang, Named};
use crate::text::{one_of, quote};

/// The command on a line, without its `$` and the space around it. Blank and `#` lines have none.
pub fn command_text(line: &str) -> Option<&str> {
    let text = line
        .trim_start_matches(|c: char| c == '$' || c == '\u{feff}' || c.is_whitespace())
        .trim_end();
    (!text.is_empty() && !text.starts_with('#')).then_some(text)
}

/// The first word of `text`, and the rest. `text` must not start with a space.
pub fn split_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

/// The values after a command's name that are still to be read.
pub struct Values<'a> {
    rest: &'a str,
    /// What a refusal tells the user to type.
    pub usage: &'static str,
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
    pub fn new(rest: &'a str, usage: &'static str) -> Self {
        Self { rest, usage }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn starts_with_number(&self) -> bool {
        self.rest.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+')
    }

    pub fn word(&mut self) -> Result<&'a str, Refusal> {
        let Some(word) = self.next() else { return Err(Refusal::MissingValue(self.usage)) };
        Ok(word)
    }

    /// Whether the next value is there. It can only be `flag`.
    pub fn flag(&mut self, flag: &str) -> Result<bool, Refusal> {
        match self.next() {
            Some(word) if !word.eq_ignore_ascii_case(flag) => Err(self.extra(word)),
            word => Ok(word.is_some()),
        }
    }

    /// A number whose range the rules check. One that does not fit becomes one that they refuse.
    pub fn number(&mut self) -> Result<u32, Refusal> {
        Ok(self.integer()?.1.and_then(|number| number.try_into().ok()).unwrap_or(u32::MAX))
    }

    pub fn number_in(&mut self, range: RangeInclusive<u64>) -> Result<u64, Refusal> {
        let (word, number) = self.integer()?;
        let refusal =
            || Refusal::OutOfRange { word: quote(word), least: *range.start(), most: *range.end() };
        number.filter(|number| range.contains(number)).ok_or_else(refusal)
    }

    /// The rest of the line as a path. It may hold spaces, start with `~` and stand in quotes.
    pub fn path(&mut self) -> Result<PathBuf, Refusal> {
        let text = std::mem::take(&mut self.rest);
        let unquoted =
            ['"', '\''].iter().find_map(|&mark| text.strip_prefix(mark)?.strip_suffix(mark));
        match unquoted.unwrap_or(text) {
            "" => Err(Refusal::MissingValue(self.usage)),
            text => Ok(expand_home(text)),
        }
    }

    /// Refuses any value that is left.
    pub fn finish(&self) -> Result<(), Refusal> {
        if self.is_empty() { Ok(()) } else { Err(self.extra(split_word(self.rest).0)) }
    }

    fn extra(&self, word: &str) -> Refusal {
        Refusal::ExtraValue { word: quote(word), usage: self.usage }
    }

    /// A whole number as typed, and its value unless it is negative or too large.
    fn integer(&mut self) -> Result<(&'a str, Option<u64>), Refusal> {
        let word = self.word()?;
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(Refusal::NotANumber { word: quote(word), usage: self.usage });
        }
        Ok((word, word.parse().ok()))
    }
}

/// The colour, kind or language that `word` names.
pub fn named<T: Named>(word: &str) -> Result<T, Refusal> {
    T::from_name(word).ok_or_else(|| Refusal::UnknownName {
        word: quote(word),
        what: T::WHAT,
        options: one_of(&T::names(Lang::Pt)),
    })
}

pub fn expand_home(text: &str) -> PathBuf {
    let path = PathBuf::from(text);
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path,
    }
}
