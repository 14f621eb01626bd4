//! Reads the values of flags. An error says what would work.

use std::time::Duration;

use super::language::lang;
use crate::messages::{Message, Named, OneOf, cli as words};
use crate::shell::scientific;

/// A year is as good as for ever, and leaves room to add and multiply.
const LONGEST_TIME: Duration = Duration::from_secs(365 * 24 * 3600);

/// What to give a flag instead, in the language of this run.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ValueError(String);

impl ValueError {
    pub fn new(advice: impl Message) -> Self {
        Self(advice.text(lang()))
    }
}

pub fn named<T: Named>(text: &str) -> Result<T, ValueError> {
    T::from_name(text)
        .ok_or_else(|| ValueError::new(words::use_one_of(OneOf(T::all_names(lang())))))
}

pub fn count<const MOST: u64>(text: &str) -> Result<u64, ValueError> {
    match text.parse().ok().or_else(|| scientific(text)) {
        Some(count) if (1..=MOST).contains(&count) => Ok(count),
        _ => Err(ValueError::new(words::use_a_count(MOST))),
    }
}

pub fn seconds(text: &str) -> Result<Duration, ValueError> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(time)) if !time.is_zero() => Ok(time.min(LONGEST_TIME)),
        _ => Err(ValueError::new(words::use_seconds())),
    }
}
