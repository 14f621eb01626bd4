//! What holds at every point of every game, tried on seeded random games.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use strum::IntoEnumIterator;

use crate::game::race::{Colour, Square};
use crate::game::{Due, Game};
use crate::messages::{Lang, Languages};
use crate::play::{Record, Settings};
use crate::render::Screen;
use crate::shell::{Session, Verb, export, save};
use crate::text::columns;

fn init() -> impl Strategy<Value = String> {
    let trap = (2..13, 3..200).prop_map(|(players, size)| format!("init {players} {size}"));
    let race = subsequence(&Colour::ALL, 2..=6).prop_map(|colours| {
        colours.iter().fold("init".to_owned(), |line, colour| format!("{line} {colour}"))
    });
    let settings = select(&["", "edition 2026", "track snakes"]);
    (settings, prop_oneof![trap, race]).prop_map(|(settings, init)| format!("{settings}\n{init}"))
}

/// A line that changes a game of one kind or the other, if it comes at the right moment.
fn line() -> impl Strategy<Value = String> {
    prop_oneof![
        20 => select(&["roll", "roll", "draw", "addTrap"]).prop_map(String::from),
        8 => select(&Colour::ALL).prop_map(|colour| format!("choose {colour}")),
        3 => (0..22).prop_map(|die| format!("roll {die}")),
        3 => (1..7, 1..7).prop_map(|(first, second)| format!("roll {first} {second}")),
        3 => (0..42).prop_map(|square| format!("goto {square}")),
        2 => select(&["undo", "undo 2", "redo", "draw normal", "addTrap 3", "name 2 Ana Clara", "name 2"]).prop_map(String::from),
        1 => any::<u64>().prop_map(|seed| format!("seed {seed}")),
        1 => (select(&Colour::ALL), select(&["", "off"])).prop_map(|(colour, off)| format!("bot {colour} {off}")),
        1 => (1..4).prop_map(|label| format!("bot player{label}")),
    ]
}

/// A seed, and the lines of a game that may stop anywhere.
fn script() -> impl Strategy<Value = (u64, Vec<String>)> {
    (any::<u64>(), init(), prop::collection::vec(line(), 0..80)).prop_map(|(seed, init, lines)| {
        (seed, init.lines().map(String::from).chain(lines).collect())
    })
}

fn session((seed, lines): &(u64, Vec<String>)) -> Session {
    let mut session = Session::new(*seed);
    lines.iter().for_each(|line| drop(session.run(line)));
    session
}

fn record(session: &Session) -> Record {
    session.record.clone().unwrap()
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

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_game_keeps_its_invariants_and_has_one_winner(script in script()) {
        let mut session = session(&script);
        session.run("auto").unwrap();
        let mut wins = 0;
        record(&session).replay(&mut |played| {
            assert_invariants(&played.table.game);
            wins += usize::from(played.table.game.is_over());
        });
        prop_assert_eq!(wins, 1);
    }

    #[test]
    fn a_refused_command_changes_nothing(script in script(), lines in prop::collection::vec(line(), 20), extra in "( x)?") {
        let mut session = session(&script);
        for line in lines.into_iter().chain(["init azul azul".into(), "seed 1 2".into()]) {
            let before = record(&session);
            if session.run(&(line + &extra)).is_err() {
                prop_assert_eq!(record(&session), before);
                prop_assert_eq!(&session.page.text, "");
            }
        }
    }

    #[test]
    fn no_line_panics_or_prints_a_control_character(
        script in script(),
        command in prop::option::weighted(0.8, select(Verb::iter().filter(|&verb| verb != Verb::Simulate).collect::<Vec<_>>())),
        values in r"(?s)( ?(.|[0-9]{1,2}|azul|:|off|~|\$|\x1b\[2J|-)){0,3}",
    ) {
        let mut session = session(&script);
        let name = command.map_or("", Verb::name);
        session.echo_and_answer(&format!("{name} {}", values.replace('\n', " ")));
        prop_assert!(!session.page.text.contains(|c: char| c.is_control() && c != '\n' && c != '\t'));
    }

    #[test]
    fn save_then_load_changes_nothing(script in script()) {
        let saved = record(&session(&script));
        let loaded = save::parse(Path::new(""), &save::text(&saved)).unwrap();
        prop_assert_eq!(loaded.table(), saved.table());
        prop_assert_eq!(loaded.start(), saved.start());
        prop_assert_eq!(loaded.set_up_steps(), saved.set_up_steps());
        prop_assert_eq!(loaded.play_steps(), saved.play_steps());
    }

    #[test]
    fn undo_then_redo_changes_nothing(script in script(), count in 1..10) {
        let mut session = session(&script);
        let before = record(&session);
        if session.run(&format!("undo {count}")).is_ok() {
            session.run(&format!("redo {count}")).unwrap();
        }
        prop_assert_eq!(record(&session), before);
    }

    #[test]
    fn an_export_replays_as_it_is_written(script in script()) {
        let text = export::text(&record(&session(&script)), Lang::Pt);
        let commands = text.lines().filter_map(|line| line.strip_prefix('$'));
        let mut again = Session::sealed(Languages::PIPE, &Settings::of(record(&session(&script)).game()));
        commands.for_each(|command| _ = again.echo_and_answer(command));
        let written = text.split_inclusive('\n').filter(|line| !line.starts_with('#'));
        prop_assert_eq!(written.collect::<String>(), &*again.page.text);
    }

    #[test]
    fn the_board_fits_its_page(script in script(), width in 60..120_usize, colour: bool) {
        let mut session = session(&script);
        session.page.screen = Some(Screen { width, height: 24, has_colour: colour });
        let board = session.run("board").unwrap();
        prop_assert!(board.lines().all(|line| columns(line) <= width), "{}", board);
    }
}

#[test]
fn six_players_with_long_names_fit_80_by_24_with_a_prompt() {
    for track in ["classic", "snakes"] {
        let mut session = session(&(
            1,
            vec![format!("track {track}"), "init azul verde preto branco rosa cinza".into()],
        ));
        session.page.screen = Some(Screen { width: 80, height: 24, has_colour: true });
        for seat in 1..=6 {
            session.run(&format!("name {seat} Maria Aparecida N. {seat}")).unwrap();
        }
        for line in ["roll", "auto"] {
            let board = session.run(line).and_then(|_| session.run("board")).unwrap();
            assert!(
                board.lines().count() < 23 && board.lines().all(|line| columns(line) <= 80),
                "{board}"
            );
        }
    }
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
