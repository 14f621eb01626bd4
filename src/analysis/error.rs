use crate::game::race::Colour;

/// A simulation gives up on races that last more rolls than this on average.
pub const LONG_GAME: u64 = 5_000;

/// A kind of one's own may list so many rolls, which is each pair of dice 36 times.
pub const MOST_ROLLS: usize = 36 * 36;

/// Why there are no odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AnalysisError {
    /// The games last too long, both to solve and to simulate.
    #[error("games on this track are too long to work out: they run past {LONG_GAME} rolls")]
    TooLong,
    /// They would, if the square of this number were plain.
    #[error(
        "with square {0} plain, games are too long to work out: they run past {LONG_GAME} rolls"
    )]
    TooLongWithout(u32),
    /// Ctrl-C stopped the work.
    #[error("stopped before there was an answer")]
    Interrupted,
    /// The kind of this player has no roll.
    #[error("the kind of {0} has no roll: no two dice give one of its sums")]
    NoRoll(Colour),
    /// The kind of this player lists too many rolls, or one that its own `can_roll` refuses.
    #[error("the kind of {0} lists over {MOST_ROLLS} rolls, or one that its `can_roll` refuses")]
    UnfitRolls(Colour),
    /// No roll of this player's kind leads to the finish.
    #[error("the kind of {0} cannot finish: none of its rolls leads to the end of this track")]
    CannotFinish(Colour),
}
