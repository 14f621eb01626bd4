//! The keys and the limits of a track file.

use std::ops::RangeInclusive;

use crate::game::race::Square;

/// The newest format.
pub const VERSION: i64 = 1;

pub const MAX_MIB: u64 = 1;
pub const LENGTHS: RangeInclusive<i64> = 5..=200;
pub const LONGEST_NAME: usize = 60;

pub fn keys() -> impl Iterator<Item = &'static str> {
    let of_the_track = ["format", "name", "squares", "dice", "finish"];
    of_the_track.into_iter().chain(Square::special_sorts().map(Square::key))
}
