//! What the property tests of other folders share.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};
use strum::IntoEnumIterator;

use crate::game::race::{Square, Track};

/// The size of every sample grows with this number. `.ci/run` asks for ten.
pub fn seeds() -> u64 {
    std::env::var("TABULEIRO_SEEDS").map_or(2, |count| count.parse().unwrap())
}

/// Runs `test` on so many `cases` for each seed. The cases are the same in every run, and one that
/// fails is shrunk.
#[track_caller]
pub fn for_all<S: Strategy>(cases: u32, values: S, test: impl Fn(S::Value)) {
    let config = ProptestConfig {
        cases: cases * seeds() as u32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let outcome = TestRunner::new(config).run(&values, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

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
