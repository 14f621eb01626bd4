/// Why the trap game refuses something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Too few or too many players.
    #[error("the trap game takes 2 to 99 players")]
    Players,
    /// Too few or too many squares.
    #[error("the track takes 3 to 100000 squares")]
    Size,
    /// A value that the die does not have.
    #[error("the roll is out of range: a D20 shows 1 to 20")]
    Die,
    /// A trap off a track that has this many squares.
    #[error("the trap is off the track: use a square from 1 to {0}")]
    OffTrack(u32),
    /// A second trap on this square.
    #[error("square {0} already has a trap; pick another square")]
    RepeatedTrap(u32),
    /// A fourth trap.
    #[error("the track already has its three traps; `roll` plays on")]
    TooManyTraps,
    /// A move after the win.
    #[error("game is over")]
    Over,
    /// No players, in the 2026 edition.
    #[error("invalid player count")]
    InvalidPlayerCount,
    /// No squares, in the 2026 edition.
    #[error("invalid board size")]
    InvalidBoardSize,
    /// A trap that is not between the start and the last square, in the 2026 edition.
    #[error("invalid trap position")]
    InvalidTrapPosition,
    /// A roll below 1, in the 2026 edition.
    #[error("invalid roll")]
    InvalidRoll,
    /// Too many players or squares, in the 2026 edition.
    #[error("the trap game takes up to 99 players and 100000 squares")]
    TooLarge,
}
