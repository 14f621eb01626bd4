//! The examples in the statement of the trap game.

use super::statement::Examples;
use crate::classroom::check::script::Script;
use crate::game::trap::Edition;
use crate::play::Settings;

/// What every example starts from.
const SET_UP: &[&str] = &["init 2 10", "addTrap 2", "addTrap 4", "addTrap 7"];

const WORKED_GAME: &[&str] = &[
    "show", "roll 4", "roll 3", "show", "roll 5", "roll 3", "roll 6", "roll 2", "roll 1", "show",
    "roll 9", "roll 1", "show",
];

/// The name of each sort of line, and commands after which such a line is the last.
const LINES: &[(&str, &[&str])] = &[
    ("moved", &["roll 3"]),
    ("trapped", &["roll 4"]),
    ("still_trapped", &["roll 4", "roll 1", "roll 3"]),
    ("freed", &["roll 4", "roll 1", "roll 2"]),
    ("won", &["roll 12"]),
    ("over", &["roll 12", "roll 1"]),
];

/// The further lines of the 2026 edition.
const REFUSALS: &[(&str, &[&str])] = &[
    ("not_a_number", &["roll x"]),
    ("value_is_missing", &["roll"]),
    ("no_players", &["init 0 5"]),
    ("no_squares", &["init 2 0"]),
    ("trap_is_off_track", &["addTrap 0"]),
    ("roll_is_too_low", &["roll 0"]),
];

pub fn examples(settings: &Settings) -> Examples {
    let refusals = if settings.edition == Edition::Of2026 { REFUSALS } else { &[] };
    let lines = LINES.iter().chain(refusals).map(|&(name, commands)| {
        let script = script(commands, settings);
        (name.into(), script.lines().last().expect("the commands print something").text.clone())
    });
    Examples { lines: lines.collect(), worked_game: script(WORKED_GAME, settings).output() }
}

fn script(commands: &[&str], settings: &Settings) -> Script {
    let commands = SET_UP.iter().chain(commands).copied();
    Script::new(commands, settings).expect("the edition accepts these commands")
}
