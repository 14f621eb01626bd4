//! Set-ups, steps and settings as the lines that a shell would read.

use super::line::split_word;
use super::names::without_note_after_a_name;
use super::{Verb, seat_called, track_file};
use crate::game::race::Track;
use crate::game::trap::RowOrder;
use crate::game::{Game, Move};
use crate::messages::{Lang, Named};
use crate::play::{Entrant, SetUp, Settings, Step, Table};
use crate::render::seat_id;

/// What starts a comment in a transcript that `replay` obeys, and that no solver ever sees.
pub const DIRECTIVE: &str = "#tabuleiro";

pub fn init_line(set_up: &SetUp) -> String {
    match set_up {
        SetUp::Trap { players, squares } => format!("init {players} {squares}"),
        SetUp::Race(entrants) => {
            let words: Vec<String> = entrants.iter().map(entrant_word).collect();
            format!("init {}", words.join(" "))
        }
    }
}

fn entrant_word(entrant: &Entrant) -> String {
    match entrant.kind {
        Some(kind) => format!("{}:{kind}", entrant.colour),
        None => entrant.colour.to_string(),
    }
}

/// A step as the two parts of its command.
pub struct StepWords {
    pub verb: Verb,
    pub values: String,
}

impl StepWords {
    /// The whole command, with its own name in `lang`.
    pub fn line(&self, lang: Lang) -> String {
        format!("{} {}", self.verb.name_in(lang), self.values).trim_end().into()
    }
}

/// `lang` is that of colours and kinds. The command's own name is always the English one.
pub fn step_line(game: &Game, step: Step, lang: Lang) -> String {
    step_words(game, step, lang).line(Lang::En)
}

pub fn move_line(play: Move, lang: Lang) -> String {
    move_words(play, lang).line(Lang::En)
}

/// The command `text` under its English name and without a player's name, if it is a move.
pub fn typed_move_line(table: &Table, text: &str) -> Option<String> {
    use Verb::{AddTrap, Choose, Draw, Goto, Roll};
    let (word, rest) = split_word(text);
    let verb =
        Verb::lookup(word).filter(|verb| matches!(verb, Roll | AddTrap | Draw | Choose | Goto))?;
    let rest = without_note_after_a_name(rest, Some(table));
    let values = match seat_called(table, rest) {
        Some(seat) if verb == Choose => seat_id(&table.game, seat, Lang::Pt),
        _ => rest.into(),
    };
    Some(StepWords { verb, values }.line(Lang::En))
}

pub fn step_words(game: &Game, step: Step, lang: Lang) -> StepWords {
    let (verb, values) = match step {
        Step::Typed(play) => return move_words(play, lang),
        Step::AddTrap => (Verb::AddTrap, String::new()),
        Step::Roll => (Verb::Roll, String::new()),
        Step::Draw => (Verb::Draw, String::new()),
        Step::Seed(seed) => (Verb::Seed, seed.to_string()),
        Step::Bot { seat, on: true } => (Verb::Bot, seat_id(game, seat.into(), lang)),
        Step::Bot { seat, on: false } => (Verb::Bot, seat_id(game, seat.into(), lang) + " off"),
        Step::Auto => (Verb::Auto, String::new()),
    };
    StepWords { verb, values }
}

fn move_words(play: Move, lang: Lang) -> StepWords {
    let (verb, values) = match play {
        Move::AddTrap(square) => (Verb::AddTrap, square.to_string()),
        Move::Roll(value) => (Verb::Roll, value.to_string()),
        Move::Dice(dice) if dice.is_one() => (Verb::Roll, dice.sum().to_string()),
        Move::Dice(dice) => {
            let (first, second) = dice.faces();
            (Verb::Roll, format!("{first} {second}"))
        }
        Move::Draw(kind) => (Verb::Draw, kind.name_in(lang).into()),
        Move::Choose(colour) => (Verb::Choose, colour.name_in(lang).into()),
        Move::Goto(square) => (Verb::Goto, square.to_string()),
    };
    StepWords { verb, values }
}

/// The lines that give the edition of a trap game or, for a race, its whole track.
pub fn settings_lines(settings: &Settings, is_race: bool) -> Vec<String> {
    if is_race { track_lines(&settings.track) } else { edition_lines(settings) }
}

fn track_lines(track: &Track) -> Vec<String> {
    if track.is_classic {
        return vec!["track classic".into()];
    }
    track_file::text(track).lines().map(|line| format!("track {line}")).collect()
}

fn edition_lines(settings: &Settings) -> Vec<String> {
    let mut lines = vec![format!("edition {}", settings.edition.name_in(Lang::En))];
    let usual_order = settings.edition.terms().row_order;
    match settings.row_order.filter(|&order| order != usual_order) {
        Some(RowOrder::ByLabel) => lines.push("rows label".into()),
        Some(RowOrder::NextFirst) => lines.push("rows turn".into()),
        None => {}
    }
    lines
}

/// [`settings_lines`] as comments, which let a transcript replay alone.
pub fn directives(settings: &Settings, is_race: bool) -> String {
    settings_lines(settings, is_race).iter().map(|line| format!("{DIRECTIVE} {line}\n")).collect()
}
