//! What holds at every point of every game, tried on seeded random games.

use std::path::Path;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use strum::IntoEnumIterator;

use crate::chance::samples::for_all;
use crate::game::race::{Colour, Square};
use crate::game::{Due, Game};
use crate::messages::Languages;
use crate::play::{Record, Settings};
use crate::render::Screen;
use crate::shell::{Session, Verb, save};
use crate::text::columns;
use crate::transcript::export;

/// How many games a property is tried on, for each seed.
const CASES: u32 = 128;

fn inits() -> impl Strategy<Value = String> {
    let colours = Colour::ALL.map(|colour| colour.to_string()).to_vec();
    prop_oneof![
        (2..13, 3..200).prop_map(|(players, squares)| format!("init {players} {squares}")),
        subsequence(colours, 2..=6).prop_map(|colours| format!("init {}", colours.join(" "))),
    ]
}

/// Lines that change a game of one kind or the other, if they come at the right moment.
fn lines() -> impl Strategy<Value = String> {
    const USUAL: &[&str] = &["roll", "roll", "draw", "addTrap"];
    const RARE: &[&str] =
        &["undo", "undo 2", "redo", "draw normal", "addTrap 3", "name 2 Ana Clara", "name 2"];
    let colours = || select(Colour::ALL.to_vec());
    prop_oneof![
        20 => select(USUAL).prop_map(String::from),
        8 => colours().prop_map(|colour| format!("choose {colour}")),
        3 => (0..22).prop_map(|die| format!("roll {die}")),
        3 => (1..=6, 1..=6).prop_map(|(first, second)| format!("roll {first} {second}")),
        3 => (0..42).prop_map(|square| format!("goto {square}")),
        2 => select(RARE).prop_map(String::from),
        1 => any::<u64>().prop_map(|seed| format!("seed {seed}")),
        1 => (colours(), "( off)?").prop_map(|(colour, off)| format!("bot {colour}{off}")),
        1 => (1..=3).prop_map(|seat| format!("bot player{seat}")),
    ]
}

/// Values that no command expects.
const NONSENSE: &str =
    r"( ?([\x00-\x09\x0b-\x9f]|[^\n]|[0-9]{1,2}|azul|:|off|~|\$|\x1b\[2J|-)){0,4}";

/// The seed and the lines of a game that may stop anywhere.
fn games() -> impl Strategy<Value = (u64, Vec<String>)> {
    let script = ("|edition 2026|track snakes", inits(), vec(lines(), 0..80));
    (any::<u64>(), script.prop_map(|(setting, init, moves)| [vec![setting, init], moves].concat()))
}

/// Runs `test` on the session of each game, with one of the `others`.
#[track_caller]
fn for_all_sessions<S: Strategy>(others: S, test: impl Fn(Session, S::Value)) {
    for_all(CASES, (games(), others), |((seed, lines), other)| test(session(seed, &lines), other));
}

fn session(seed: u64, lines: &[String]) -> Session {
    let mut session = Session::new(seed);
    lines.iter().for_each(|line| drop(session.run(line)));
    session
}

fn record(session: &Session) -> Record {
    session.record().unwrap().clone()
}

fn assert_invariants(game: &Game) {
    match game {
        Game::Trap(board) => {
            for player in board.players() {
                assert!(player.pos() <= board.size());
                assert!(player.is_free() || board.traps().contains(&player.pos()));
            }
            assert!(board.is_running() || game.square(game.turn()) == board.size());
        }
        Game::Race(race) => {
            for (seat, player) in race.players().enumerate() {
                assert!(player.square <= race.track().finish());
                assert_eq!(
                    player.square == race.track().finish(),
                    game.is_over() && seat == game.turn()
                );
            }
            let square = race.track().square(race.mover().square);
            assert!(game.due() != Due::Card || square == Square::Surprise);
            assert!(game.due() != Due::Choice || square == Square::SendBack);
        }
    }
}

#[test]
fn every_game_keeps_its_invariants_and_has_one_winner() {
    for_all_sessions(Just(()), |mut session, ()| {
        session.run("auto").unwrap();
        let mut wins = 0;
        record(&session).replay(&mut |played| {
            assert_invariants(&played.table.game);
            wins += usize::from(played.table.game.is_over());
        });
        assert_eq!(wins, 1);
    });
}

#[test]
fn a_refused_command_changes_nothing() {
    for_all_sessions((vec(lines(), 0..20), "( x)?"), |mut session, (lines, extra)| {
        for line in lines.into_iter().chain(["init azul azul".into(), "seed 1 2".into()]) {
            let before = record(&session);
            if session.run(&format!("{line}{extra}")).is_err() {
                let after = record(&session);
                assert!(after.is_same_game(&before), "{line}{extra}");
                assert_eq!(after.table(), before.table(), "{line}{extra}");
                assert_eq!(after.redoable_steps(), before.redoable_steps(), "{line}{extra}");
            }
        }
    });
}

