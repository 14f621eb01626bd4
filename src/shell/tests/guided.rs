//! What a guided game puts on a screen of 80 by 24.

use crate::chance::samples::seeds;
use crate::game::Due;
use crate::render::{self, Screen};
use crate::shell::Session;
use crate::text::wrap;

const COLOURS: [&str; 6] = ["azul", "verde", "amarelo", "branco", "vermelho", "preto"];

/// A guided race in which the computer has every seat but the first.
fn guided_race(track: &str, players: usize, seed: u64) -> Session {
    let mut session = Session::new(seed);
    session.run(&format!("track {track}")).unwrap();
    session.run(&format!("init {}", COLOURS[..players].join(" "))).unwrap();
    for colour in &COLOURS[1..players] {
        session.run(&format!("bot {colour}")).unwrap();
    }
    session.record.as_mut().unwrap().make_guided();
    session.page.screen = Some(Screen { width: 80, height: 24, has_colour: false });
    session
}

/// The 23 lines above the prompt after `command`.
fn screen_after(command: &str, session: &mut Session) -> String {
    session.execute(command).unwrap();
    render::guided::board(&mut session.page, session.record.as_ref().unwrap());
    let text = wrap(&session.page.take(), 80);
    let lines: Vec<&str> = text.lines().collect();
    lines[lines.len().saturating_sub(23)..].join("\n")
}

#[test]
fn every_prompt_has_the_board_the_positions_and_your_own_roll_above_it() {
    for track in ["classic", "snakes"] {
        for players in 2..=6 {
            for seed in 0..seeds() {
                play_and_watch(guided_race(track, players, seed), players);
            }
        }
    }
}

fn play_and_watch(mut session: Session, players: usize) {
    loop {
        let (command, sentence) = match session.game().unwrap().due() {
            Due::Roll => ("roll", "azul tirou "),
            Due::Card => ("draw", "azul tirou uma carta"),
            Due::Choice => ("choose verde", "verde voltou ao início"),
            Due::Nothing => return,
        };
        let screen = screen_after(command, &mut session);
        assert!(screen.contains(sentence) && screen.contains('┌'), "{screen}");
        for (seat, colour) in COLOURS[..players].iter().enumerate() {
            let position = format!("{colour}: casa {}", session.game().unwrap().square(seat));
            assert!(screen.contains(&position), "{screen}");
        }
    }
}

#[test]
fn a_person_gets_whole_sentences_and_the_computer_one_line() {
    let mut session = guided_race("snakes", 2, 1);
    let text = session.run("roll 4").unwrap();
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(lines[..3], ["azul tirou 4", "azul andou para 4", "casa 4: azul sobe para 14"]);
    assert!(lines[3].starts_with("verde tirou ") && lines[3].contains(": foi de 0 para "));
    assert_eq!(lines.len(), 4);
}

#[test]
fn a_pipe_gets_every_line_of_a_guided_game() {
    let mut session = guided_race("snakes", 2, 1);
    session.page.screen = None;
    assert!(session.run("roll 2").unwrap().contains("Vez de verde\nverde tirou "));
}

#[test]
fn snakes_is_ten_by_ten_from_the_bottom_left() {
    let board = guided_race("cobras", 2, 1).run("board").unwrap();
    let rows: Vec<Vec<u32>> = board.lines().skip(1).take(10).map(square_numbers).collect();
    assert_eq!(rows[9], Vec::from_iter(1..=10));
    assert_eq!(rows[8], Vec::from_iter((11..=20).rev()));
    assert_eq!(rows[0], Vec::from_iter((91..=100).rev()));
}

fn square_numbers(row: &str) -> Vec<u32> {
    let numbers = row.split('│').map(|tile| tile.split(|c: char| !c.is_ascii_digit()).next());
    numbers.filter_map(|digits| digits?.parse().ok()).collect()
}
