//! What holds at every point of every game, tried on seeded random games.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};

use super::commands::COMMANDS;
use super::{Record, Session, export, save};
use crate::game::race::Colour;
use crate::game::{Due, Game};
use crate::narration::Lang;
use crate::transcript::answers;

fn init() -> impl Strategy<Value = String> {
    let trap = (2..13, 3..200).prop_map(|(players, size)| format!("init {players} {size}"));
    let race = subsequence(&Colour::ALL, 2..=6).prop_map(|colours| {
        colours.iter().fold("init".to_owned(), |line, colour| format!("{line} {colour}"))
    });
    prop_oneof![trap, race]
}

/// A line that changes a game of one kind or the other, if it comes at the right moment.
fn line() -> impl Strategy<Value = String> {
    let colour = || select(&Colour::ALL);
    prop_oneof![
        20 => select(&["roll", "roll", "draw", "addTrap"]).prop_map(String::from),
        8 => colour().prop_map(|colour| format!("choose {colour}")),
        3 => (0..22).prop_map(|die| format!("roll {die}")),
        3 => (1..7, 1..7).prop_map(|(first, second)| format!("roll {first} {second}")),
        3 => (0..42).prop_map(|square| format!("goto {square}")),
        2 => select(&["undo", "undo 2", "redo", "draw normal", "addTrap 3"]).prop_map(String::from),
        1 => any::<u64>().prop_map(|seed| format!("seed {seed}")),
        1 => (colour(), select(&["", "off"])).prop_map(|(colour, off)| format!("bot {colour} {off}")),
        1 => (1..4).prop_map(|label| format!("bot player{label}")),
    ]
}

/// A seed, and the lines of a game that may stop anywhere.
fn script() -> impl Strategy<Value = (u64, Vec<String>)> {
    (any::<u64>(), init(), prop::collection::vec(line(), 0..80))
        .prop_map(|(seed, init, lines)| (seed, [vec![init], lines].concat()))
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
                assert!(player.square <= 40);
                assert_eq!(player.square == 40, game.is_over() && seat == game.turn());
            }
            let square = game.square(game.turn());
            assert!(game.due() != Due::Card || square == 13);
            assert!(game.due() != Due::Choice || square == 17 || square == 27);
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
        record(&session).retell(&mut |played| {
            assert_invariants(played.game);
            wins += usize::from(played.game.is_over());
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
        command in prop::option::weighted(0.8, 0..COMMANDS.len()),
        values in r"(?s)( ?(.|[0-9]{1,2}|azul|:|off|~|\$|\x1b\[2J|-)){0,3}",
    ) {
        let mut session = session(&script);
        let name = command.map_or("", |index| COMMANDS[index].name);
        session.echo_and_answer(&format!("{name} {}", values.replace('\n', " ")));
        prop_assert!(!session.page.text.contains(|c: char| c.is_control() && c != '\n' && c != '\t'));
    }

    #[test]
    fn save_then_load_changes_nothing(script in script()) {
        let saved = record(&session(&script));
        let loaded = save::parse(Path::new(""), &save::text(&saved)).unwrap();
        prop_assert_eq!(loaded.table(), saved.table());
        prop_assert_eq!(loaded.start(), saved.start());
        prop_assert_eq!(loaded.steps(), saved.steps());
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
        let replayed: String = answers(commands, Lang::Pt).collect();
        prop_assert_eq!(text.split_once('\n').unwrap().1, replayed);
    }

    #[test]
    fn the_board_fits_its_page(script in script(), width in 24..120_usize) {
        let mut session = session(&script);
        session.page.width = width;
        let board = session.run("board").unwrap();
        prop_assert!(board.lines().all(|line| line.chars().count() <= width), "{}", board);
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
