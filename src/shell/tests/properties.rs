//! What holds at every point of every game, tried on seeded random games.

use std::path::Path;

use strum::IntoEnumIterator;

use crate::chance::Chance;
use crate::chance::samples::cases;
use crate::game::race::{Colour, Square};
use crate::game::{Due, Game};
use crate::messages::{Lang, Languages};
use crate::play::{Record, Settings};
use crate::render::{Frame, Screen, Story};
use crate::shell::{Session, Verb, export, save};
use crate::text::columns;

fn init(chance: &mut Chance) -> String {
    if chance.below(2) == 0 {
        return format!("init {} {}", 2 + chance.below(11), 3 + chance.below(197));
    }
    let mut colours = Colour::ALL.map(|colour| colour.to_string()).to_vec();
    let players = 2 + chance.below(5);
    while colours.len() > players {
        colours.remove(chance.below(colours.len()));
    }
    format!("init {}", colours.join(" "))
}

/// A line that changes a game of one kind or the other, if it comes at the right moment. The wider
/// its range below, the more often a line comes.
fn line(chance: &mut Chance) -> String {
    const OTHERS: [&str; 7] =
        ["undo", "undo 2", "redo", "draw normal", "addTrap 3", "name 2 Ana Clara", "name 2"];
    let colour = chance.pick(&Colour::ALL);
    match chance.below(42) {
        0..20 => chance.pick(&["roll", "roll", "draw", "addTrap"]).into(),
        20..28 => format!("choose {colour}"),
        28..31 => format!("roll {}", chance.below(22)),
        31..34 => format!("roll {} {}", 1 + chance.below(6), 1 + chance.below(6)),
        34..37 => format!("goto {}", chance.below(42)),
        37..39 => chance.pick(&OTHERS).into(),
        39 => format!("seed {}", seed(chance)),
        40 => format!("bot {colour} {}", chance.pick(&["", "off"])),
        _ => format!("bot player{}", 1 + chance.below(3)),
    }
}

fn seed(chance: &mut Chance) -> u64 {
    chance.below(usize::MAX) as u64
}

/// Values that no command expects.
fn nonsense(chance: &mut Chance) -> String {
    // Control characters would hardly ever come up among all of Unicode.
    const END_OF_THE_CONTROLS: usize = 0xa0;
    const END_OF_UNICODE: usize = 0x11_0000;
    let mut text = String::new();
    for _ in 0..chance.below(4) {
        text += chance.pick(&["", " "]);
        let end_of_range = chance.pick(&[END_OF_THE_CONTROLS, END_OF_UNICODE]);
        match chance.below(4) {
            0 => text.extend(char::from_u32(chance.below(end_of_range) as u32)),
            1 => text += &chance.below(100).to_string(),
            _ => text += chance.pick(&["azul", ":", "off", "~", "$", "\x1b[2J", "-"]),
        }
    }
    text.replace('\n', " ")
}

/// A game that may stop anywhere. Its lines are printed, so the output of a test that fails ends
/// with them.
fn random_session(chance: &mut Chance) -> Session {
    let mut lines = vec![chance.pick(&["", "edition 2026", "track snakes"]).into(), init(chance)];
    lines.extend((0..chance.below(80)).map(|_| line(chance)));
    let seed = seed(chance);
    println!("seed {seed}; {}", lines.join("; "));
    session(seed, &lines)
}

