//! Why a line was refused, and what would work.

use std::ops::RangeInclusive;

use super::track_file::TrackError;
use super::{Verb, help};
use crate::analysis::AnalysisError;
use crate::files::FileError;
use crate::game;
use crate::game::race::{self, Colour, Kind, Race};
use crate::game::trap::Edition;
use crate::messages::{Lang, Message, Named, OneOf, commands as words};
use crate::play::PlayError;
use crate::text::{MAX_LINE, quote};

/// The most characters in a player's name, so that six fit under the board.
pub const LONGEST_NAME: usize = 20;

/// A `String` in one of these is the word that the user typed.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
pub enum CommandError {
    Overlong,
    UnknownCommand(String),
    UnknownTopic(String),
    BareInit,
    /// Lists the players who may be chosen.
    BareChoose(Vec<Colour>),
    MissingValue(Usage),
    ExtraValue(String, Usage),
    NotANumber(String, Usage),
    OutOfRange(String, RangeInclusive<u64>),
    UnknownName(String, Wanted),
    UnfitName,
    TakenName(String),
    NoGame,
    TrapGameOnly(Verb),
    RaceOnly(Verb),
    NothingToUndo,
    NothingToRedo,
    NoChoice,
    NeedsTerminal(Verb),
    MayNotUseFiles,
    MayNotWrite,
    /// This and the next are refusals of the 2026 edition's protocol. The rules have its other
    /// four.
    InvalidConversion,
    InsufficientParameters,
    Play(#[from] PlayError),
    Analysis(#[from] AnalysisError),
    File(#[from] FileError),
    Track(#[from] TrackError),
}

/// The way to type a command that an error points to.
#[derive(Clone, Copy, Debug)]
pub enum Usage {
    Of(Verb),
    TrapInit,
    ColourAndKind,
    D20,
    OneDie,
    TwoDice,
}

/// The sort of name that was wanted.
#[derive(Clone, Copy, Debug)]
pub enum Wanted {
    Colour,
    Kind,
    Language,
    Edition,
    Player { seats: usize },
}

impl CommandError {
    /// The error for a choice in `race` that names nobody.
    pub fn bare_choose(race: &Race) -> Self {
        Self::BareChoose(race.opponents().map(|player| player.colour).collect())
    }

    /// Whether a choice is due, and the command has named nobody or the chooser.
    pub fn asks_for_an_opponent(&self) -> bool {
        use game::Error::Race;
        matches!(
            self,
            Self::BareChoose(_) | Self::Play(PlayError::Rules(Race(race::Error::OwnPiece(_))))
        )
    }

    pub fn is_game_over(&self) -> bool {
        matches!(self, Self::Play(PlayError::Rules(error)) if error.is_game_over())
    }
}

impl From<game::Error> for CommandError {
    fn from(error: game::Error) -> Self {
        Self::Play(error.into())
    }
}

impl From<race::Error> for CommandError {
    fn from(error: race::Error) -> Self {
        game::Error::Race(error).into()
    }
}

impl Message for CommandError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Overlong => words::overlong(MAX_LINE / 1024).text(lang),
            Self::UnknownCommand(word) => match Verb::nearest(word) {
                Some(near) => words::mistyped_command(quote(word), near).text(lang),
                None => words::unknown_command(quote(word)).text(lang),
            },
            Self::UnknownTopic(word) => words::unknown_topic(quote(word)).text(lang),
            Self::BareInit => words::bare_init(words::init_examples()).text(lang),
            Self::BareChoose(colours) => {
                let names = colours.iter().map(|colour| colour.name());
                words::bare_choose(OneOf(names.collect())).text(lang)
            }
            Self::MissingValue(usage) => words::missing_value(usage).text(lang),
            Self::ExtraValue(word, usage) => words::extra_value(quote(word), usage).text(lang),
            Self::NotANumber(word, usage) => words::not_a_number(quote(word), usage).text(lang),
            Self::OutOfRange(word, range) => {
                words::out_of_range(quote(word), range.start(), range.end()).text(lang)
            }
            Self::UnknownName(word, wanted) => unknown_name(quote(word), *wanted, lang),
            Self::UnfitName => words::unfit_name(LONGEST_NAME).text(lang),
            Self::TakenName(name) => words::taken_name(quote(name)).text(lang),
            Self::NoGame => words::no_game(words::init_examples()).text(lang),
            Self::TrapGameOnly(verb) => words::trap_game_only(verb.name_in(lang)).text(lang),
            Self::RaceOnly(verb) => words::race_only(verb.name_in(lang)).text(lang),
            Self::NothingToUndo => words::nothing_to_undo().text(lang),
            Self::NothingToRedo => words::nothing_to_redo().text(lang),
            Self::NoChoice => words::no_choice().text(lang),
            Self::NeedsTerminal(verb) => words::needs_terminal(verb.name_in(lang)).text(lang),
            Self::MayNotUseFiles => words::may_not_use_files().text(lang),
            Self::MayNotWrite => words::may_not_write().text(lang),
            Self::InvalidConversion => words::invalid_conversion().text(lang),
            Self::InsufficientParameters => words::insufficient_parameters().text(lang),
            Self::Play(error) => error.text(lang),
            Self::Analysis(error) => error.text(lang),
            Self::File(error) => error.text(lang),
            Self::Track(error) => error.text(lang),
        }
    }
}

fn unknown_name(word: String, wanted: Wanted, lang: Lang) -> String {
    match wanted {
        Wanted::Colour => words::not_a_colour(word, options::<Colour>()).text(lang),
        Wanted::Kind => words::not_a_kind(word, options::<Kind>()).text(lang),
        Wanted::Language => words::not_a_language(word, options::<Lang>()).text(lang),
        Wanted::Edition => words::not_an_edition(word, options::<Edition>()).text(lang),
        Wanted::Player { seats } => words::not_a_player(word, seats).text(lang),
    }
}

/// The Portuguese names, in any language, since those are the ones that solvers must read.
fn options<T: Named>() -> OneOf<&'static str> {
    OneOf(T::all_names(Lang::Pt))
}

impl Message for Usage {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Of(verb) => format!("`{}`", help::form(*verb, verb.name_in(lang), lang)),
            Self::TrapInit => words::trap_init_usage().text(lang),
            Self::ColourAndKind => words::colour_and_kind_usage().text(lang),
            Self::D20 => words::one_die_usage("7").text(lang),
            Self::OneDie => words::one_die_usage("5").text(lang),
            Self::TwoDice => words::two_dice_usage().text(lang),
        }
    }
}
