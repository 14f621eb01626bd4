//! Runs a property on cases that are the same in every run.

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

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
        max_shrink_time: 20_000,
        ..ProptestConfig::default()
    };
    let outcome = TestRunner::new(config).run(&values, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}
