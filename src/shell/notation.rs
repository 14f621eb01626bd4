//! Set-ups, steps and settings as lines.

use crate::game::trap::RowOrder;
use crate::game::{Game, Move};
use crate::narration::{Named, seat_id};
use crate::play::{SetUp, Settings, Step};
use crate::text::Lang;

use super::track_file;

/// What starts a comment in a transcript that `replay` obeys, and that no solver ever sees.
pub const DIRECTIVE: &str = "#tabuleiro";

pub fn init_line(set_up: &SetUp) -> String {
    match set_up {
        SetUp::Trap { players, squares } => format!("init {players} {squares}"),
        SetUp::Race(entrants) => entrants.iter().fold("init".into(), |line, entrant| {
            match (entrant.colour, entrant.kind) {
                (colour, Some(kind)) => format!("{line} {colour}:{kind}"),
                (colour, None) => format!("{line} {colour}"),
            }
        }),
    }
}

pub fn step_line(game: &Game, step: Step, lang: Lang) -> String {
    match step {
        Step::Typed(Move::AddTrap(square)) => format!("addTrap {square}"),
        Step::Typed(Move::Roll(value)) => format!("roll {value}"),
        Step::Typed(Move::Dice(dice)) if dice.is_one() => format!("roll {}", dice.sum()),
        Step::Typed(Move::Dice(dice)) => format!("roll {} {}", dice.faces().0, dice.faces().1),
        Step::Typed(Move::Draw(kind)) => format!("draw {}", kind.name_in(lang)),
        Step::Typed(Move::Choose(colour)) => format!("choose {}", colour.name_in(lang)),
        Step::Typed(Move::Goto(square)) => format!("goto {square}"),
        Step::AddTrap => "addTrap".into(),
        Step::Roll => "roll".into(),
        Step::Draw => "draw".into(),
        Step::Seed(seed) => format!("seed {}", u64::from_le_bytes(seed)),
        Step::Bot { seat, on } => {
            format!("bot {}{}", seat_id(game, seat.into(), lang), if on { "" } else { " off" })
        }
        Step::Auto => "auto".into(),
    }
}

/// The lines that give the edition of a trap game or, for a race, its whole track.
pub fn settings_lines(settings: &Settings, is_race: bool) -> Vec<String> {
    if is_race && settings.track.is_classic {
        return vec!["track classic".into()];
    } else if is_race {
        return track_file::text(&settings.track)
            .lines()
            .map(|line| format!("track {line}"))
            .collect();
    }
    let rows =
        settings.row_order.filter(|&rows| rows != settings.edition.terms().row_order).map(|rows| {
            match rows {
                RowOrder::ByLabel => "rows label".into(),
                RowOrder::NextFirst => "rows turn".into(),
            }
        });
    [format!("edition {}", settings.edition.name_in(Lang::En))].into_iter().chain(rows).collect()
}

/// [`settings_lines`] as comments, which let a transcript replay alone.
pub fn directives(settings: &Settings, is_race: bool) -> String {
    settings_lines(settings, is_race).iter().map(|line| format!("{DIRECTIVE} {line}\n")).collect()
}
