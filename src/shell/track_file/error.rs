//! What is wrong with a track file.

use std::ops::RangeInclusive;

use super::format::{LONGEST_NAME, MAX_MIB, VERSION, keys};
use crate::files::SystemError;
use crate::game::race::Kind;
use crate::messages::{Lang, Message, tracks as words};
use crate::text::{LineNumbers, most_similar, quote};

#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
pub enum TrackError {
    NotFound(SystemError),
    TooLarge,
    NotToml(String),
    NewerVersion(i64),
    UnknownKey(String),
    RepeatedKey(String),
    NoLength,
    NotANumber,
    OutOfRange(i64, RangeInclusive<i64>),
    NotAList,
    NotJumps,
    BadName,
    BadFinish,
    UsedTwice(u8),
    JumpsToItself(u8),
    ExactWithTwoDice,
    SurpriseWithOneDie,
    /// No dice lead from this square to the finish. It has a kind if the track has kinds.
    DeadEnd(u8, Option<Kind>),
}

/// An error, and the byte of the track's text at which it lies.
#[derive(Debug)]
pub struct LocatedError {
    pub offset: usize,
    pub error: TrackError,
}

impl TrackError {
    pub(super) fn at(self, offset: usize) -> LocatedError {
        LocatedError { offset, error: self }
    }
}

impl LocatedError {
    pub fn line(&self, text: &str) -> usize {
        LineNumbers::new(text).at(self.offset)
    }
}

impl Message for TrackError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NotFound(cause) => words::not_found(cause).text(lang),
            Self::TooLarge => words::too_large(MAX_MIB).text(lang),
            Self::NotToml(cause) => words::not_toml(cause).text(lang),
            Self::NewerVersion(version) => words::newer(version, VERSION).text(lang),
            Self::UnknownKey(key) => {
                let near = most_similar(key, &Vec::from_iter(keys()));
                words::unknown_key(quote(key), near).text(lang)
            }
            Self::RepeatedKey(key) => words::repeated_key(quote(key)).text(lang),
            Self::NoLength => words::no_length().text(lang),
            Self::NotANumber => words::not_a_number().text(lang),
            Self::OutOfRange(number, range) => {
                words::out_of_range(number, range.start(), range.end()).text(lang)
            }
            Self::NotAList => words::not_a_list().text(lang),
            Self::NotJumps => words::not_jumps().text(lang),
            Self::BadName => words::bad_name(LONGEST_NAME).text(lang),
            Self::BadFinish => words::bad_finish().text(lang),
            Self::UsedTwice(square) => words::used_twice(square).text(lang),
            Self::JumpsToItself(square) => words::jumps_to_itself(square).text(lang),
            Self::ExactWithTwoDice => words::exact_with_two_dice().text(lang),
            Self::SurpriseWithOneDie => words::surprise_with_one_die().text(lang),
            Self::DeadEnd(square, None) => words::dead_end(square).text(lang),
            Self::DeadEnd(square, Some(kind)) => words::dead_end_for(square, kind).text(lang),
        }
    }
}
