//! How much the random tests of other folders try.

use super::Chance;

/// The size of every sample grows with this number. `.ci/run` asks for ten.
pub fn seeds() -> u64 {
    std::env::var("TABULEIRO_SEEDS").map_or(2, |count| count.parse().unwrap())
}

/// A source of chance for each case of a property test. They are the same in every run.
pub fn cases() -> impl Iterator<Item = Chance> {
    (0..32 * seeds()).map(Chance::new)
}