fn session(seed: u64, lines: &[String]) -> Session {
    let mut session = Session::new(seed);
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

#[test]
fn every_game_keeps_its_invariants_and_has_one_winner() {
    for mut chance in cases() {
        let mut session = random_session(&mut chance);
        session.run("auto").unwrap();
        let mut wins = 0;
        record(&session).replay(&mut |played| {
            assert_invariants(&played.table.game);
            wins += usize::from(played.table.game.is_over());
        });
        assert_eq!(wins, 1);
    }
}

#[test]
fn a_refused_command_changes_nothing() {
    for mut chance in cases() {
        let mut session = random_session(&mut chance);
        let extra = chance.pick(&["", " x"]);
        let lines = (0..20).map(|_| line(&mut chance));
        for line in lines.chain(["init azul azul".into(), "seed 1 2".into()]) {
            let before = record(&session);
            if session.run(&format!("{line}{extra}")).is_err() {
                assert_eq!(record(&session), before, "{line}{extra}");
                assert_eq!(&session.page.text, "", "{line}{extra}");
            }
        }
    }
}

#[test]
fn no_line_panics_or_prints_a_control_character() {
    let verbs = Verb::iter().filter(|&verb| verb != Verb::Simulate);
    // The empty names make lines that have no command.
    let names: Vec<&str> = verbs.map(Verb::name).chain([""; 8]).collect();
    for (mut chance, name) in cases().zip(names.iter().cycle()) {
        let mut session = random_session(&mut chance);
        let line = format!("{name} {}", nonsense(&mut chance));
        println!("{line:?}");
        session.echo_and_answer(&line).ok();
        assert!(!session.page.text.contains(|c: char| c.is_control() && c != '\n' && c != '\t'));
    }
}

#[test]
fn save_then_load_changes_nothing() {
    for mut chance in cases() {
        let saved = record(&random_session(&mut chance));
        let loaded = save::parse(Path::new(""), &save::text(&saved)).unwrap();
        assert_eq!(loaded.table(), saved.table());
        assert_eq!(loaded.start(), saved.start());
        assert_eq!(loaded.set_up_steps(), saved.set_up_steps());
        assert_eq!(loaded.play_steps(), saved.play_steps());
    }
}

#[test]
fn undo_then_redo_changes_nothing() {
    for mut chance in cases() {
        let mut session = random_session(&mut chance);
        let count = 1 + chance.below(9);
        let before = record(&session);
        if session.run(&format!("undo {count}")).is_ok() {
            session.run(&format!("redo {count}")).unwrap();
        }
        assert_eq!(record(&session), before, "{count}");
    }
}

#[test]
fn an_export_replays_as_it_is_written() {
    for mut chance in cases() {
        let record = record(&random_session(&mut chance));
        let text = export::text(&record, Lang::Pt);
        let commands = text.lines().filter_map(|line| line.strip_prefix('$'));
        let mut again = Session::sealed(Languages::PIPE, &Settings::of(record.game()));
        commands.for_each(|command| _ = again.echo_and_answer(command));
        let written = text.split_inclusive('\n').filter(|line| !line.starts_with('#'));
        assert_eq!(written.collect::<String>(), &*again.page.text);
    }
}

#[test]
fn the_board_fits_its_page() {
    for mut chance in cases() {
        let mut session = random_session(&mut chance);
        let width = 60 + chance.below(60);
        let has_colour = chance.pick(&[false, true]);
        session.page.screen = Some(Screen { width, height: 24, has_colour });
        let board = session.run("board").unwrap();
        assert!(board.lines().all(|line| columns(line) <= width), "{width}:\n{board}");
    }
}

#[test]
fn six_players_with_long_names_fit_a_frame_of_80_by_24() {
    for track in ["classic", "snakes"] {
        let mut session = session(
            1,
            &[format!("track {track}"), "init azul verde preto branco rosa cinza".into()],
        );
        session.page.screen = Some(Screen { width: 80, height: 24, has_colour: true });
        for seat in 1..=6 {
            session.run(&format!("name {seat} Maria Aparecida N. {seat}")).unwrap();
        }
        session.run("auto").unwrap();
        let mut story = Story::default();
        record(&session).replay(&mut |played| {
            story.add(&session.page, played);
            let table = played.table;
            let frame = Frame { table, story: &story, seat_in_view: 0, answer: "", prompt: "$ " };
            let Some(lines) = frame.lines(&session.page) else {
                // Long names leave no room for the ranking under five rows of tiles.
                return assert_eq!(track, "snakes");
            };
            assert!(lines.len() < 24 && lines.iter().all(|line| columns(line) <= 80), "{lines:#?}");
        });
    }
}

#[test]
fn a_crowd_on_one_square_is_counted_and_still_fits_the_page() {
    let mut session = session(1, &["init 12 100".into()]);
    session.page.screen = Some(Screen { width: 60, height: 24, has_colour: false });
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
