//! Turns the rows of the trap game's table into probes for one program.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::Probe;
use super::trap_row::{Only, ProbeRow};
use super::trap_table::TABLE;
use crate::classroom::check::Rule;
use crate::classroom::check::reading::Reading;
use crate::classroom::check::script::Script;
use crate::game::Game;
use crate::game::trap::{Edition, TRAPS};
use crate::messages::Languages;
use crate::play::Settings;
use crate::shell::Session;

/// A seed moves a game this many squares at most, which keeps every roll within a D20.
const MOST_SHIFT: u64 = 7;

pub fn probes(reading: &Reading, seed: u64) -> Vec<Probe> {
    let shift = (seed % (MOST_SHIFT + 1)) as u32;
    let mut probes: Vec<Probe> = Vec::new();
    let mut places: HashMap<&str, usize> = HashMap::new();
    for row in TABLE.iter().filter(|row| applies(row, reading)) {
        let commands = commands(row, if row.is_shifted { shift } else { 0 }, reading);
        let mut ids = row.needs.to_vec();
        if row.rule != Rule::Traps
            && commands.iter().any(|command| command.text.starts_with("addTrap"))
        {
            ids.push("traps/accepted");
        }
        if row.rule != Rule::Echo {
            ids.push("echo/each");
        }
        let mut needs = BTreeSet::new();
        for id in ids {
            needs.insert(places[id]);
            needs.extend(&probes[places[id]].needs);
        }

        places.insert(row.id, probes.len());
        probes.push(Probe {
            id: row.id,
            rule: row.rule,
            title: row.title.into(),
            script: script(&commands, reading),
            set_up: commands.iter().filter(|command| !command.is_asked).count(),
            about: row.about,
            needs: needs.into_iter().collect(),
            is_plainest: probes.iter().all(|earlier| earlier.rule != row.rule),
            effect_of: row.effect_of,
        });
    }
    probes
}

fn script(commands: &[Command], reading: &Reading) -> Script {
    let script = Script::new(commands.iter().map(|command| &command.text), &reading.settings);
    let mut script = script.expect("the rules accept every probe");
    // All that a program which is not held to the 2026 edition can meet of its refusals is that of
    // a trap on the last square, and this program takes such a trap.
    for question in script.questions.iter_mut().filter(|question| question.is_refused()) {
        if !reading.is_held_to_2026 {
            question.answer = Arc::new([]);
            question.is_open = true;
        }
    }
    script
}

fn applies(row: &ProbeRow, reading: &Reading) -> bool {
    let wins_on_last = reading.settings.edition == Edition::Of2026;
    match row.only {
        None => true,
        Some(Only::In2026) => reading.is_held_to_2026,
        Some(Only::LastTrap) => reading.takes_last_trap,
        Some(Only::LastTrapThatCatches) => reading.takes_last_trap && !wins_on_last,
        Some(Only::LastTrapThatWins) => reading.takes_last_trap && wins_on_last,
    }
}

#[derive(Clone)]
struct Command {
    text: String,
    is_asked: bool,
}

fn commands(row: &ProbeRow, shift: u32, reading: &Reading) -> Vec<Command> {
    let mut commands = Vec::new();
    for (list, is_asked) in [(row.set_up, false), (row.asked, true)] {
        let texts = list.split_terminator(';').map(str::trim);
        commands.extend(texts.map(|text| Command { text: text.into(), is_asked }));
    }
    if shift > 0 {
        shift_along_the_track(&mut commands, shift);
    }
    if !reading.needs_three_traps {
        return commands;
    }
    let games = commands.chunk_by(|_, next| !next.text.starts_with("init"));
    games.flat_map(|game| with_three_traps(game, &reading.settings)).collect()
}

/// Moves the last square, the traps and each player's first roll, so that all distances stay.
fn shift_along_the_track(commands: &mut [Command], shift: u32) {
    let mut players_on_the_start = 0;
    for Command { text, .. } in commands {
        let words: Vec<&str> = text.split(' ').collect();
        let numbers: Vec<u32> = words.iter().filter_map(|word| word.parse().ok()).collect();
        match (words[0], &numbers[..]) {
            ("init", &[players, squares]) => {
                players_on_the_start = players;
                *text = format!("init {players} {}", squares + shift);
            }
            ("addTrap", &[square]) => *text = format!("addTrap {}", square + shift),
            ("roll", &[value]) if players_on_the_start > 0 => {
                players_on_the_start -= 1;
                *text = format!("roll {}", value + shift);
            }
            _ => {}
        }
    }
}

/// The original statement has exactly three traps. So a game with fewer gets the rest before its
/// first roll, on squares where no piece stops.
fn with_three_traps(game: &[Command], settings: &Settings) -> Vec<Command> {
    let Some(first_roll) = game.iter().position(|command| command.text.starts_with("roll")) else {
        return game.to_vec();
    };
    let traps = game.iter().filter(|command| command.text.starts_with("addTrap")).count();
    if traps >= TRAPS {
        return game.to_vec();
    }
    let mut session = Session::sealed(Languages::PIPE, settings);
    let mut stops = BTreeSet::new();
    for command in game {
        session.run(&command.text).expect("the rules accept every probe");
        let position = session.game().expect("a probe starts with `init`");
        stops.extend((0..position.seats()).map(|seat| position.square(seat)));
    }
    let Some(Game::Trap(board)) = session.game() else { unreachable!("this is the trap game") };

    let idle = (1..board.size())
        .rev()
        .filter(|square| !stops.contains(square) && !board.traps().contains(square));
    let idle: BTreeSet<u32> = idle.take(TRAPS - traps).collect();
    let is_asked = game[first_roll - 1].is_asked;
    let added = idle.iter().map(|square| Command { text: format!("addTrap {square}"), is_asked });
    let mut commands = game.to_vec();
    commands.splice(first_roll..first_roll, added);
    commands
}
