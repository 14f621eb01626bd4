use super::{Colour, Kind};

/// Why the 40-square game refuses something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Too few or too many players.
    Players,
    /// Two players of this colour.
    RepeatedColour(Colour),
    /// All players are of one kind.
    OneKind,
    /// A value that a die does not have.
    Die,
    /// Dice that this kind of player cannot roll.
    ImpossibleRoll(Kind),
    /// A square that the board does not have.
    OffBoard,
    /// A card of the kind that the player already is.
    SameKind(Kind),
    /// A colour that nobody plays.
    NotPlaying(Colour),
    /// The player chose their own piece.
    OwnPiece(Colour),
    /// Another move while a roll is due.
    RollDue,
    /// Another move while the card is due.
    CardDue,
    /// Another move while a choice is due.
    ChoiceDue,
    /// A move after the win.
    Over,
    /// Fewer players than this, or more than six, on another track than the classic one.
    Seats(usize),
    /// A square that another track, with this finish, does not have.
    OffTrack(u8),
    /// Two dice, or a kind other than normal, on a track that is played with one die.
    OneDie,
}