#[test]
fn no_line_panics_or_prints_a_control_character() {
    // A bare `simulate` would play a million games. The empty name makes lines with no command.
    let names = Verb::iter().map(|it| if it == Verb::Simulate { "simulate 9" } else { it.name() });
    for name in names.chain([""]) {
        for_all(6, (games(), NONSENSE), |((seed, lines), values)| {
            let mut session = session(seed, &lines);
            let answer = session.run(&format!("{name} {values}"));
            let text = answer.unwrap_or_else(|cause| cause.to_string());
            let is_control = |c: char| c.is_control() && c != '\n' && c != '\t';
            assert!(!text.contains(is_control), "{name}");
        });
    }
}

#[test]
fn save_then_load_changes_nothing() {
    for_all_sessions(Just(()), |session, ()| {
        let saved = record(&session);
        let loaded = save::parse(Path::new(""), &save::text(&saved)).unwrap();
        assert_eq!(loaded.table(), saved.table());
        assert_eq!(loaded.start(), saved.start());
        assert_eq!(loaded.set_up_steps(), saved.set_up_steps());
        assert_eq!(loaded.play_steps(), saved.play_steps());
    });
}

#[test]
fn undo_takes_steps_back_and_redo_then_changes_nothing() {
    for_all_sessions(1..10_usize, |mut session, count| {
        let before = record(&session);
        let steps = before.play_steps().len();
        let count = count.min(steps).max(1);
        assert_eq!(session.run(&format!("undo {count}")).is_ok(), steps > 0);
        if steps > 0 {
            assert_eq!(record(&session).play_steps(), &before.play_steps()[..steps - count]);
            session.run(&format!("redo {count}")).unwrap();
        }
        assert_eq!(record(&session), before);
    });
}

#[test]
fn an_export_has_the_moves_that_stand_and_replays_as_it_is_written() {
    for_all_sessions(Just(()), |session, ()| {
        let record = record(&session);
        let text = export::case("a", &record, Languages::PIPE);
        let commands = text.lines().filter_map(|line| line.strip_prefix('$'));
        let mut again = Session::sealed(Languages::PIPE, &Settings::of(record.game()));
        let mut printed = String::new();
        for command in commands {
            let answer = again.run(command).unwrap_or_else(|cause| format!("fail: {cause}\n"));
            printed += &format!("${command}\n{answer}");
        }
        let written = text.split_inclusive('\n').filter(|line| !line.starts_with('#'));
        assert_eq!(written.collect::<String>(), printed);
        assert_eq!(again.game(), session.game());
    });
}

#[test]
fn a_race_displays_as_show_prints_it() {
    for_all_sessions(Just(()), |mut session, ()| {
        session.run("name 2").unwrap();
        if let Some(Game::Race(race)) = session.game().cloned() {
            assert_eq!(race.to_string(), session.run("show").unwrap());
        }
    });
}

#[test]
fn the_board_fits_its_page() {
    for_all_sessions((60..120_usize, any::<bool>()), |mut session, (width, has_colour)| {
        session.set_screen(Screen { width, height: 24, has_colour });
        let board = session.run("board").unwrap();
        assert!(board.lines().all(|line| columns(line) <= width), "{board}");
    });
}

#[test]
fn a_crowd_on_one_square_is_counted_and_still_fits_the_page() {
    let mut session = session(1, &["init 12 100".into()]);
    session.set_screen(Screen { width: 60, height: 24, has_colour: false });
    let board = session.run("board").unwrap();
    assert!(board.contains("(12)") && board.contains("player12"), "{board}");
    assert!(board.lines().all(|line| columns(line) <= 60), "{board}");
}

#[test]
fn undo_goes_back_any_distance_in_a_long_game() {
    let mut session = Session::new(1);
    session.run("init 9 100000").unwrap();
    let mut tables = Vec::new();
    for _ in 0..2500 {
        tables.push(record(&session).table().clone());
        session.run("roll").unwrap();
    }
    for (count, left) in [(452, 2048), (1, 2047), (1030, 1017), (1017, 0)] {
        session.run(&format!("undo {count}")).unwrap();
        assert_eq!(record(&session).table(), &tables[left]);
    }
}

#[test]
fn undo_goes_back_past_the_copies_that_are_kept() {
    let mut session = Session::new(1);
    session.run("init 99 100000").and_then(|_| session.run("roll")).unwrap();
    let first = record(&session).table().clone();
    (0..70_000).for_each(|_| drop(session.run("roll").unwrap()));
    session.run("undo 70000").unwrap();
    assert_eq!(record(&session).table(), &first);
}
