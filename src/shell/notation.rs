//! Set-ups, steps and settings as the lines that a shell would read.

use super::track_file;
use crate::game::race::Track;
use crate::game::trap::RowOrder;
use crate::game::{Game, Move};
use crate::messages::{Lang, Named};
use crate::play::{Entrant, SetUp, Settings, Step};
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

/// `lang` is that of colours and kinds. The command's own name is always the English one.
pub fn step_line(game: &Game, step: Step, lang: Lang) -> String {
    match step {
        Step::Typed(play) => move_line(play, lang),
        Step::AddTrap => "addTrap".into(),
        Step::Roll => "roll".into(),
        Step::Draw => "draw".into(),
        Step::Seed(seed) => format!("seed {}", u64::from_le_bytes(seed)),
        Step::Bot { seat, on: true } => format!("bot {}", seat_id(game, seat.into(), lang)),
        Step::Bot { seat, on: false } => format!("bot {} off", seat_id(game, seat.into(), lang)),
        Step::Auto => "auto".into(),
    }
}

pub fn move_line(play: Move, lang: Lang) -> String {
    match play {
        Move::AddTrap(square) => format!("addTrap {square}"),
        Move::Roll(value) => format!("roll {value}"),
        Move::Dice(dice) if dice.is_one() => format!("roll {}", dice.sum()),
        Move::Dice(dice) => {
            let (first, second) = dice.faces();
            format!("roll {first} {second}")
        }
        Move::Draw(kind) => format!("draw {}", kind.name_in(lang)),
        Move::Choose(colour) => format!("choose {}", colour.name_in(lang)),
        Move::Goto(square) => format!("goto {square}"),
    }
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
