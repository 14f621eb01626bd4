/// A simulation gives up on races that last more rolls than this on average.
pub const LONG_GAME: u64 = 5_000;

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnalysisError {
    #[error("games on this track are too long to work out: they run past {LONG_GAME} rolls")]
    TooLong,
    #[error("stopped before there was an answer")]
    Interrupted,
}
