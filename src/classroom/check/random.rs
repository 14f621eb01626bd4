//! Whole games, for a program that has passed every probe: the statement's, and seeded random ones.

use super::Subject;
use super::reading::Reading;
use super::script::{Recorder, Script};
use crate::chance::Chance;
use crate::game::race::{Colour, Kind, MAX_PLAYERS, Race, Track};
use crate::game::trap::{Board, D20, Edition, TRAPS};
use crate::game::{Due, Game, Move};
use crate::messages::Lang;
use crate::play::{Entrant, SetUp};
use crate::shell::notation::{init_line, move_line};

const TRAP_GAMES: usize = 300;
const RACES: usize = 100;

/// A game is left unfinished after this many moves.
const MOST_MOVES: usize = 120;

/// The commands of the transcript in the trap game's statement. Both editions agree on them.
const STATEMENT: &str = "init 2 10; show; addTrap 2; addTrap 4; addTrap 8; show; roll 1; roll 2; \
    show; roll 4; roll 3; show; roll 3; roll 6; show; roll 2; roll 10; show; roll 1";

/// The race's statement has no transcript.
pub fn statements_game(subject: &Subject, reading: &Reading) -> Option<Script> {
    if subject.is_race() { None } else { Script::new(STATEMENT.split("; "), &reading.settings) }
}

pub fn games(subject: &Subject, reading: &Reading, seed: u64) -> Vec<Script> {
    let mut chance = Chance::new(seed);
    let count = if subject.is_race() { RACES } else { TRAP_GAMES };
    let mut games = Vec::new();
    for _ in 0..count {
        let set_up = match subject {
            Subject::Trap(_) => trap_set_up(reading, &mut chance),
            Subject::Race(track) => vec![race_set_up(track, &mut chance)],
        };
        games.push(play(set_up, reading, &mut chance));
    }
    games
}

/// The `set_up`, and then moves up to the win and a little past it, with a `show` now and then.
fn play(set_up: Vec<String>, reading: &Reading, chance: &mut Chance) -> Script {
    let mut recorder = Recorder::new(&reading.settings);
    for command in set_up {
        recorder.ask(command).expect("the set-up is legal");
    }
    // Some games are cut short, so that the next `init` finds a game in progress.
    let moves = if one_in(4, chance) { between(1, 10, chance) as usize } else { MOST_MOVES };
    for _ in 0..moves {
        let game = recorder.game().expect("the set-up starts a game");
        let was_over = game.is_over();
        let play = match game {
            Game::Trap(board) => Move::Roll(roll(board, chance)),
            Game::Race(race) => race_move(race, chance),
        };
        recorder.ask(move_line(play, Lang::Pt)).expect("the move is legal");
        if was_over || one_in(5, chance) {
            recorder.ask("show".into()).expect("there is a game to show");
        }
        if was_over {
            break;
        }
    }
    recorder.script
}

fn trap_set_up(reading: &Reading, chance: &mut Chance) -> Vec<String> {
    let fewest_players = if reading.is_held_to_2026 { 1 } else { 2 };
    let most_players = if one_in(5, chance) { 9 } else { 4 };
    let players = between(fewest_players, most_players, chance);
    let squares = between(5, 50, chance);
    let traps = if reading.is_held_to_2026 { between(0, 4, chance) as usize } else { TRAPS };

    let mut commands = vec![format!("init {players} {squares}")];
    // Under the 2026 edition's win, the rules themselves refuse a trap on the last square.
    let may_be_last = reading.takes_last_trap && reading.settings.edition == Edition::Original;
    while commands.len() <= traps {
        let command = format!("addTrap {}", between(1, squares - u32::from(!may_be_last), chance));
        if !commands.contains(&command) {
            commands.push(command);
        }
    }
    commands
}

/// Half of the rolls aim at a trap, another piece or the end of the track, where the rules have
/// edges.
fn roll(board: &Board, chance: &mut Chance) -> u32 {
    let from = board.players()[board.turn()].pos();
    let mut targets = vec![board.size() - 1, board.size(), board.size() + 1];
    targets.extend(board.traps());
    targets.push(chance.pick(board.players()).pos());
    targets.retain(|&target| target > from && target - from <= D20::FACES as u32);
    if targets.is_empty() || one_in(2, chance) {
        chance.d20()
    } else {
        chance.pick(&targets) - from
    }
}

fn race_set_up(track: &Track, chance: &mut Chance) -> String {
    let seats = between(track.fewest_players() as u32, MAX_PLAYERS as u32, chance) as usize;
    let mut colours = Colour::ALL;
    colours.rotate_left(chance.below(Colour::ALL.len()));
    let mut kinds: Vec<Kind> = (0..seats).map(|_| chance.pick(&Kind::ALL)).collect();
    if track.is_classic {
        // The classic track needs two kinds, and a card is always of another.
        kinds[1] = chance.card(kinds[0]);
    }
    let entrants = colours.into_iter().zip(kinds).map(|(colour, kind)| Entrant {
        colour,
        kind: if track.one_die { None } else { Some(kind) },
    });
    init_line(&SetUp::Race(entrants.collect()))
}

fn race_move(race: &Race, chance: &mut Chance) -> Move {
    match race.due() {
        Due::Card => Move::Draw(chance.card(race.mover().kind)),
        Due::Choice => Move::Choose(chance.pick(&Vec::from_iter(race.opponents())).colour),
        Due::Roll | Due::Nothing => Move::Dice(chance.dice(race.track(), race.mover().kind)),
    }
}

fn between(least: u32, most: u32, chance: &mut Chance) -> u32 {
    least + chance.below((most - least + 1) as usize) as u32
}

fn one_in(count: usize, chance: &mut Chance) -> bool {
    chance.below(count) == 0
}
