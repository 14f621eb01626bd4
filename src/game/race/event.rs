use super::{Dice, Due, Kind};

/// Something that a move causes. It happens to the player who moved, unless it names a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The player rolled these dice.
    Rolled(Dice),
    /// The piece walked to this square.
    Walked(u8),
    /// This square costs the player their next turn.
    MustSitOut(u8),
    /// A luck square moved the piece on to this square.
    Advanced(u8),
    /// A luck square did nothing for an unlucky player.
    NoLuck,
    /// A magic square swapped the piece with the one of this seat.
    Swapped(usize),
    /// A magic square found nobody behind.
    Stayed,
    /// The square asks for a card or a choice or, with [`Due::Nothing`], wins the game.
    Awaits(Due),
    /// The card turned the player into this kind.
    Became(Kind),
    /// The piece of this seat went back to the start.
    SentBack(usize),
    /// Doubles give the player another roll.
    RollsAgain,
    /// A new round began.
    RoundStarted,
    /// This seat sat out its turn.
    SatOut(usize),
    /// The turn passed to this seat.
    TurnStarted(usize),
    /// This square gives the player another roll.
    EarnedRoll(u8),
    /// A bad-luck square moved the piece back to this square.
    Retreated(u8),
    /// A bad-luck square did nothing to a lucky player.
    NoBadLuck,
    /// The piece jumped from the first square to the second.
    Jumped(u8, u8),
    /// The roll would pass an exact finish, so the piece stays on this square.
    Overshot(u8),
}
