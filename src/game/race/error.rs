use super::{Colour, Kind};

/// Why the 40-square game refuses something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Too few or too many players.
    #[error("the 40-square game takes 2 to 6 players")]
    Players,
    /// Two players of this colour.
    #[error("{0} is repeated; each player needs a colour of their own")]
    RepeatedColour(Colour),
    /// All players are of one kind.
    #[error("all players are of one kind; the game needs two of sortudo, azarado and normal")]
    OneKind,
    /// A value that a die does not have.
    #[error("the roll is out of range: each die shows 1 to 6")]
    Die,
    /// Dice that this kind of player cannot roll.
    #[error("{}", impossible_roll(*.0))]
    ImpossibleRoll(Kind),
    /// A square that the board does not have.
    #[error("the square is off the board: use 1 to 40")]
    OffBoard,
    /// A card of the kind that the player already is.
    #[error("{}", same_kind(*.0))]
    SameKind(Kind),
    /// A colour that nobody plays.
    #[error("{0} is not in this game; `show` lists who is")]
    NotPlaying(Colour),
    /// The player chose their own piece.
    #[error("{0} is the one who chooses; name another player")]
    OwnPiece(Colour),
    /// Another move while a roll is due.
    #[error("no card or choice is due; type `roll`")]
    RollDue,
    /// Another move while the card is due.
    #[error("a card is due; type `draw`")]
    CardDue,
    /// Another move while a choice is due.
    #[error("a choice is due; type `choose` and a colour")]
    ChoiceDue,
    /// A move after the win.
    #[error("game is over")]
    Over,
    /// Fewer players than this, or more than six, on another track than the classic one.
    #[error("this track takes {0} to 6 players")]
    Seats(usize),
    /// A square that another track, with this finish, does not have.
    #[error("the square is off the board: use 1 to {0}")]
    OffTrack(u8),
    /// Two dice, or a kind other than normal, on a track that is played with one die.
    #[error("this track is played with one die, so every player is normal")]
    OneDie,
    /// [`Kind::Own`] among the players of a new race.
    #[error("a kind of your own needs its rules; start with a built-in kind, and call `seat_kind`")]
    OwnKindWithoutRules,
}

fn impossible_roll(kind: Kind) -> String {
    if kind == Kind::Own {
        return "a player of that kind cannot roll those dice".into();
    }
    let (least, most) = kind.rules().sums().into_inner();
    format!("a player who is {kind} only rolls sums from {least} to {most}")
}

fn same_kind(kind: Kind) -> String {
    if kind == Kind::Own {
        return "no card shows that kind".into();
    }
    let cards: Vec<&str> = kind.cards().iter().map(|card| card.name()).collect();
    format!("the player is already {kind}; the card is {}", cards.join(" or "))
}
