//! The rules that a program is marked on.

use crate::classroom::messages::marked_rules as words;
use crate::game::race::{Square, Track};
use crate::game::trap::Edition;
use crate::messages::{Lang, Message};
use crate::play::Settings;
use crate::render::rules::effect;
use crate::text::clip;

/// In the order of a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rule {
    Echo,
    Start,
    Traps,
    Walk,
    Turns,
    Caught,
    Stays,
    Freed,
    Doubles,
    /// One sort of square of a race.
    Square(Square),
    Win,
    Winner,
    Over,
    Restart,
    Refusals,
}

impl Rule {
    /// The rule's name in reports and data, which never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Echo => "echo",
            Self::Start => "start",
            Self::Traps => "traps",
            Self::Walk => "walk",
            Self::Turns => "turns",
            Self::Caught => "caught",
            Self::Stays => "stays",
            Self::Freed => "freed",
            Self::Doubles => "doubles",
            Self::Square(sort) => sort.key(),
            Self::Win => "win",
            Self::Winner => "winner",
            Self::Over => "over",
            Self::Restart => "restart",
            Self::Refusals => "refusals",
        }
    }

    /// The rule in words, for a race or else for the trap game under `settings`.
    pub fn sentence(self, settings: &Settings, is_race: bool, lang: Lang) -> String {
        let track = &settings.track;
        let phrase = match self {
            Self::Echo => words::echo(),
            Self::Start if is_race => words::race_start(),
            Self::Start => words::start(),
            Self::Traps => words::traps(),
            Self::Walk => words::walk(),
            Self::Turns => words::turns(),
            Self::Caught => words::caught(),
            Self::Stays => words::stays(),
            Self::Freed => words::freed(),
            Self::Doubles => words::doubles(),
            Self::Square(sort) => return square_sentence(sort, track, lang),
            Self::Win if is_race && track.exact_finish => {
                return words::exact_race_win(track.finish()).text(lang);
            }
            Self::Win if is_race => return words::race_win(track.finish()).text(lang),
            Self::Win if settings.edition == Edition::Original => words::win_past_last(),
            Self::Win => words::win_on_last(),
            Self::Winner => words::winner(),
            Self::Over => words::over(),
            Self::Restart => words::restart(),
            Self::Refusals => words::refusals(),
        };
        phrase.text(lang)
    }
}

fn square_sentence(sort: Square, track: &Track, lang: Lang) -> String {
    let numbers: Vec<String> = track.numbers(sort).map(|number| number.to_string()).collect();
    words::squares(numbers.len(), clip(&numbers.join(", "), 40), effect(sort, track, lang))
        .text(lang)
}
