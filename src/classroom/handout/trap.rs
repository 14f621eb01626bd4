//! What the statement says of the trap game, in either edition.

use super::{Parts, explained};
use crate::classroom::check::script::Script;
use crate::classroom::messages::statement as words;
use crate::game::trap::Edition;
use crate::messages::{Lang, Message, Phrase};
use crate::play::Settings;
use crate::render::rules;

/// What every example starts from.
const SET_UP: &[&str] = &["init 2 10", "addTrap 2", "addTrap 4", "addTrap 7"];

const WORKED_GAME: &[&str] = &[
    "show", "roll 4", "roll 3", "show", "roll 5", "roll 3", "roll 6", "roll 2", "roll 1", "show",
    "roll 9", "roll 1", "show",
];

/// A sort of line, with commands after which it is the last that was printed.
struct Line {
    commands: &'static [&'static str],
    when: Phrase,
}

const LINES: [Line; 6] = [
    Line { commands: &["roll 3"], when: words::when_moved() },
    Line { commands: &["roll 4"], when: words::when_trapped() },
    Line { commands: &["roll 4", "roll 1", "roll 3"], when: words::when_still_trapped() },
    Line { commands: &["roll 4", "roll 1", "roll 2"], when: words::when_freed() },
    Line { commands: &["roll 12"], when: words::when_won() },
    Line { commands: &["roll 12", "roll 1"], when: words::when_over() },
];

/// Those of the 2026 edition, in the order in which a program must look for them.
const REFUSALS: [Line; 6] = [
    Line { commands: &["roll x"], when: words::when_not_a_number() },
    Line { commands: &["roll"], when: words::when_value_is_missing() },
    Line { commands: &["init 0 5"], when: words::when_no_players() },
    Line { commands: &["init 2 0"], when: words::when_no_squares() },
    Line { commands: &["addTrap 0"], when: words::when_trap_is_off_track() },
    Line { commands: &["roll 0"], when: words::when_roll_is_too_low() },
];

pub fn parts(settings: &Settings, lang: Lang) -> Parts {
    let edition = settings.edition;
    let mut lines: Vec<String> = LINES.iter().map(|line| line.item(settings, lang)).collect();
    if edition == Edition::Of2026 {
        lines.extend(REFUSALS.iter().map(|line| line.item(settings, lang)));
    }
    Parts {
        summary: rules::trap_game(edition, lang),
        details: details(edition).iter().map(|detail| detail.text(lang)).collect(),
        commands: commands(edition, lang),
        about_lines: words::about_trap_lines().text(lang),
        lines,
        worked_game: script(WORKED_GAME, settings).output(),
    }
}

fn details(edition: Edition) -> Vec<Phrase> {
    let mut details = vec![words::trap_turns(), words::traps_act_on_stopping(), words::winner()];
    match edition {
        Edition::Original => details.extend([words::trap_on_last_square(), words::valid_input()]),
        Edition::Of2026 => details.extend([words::winning_passes_turn(), words::refusals()]),
    }
    details
}

fn commands(edition: Edition, lang: Lang) -> Vec<String> {
    let [add_trap, roll, rows] = match edition {
        Edition::Original => [words::add_three_traps(), words::roll_d20(), words::rows_by_label()],
        Edition::Of2026 => [words::add_any_traps(), words::roll_any(), words::rows_next_first()],
    };
    vec![
        explained("init 2 10", words::init_board(), lang),
        explained("addTrap 4", add_trap, lang),
        explained("roll 3", roll, lang),
        explained("show", words::show_board(rows), lang),
        explained("end", words::end(), lang),
    ]
}

impl Line {
    fn item(&self, settings: &Settings, lang: Lang) -> String {
        let script = script(self.commands, settings);
        let line = script.lines().last().expect("the commands print something");
        explained(&line.text, self.when, lang)
    }
}

fn script(commands: &[&str], settings: &Settings) -> Script {
    let commands = SET_UP.iter().chain(commands).copied();
    Script::new(commands, settings).expect("the edition accepts them")
}
