//! What every screen of a guided game shows, whatever the game, the players and the size.

use proptest::prelude::*;
use proptest::sample::select;

use crate::guided::board;
use crate::seeded::for_all;
use crate::shell::{Shell, home};

/// No name is a part of another.
const NAMES: [&str; 6] = ["Mãe", "Pai", "Bia", "Maria Aparecida", "Léo", "Vó"];

/// Rows and columns.
const SIZES: &[(u16, u16)] = &[(24, 80), (24, 80), (20, 80), (15, 120), (30, 100), (40, 140)];

/// How many moves of people are looked at in a game.
const MOVES: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Game {
    Classic,
    Snakes,
    Traps,
}

#[test]
fn every_piece_is_in_view_no_move_is_cut_and_a_person_sees_what_placed_their_piece() {
    let games = select(&[Game::Classic, Game::Classic, Game::Snakes, Game::Traps][..]);
    let tables = (2..=6_usize).prop_flat_map(|seats| (Just(seats), 1..=seats));
    for_all(
        12,
        (games, tables, select(SIZES), any::<u32>()),
        |(game, (seats, people), size, seed)| {
            let home = home();
            let mut shell = Shell::start(&home, &["--seed", &seed.to_string()]);
            // All of `snakes` is promised only from 24 rows on.
            let (rows, columns) = if game == Game::Snakes && size.0 < 24 { (24, 80) } else { size };
            shell.resize(rows, columns).enter(&answers(game, seats, people));

            let height = board(&shell).len();
            for _ in 0..MOVES {
                let prompt = shell.prompt.clone();
                if prompt.starts_with("Revanche?") {
                    break;
                }
                assert_eq!(board(&shell).len(), height, "{}", shell.grid());
                assert_eq!(pieces_in_view(&shell), "123456"[..seats], "{}", shell.grid());
                check_moves(&mut shell, &NAMES[..people]);
                let choice = prompt.split_once('(').map(|(_, numbers)| numbers[..1].to_owned());
                shell.enter(&choice.unwrap_or_default());
            }
        },
    );
}

/// What sets the game up, from `play` on. The first seats are the people's.
fn answers(game: Game, seats: usize, people: usize) -> String {
    let (number, defaults) = match game {
        Game::Classic => (1, "\n\n"),
        Game::Traps => (2, ""),
        Game::Snakes => (3, "\n"),
    };
    let players = (0..seats).map(|seat| if seat < people { NAMES[seat] } else { "computador" });
    let players: String = players.map(|who| format!("\n{defaults}{who}")).collect();
    format!("play\n{number}\n{seats}{players}{}", if game == Game::Traps { "\n" } else { "" })
}

/// The numbers on the board that have the colours of a piece, and not those of a tile.
fn pieces_in_view(shell: &Shell) -> String {
    const GROUNDS_OF_PIECES: [u8; 6] = [26, 28, 226, 231, 160, 16];
    let screen = shell.terminal.screen();
    let mut pieces = Vec::new();
    for (row, text) in (0..).zip(board(shell)) {
        let width = text.rfind(['│', '┃']).map_or(0, |wall| text[..wall].chars().count());
        for cell in (0..width as u16).filter_map(|column| screen.cell(row, column)) {
            let is_a_piece = GROUNDS_OF_PIECES.map(vt100::Color::Idx).contains(&cell.bgcolor());
            pieces.extend(cell.contents().chars().filter(|c| is_a_piece && c.is_ascii_digit()));
        }
    }
    pieces.sort_unstable();
    String::from_iter(pieces)
}

/// Holds the moves in view against those of `log`.
fn check_moves(shell: &mut Shell, people: &[&str]) {
    let grid = shell.grid();
    let in_view = moves_in_view(shell);
    // An answer this long takes the board's place.
    let answer = shell.paste("log\nhelp\nhelp\n").screen.split("Começar").next().unwrap();
    let log = answer.split_whitespace().collect::<Vec<_>>().join(" ");
    let all = sentences(&log);
    for sentence in &in_view {
        assert!(all.contains(sentence), "`{sentence}` is not whole in:\n{grid}\n{all:#?}");
    }
    for name in people {
        let touches =
            [format!("{name} tirou"), format!("troca com {name}"), format!("início: {name}")];
        let last =
            all.iter().rfind(|sentence| touches.iter().any(|touch| sentence.contains(touch)));
        assert!(last.is_none_or(|last| in_view.contains(last)), "no {last:?} in:\n{grid}");
    }
}

/// The moves under the board or beside it, each with the indented lines that continue it.
fn moves_in_view(shell: &Shell) -> Vec<String> {
    let rows = shell.rows();
    let widest_wall = board(shell)
        .iter()
        .filter_map(|row| Some(row[..row.rfind(['│', '┃'])?].chars().count()))
        .max();
    let beside = widest_wall.unwrap() + 4;
    let margin = if rows[0].chars().count() > beside { beside } else { 0 };
    let mut moves: Vec<String> = Vec::new();
    for row in rows.iter().take_while(|row| **row != shell.prompt) {
        let line: String = row.chars().skip(margin).collect();
        match moves.last_mut() {
            Some(last) if line.starts_with("  ") => *last += &line[1..],
            _ => moves.push(line),
        }
    }
    moves.retain(|line| line.contains(" tirou "));
    moves
}

/// The rolls in the words of a `log`. Each runs from its player's name to whatever comes next.
fn sentences(log: &str) -> Vec<String> {
    let colours = ["azul", "verde", "amarelo", "branco", "vermelho", "preto"].map(String::from);
    let labels = (1..=6).map(|number| format!("player{number}"));
    let mut marked = log.replace(" Rodada ", "\nRodada ");
    for name in NAMES.map(String::from).into_iter().chain(colours).chain(labels) {
        for start in [format!("{name} tirou "), format!("{name} não joga esta")] {
            marked = marked.replace(&format!(" {start}"), &format!("\n{start}"));
        }
    }
    marked.lines().filter(|line| line.contains(" tirou ")).map(String::from).collect()
}
