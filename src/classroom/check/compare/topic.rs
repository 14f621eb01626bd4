//! What a line tells of. Lines of one topic may stand in each other's place.

use crate::game::race::Square;
use crate::messages::narration::Sort;
use crate::render::Form;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Walked,
    Won,
    GameOver,
    // The trap game.
    Trapped,
    StillTrapped,
    Freed,
    PlayerRow,
    TrapRow,
    Refusal,
    // A race.
    Round,
    Positions,
    Turn,
    Dice,
    Doubles,
    Overshot,
    Ranking,
    /// Any line that this sort of square causes.
    Square(Square),
}

impl Topic {
    /// Gives `None` for a line that no student's program is asked to print.
    pub fn of(form: Form) -> Option<Self> {
        let sort = match form {
            Form::Sentence(sort) => sort,
            Form::PlayerRow => return Some(Self::PlayerRow),
            Form::TrapRow => return Some(Self::TrapRow),
            Form::Refusal => return Some(Self::Refusal),
        };
        Some(match sort {
            Sort::Dealt | Sort::TrapPlaced | Sort::TurnOnSquare => return None,
            Sort::Round => Self::Round,
            Sort::Position => Self::Positions,
            Sort::Turn | Sort::TurnWithKind => Self::Turn,
            Sort::Rolled | Sort::RolledTwo => Self::Dice,
            Sort::Walked => Self::Walked,
            Sort::Overshot => Self::Overshot,
            Sort::Trapped => Self::Trapped,
            Sort::StillTrapped => Self::StillTrapped,
            Sort::Freed => Self::Freed,
            Sort::MustSitOut | Sort::SatOut => Self::Square(Square::SitOut),
            Sort::Advanced | Sort::NoLuck => Self::Square(Square::Luck),
            Sort::Retreated | Sort::NoBadLuck => Self::Square(Square::BadLuck),
            Sort::Climbed | Sort::Slid => Self::Square(Square::Jump(0)),
            Sort::Swapped | Sort::Stayed => Self::Square(Square::Magic),
            Sort::EarnedRoll => Self::Square(Square::RollAgain),
            Sort::MustDraw | Sort::Became => Self::Square(Square::Surprise),
            Sort::MustChoose | Sort::SentBack => Self::Square(Square::SendBack),
            Sort::Doubles => Self::Doubles,
            Sort::Won => Self::Won,
            Sort::Ranked | Sort::RankedWithOnePlay => Self::Ranking,
            Sort::Over => Self::GameOver,
        })
    }

    /// Whether a race has such lines, or else the trap game.
    pub fn is_in_game(self, is_race: bool) -> bool {
        use Topic::*;
        match self {
            Walked | Won | GameOver => true,
            Trapped | StillTrapped | Freed | PlayerRow | TrapRow | Refusal => !is_race,
            Round | Positions | Turn | Dice | Doubles | Overshot | Ranking | Square(_) => is_race,
        }
    }

    /// Whether such a line tells of a change in the game. If one is wrong, the program is no longer
    /// playing the game that we think it is. The other lines only describe the game.
    pub fn changes_the_game(self) -> bool {
        use Topic::*;
        matches!(
            self,
            Walked | Won | Trapped | StillTrapped | Freed | Overshot | Doubles | Square(_)
        )
    }
}
