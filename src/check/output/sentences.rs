//! The sorts of line that each game prints, and the words by which each is known.

use crate::check::Rule;
use crate::game::race::Square;
use crate::game::trap;
use crate::messages::{Lang, Message, narration as words};
use crate::shell::CommandError;

/// What a line tells of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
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
    Standing,
    /// Any line that this sort of square causes.
    Square(Square),
}

impl Sort {
    /// The rule that such a line is about.
    pub fn rule(self) -> Rule {
        match self {
            Self::Walked | Self::Dice | Self::PlayerRow | Self::Positions => Rule::Walk,
            Self::Round | Self::Turn => Rule::Turns,
            Self::Won | Self::Overshot | Self::Standing => Rule::Win,
            Self::GameOver => Rule::Over,
            Self::Trapped => Rule::Caught,
            Self::StillTrapped => Rule::Stays,
            Self::Freed => Rule::Freed,
            Self::TrapRow => Rule::Traps,
            Self::Refusal => Rule::Refusals,
            Self::Doubles => Rule::Doubles,
            Self::Square(sort) => Rule::Square(sort),
        }
    }

    /// Whether such a line tells of a change in the game. If one is wrong, the program is no longer
    /// playing the game that we think it is. The other lines only describe the game.
    pub fn changes_the_game(self) -> bool {
        use Sort::*;
        matches!(self, Walked | Won | Trapped | StillTrapped | Freed | Overshot | Square(_))
    }
}

/// A line of the game, with its values left out.
pub struct Sentence {
    pub sort: Sort,
    pub text: String,
}

fn sentence(sort: Sort, message: impl Message) -> Sentence {
    Sentence { sort, text: message.text(Lang::Pt) }
}

/// Every sentence of the trap game. The rows of `show` have no words, and are known by their look.
pub fn of_trap_game() -> Vec<Sentence> {
    use trap::Error::*;
    let mut sentences = vec![
        sentence(Sort::Walked, words::walked("", "")),
        sentence(Sort::Won, words::won("")),
        sentence(Sort::GameOver, Over.to_string()),
        sentence(Sort::Trapped, words::trapped("")),
        sentence(Sort::StillTrapped, words::still_trapped("")),
        sentence(Sort::Freed, words::freed("")),
    ];
    for error in [InvalidPlayerCount, InvalidBoardSize, InvalidTrapPosition, InvalidRoll] {
        sentences.push(sentence(Sort::Refusal, format!("fail: {error}")));
    }
    for error in [CommandError::InvalidConversion, CommandError::InsufficientParameters] {
        sentences.push(sentence(Sort::Refusal, format!("fail: {error}")));
    }
    sentences
}

/// Every sentence of a race, on any track.
pub fn of_race() -> Vec<Sentence> {
    use Square::*;
    vec![
        sentence(Sort::Walked, words::walked("", "")),
        sentence(Sort::Won, words::won("")),
        sentence(Sort::GameOver, trap::Error::Over.to_string()),
        sentence(Sort::Round, words::round("")),
        sentence(Sort::Positions, words::position("", "")),
        sentence(Sort::Turn, words::turn("")),
        sentence(Sort::Dice, words::rolled("", "")),
        sentence(Sort::Dice, words::rolled_two("", "", "", "")),
        sentence(Sort::Doubles, words::doubles("")),
        sentence(Sort::Overshot, words::overshot("", "", "")),
        sentence(Sort::Standing, words::standing(1_u8, "", "")),
        sentence(Sort::Standing, words::standing(2_u8, "", "")),
        sentence(Sort::Square(Luck), words::advanced("", "")),
        sentence(Sort::Square(Luck), words::no_luck("", "")),
        sentence(Sort::Square(SitOut), words::must_sit_out("", "")),
        sentence(Sort::Square(SitOut), words::sat_out("")),
        sentence(Sort::Square(Surprise), words::must_draw("")),
        sentence(Sort::Square(Surprise), words::became("", "")),
        sentence(Sort::Square(SendBack), words::must_choose("", "")),
        sentence(Sort::Square(SendBack), words::sent_back("")),
        sentence(Sort::Square(Magic), words::swapped("", "", "")),
        sentence(Sort::Square(Magic), words::stayed("")),
        sentence(Sort::Square(RollAgain), words::earned_roll("", "")),
        sentence(Sort::Square(BadLuck), words::retreated("", "")),
        sentence(Sort::Square(BadLuck), words::no_bad_luck("", "")),
        sentence(Sort::Square(Jump(0)), words::climbed("", "", "")),
        sentence(Sort::Square(Jump(0)), words::slid("", "", "")),
    ]
}
