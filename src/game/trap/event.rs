/// What happens to the player who rolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The piece moved to this square.
    Walked(u32),
    /// The piece ended its move on a trap.
    Trapped,
    /// An odd roll left the piece in its trap.
    StillTrapped,
    /// An even roll opened the trap.
    Freed,
    /// The piece got to the finish.
    Won,
}
