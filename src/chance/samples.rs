//! What the property tests of other folders share.

#[path = "../../tests/common/seeded.rs"]
mod seeded;

use proptest::prelude::*;
use proptest::sample::select;
use strum::IntoEnumIterator;

use crate::game::race::{Square, Track};
pub use seeded::{for_all, seeds};

/// A track on which about half of the squares are special.
pub fn tracks() -> impl Strategy<Value = Track> {
    let sort = prop_oneof![Just(Square::Plain), select(Vec::from_iter(Square::iter()))];
    let squares = prop::collection::vec((sort, any::<u8>()), 4..64);
    (squares, prop::bool::weighted(0.33), any::<bool>()).prop_map(|(squares, one_die, is_exact)| {
        let mut track = Track::new(squares.len() as u8 + 1);
        track.one_die = one_die;
        track.exact_finish = one_die && is_exact;
        for (number, (sort, target)) in (1..).zip(squares) {
            let square = match sort {
                Square::Surprise if one_die => Square::Plain,
                Square::Jump(_) => Square::Jump(target % (track.finish() + 1)),
                square => square,
            };
            track.put(square, &[number]);
        }
        track
    })
}
