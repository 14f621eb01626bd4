//! The picture that `board` draws in a pipe: a winding track, a legend and the players.
//!
//! Transcripts may hold it, so it does not change from release to release.

use super::players::{NoteWords, notes, with_notes};
use super::signs::{label, legend, rows_to_draw, trap_numbers};
use super::{Page, seat_name};
use crate::game::Game;
use crate::messages::{Lang, board as words};
use crate::play::Table;
use crate::text::{columns, flow, pad, wrap};

/// With more players than this, they share lines.
const PLAYERS_ON_OWN_LINES: usize = 6;

#[derive(Clone, Copy)]
struct Layout {
    per_row: u32,
    /// The columns of one square.
    cell: usize,
}

pub fn draw(page: &mut Page, table: &Table) {
    let game = &table.game;
    let cell = cell_width(game, page.lang());
    let layout = Layout { per_row: ((page.width() - 3) / cell) as u32, cell };
    let mut next_row = 0;
    for row in rows_to_draw(game, layout.per_row) {
        if row > next_row {
            page.line("  ...");
        }
        draw_row(page, game, row, layout);
        next_row = row + 1;
    }
    draw_legend(page, game);
    draw_players(page, table);
}

/// Enough for six pieces, a number with its sign or the finish's label, and a bit of track.
fn cell_width(game: &Game, lang: Lang) -> usize {
    let for_a_number = game.finish().to_string().len() + 2;
    let for_the_finish = columns(&label(game, game.finish(), lang)) + 1;
    for_a_number.max(for_the_finish).max(7)
}

/// Draws a line of numbers over a line of track. Odd rows run from right to left.
fn draw_row(page: &mut Page, game: &Game, row: u32, Layout { per_row, cell }: Layout) {
    let finish = game.finish();
    let is_backwards = row % 2 == 1;
    let is_last = row == finish / per_row;

    let mut numbers = String::from(if is_backwards || row == 0 { "  " } else { "│ " });
    let mut track = String::from(match is_backwards {
        true if !is_last => "╭─",
        false if row > 0 => "╰─",
        _ => "  ",
    });
    for column in 0..per_row {
        let along = if is_backwards { per_row - 1 - column } else { column };
        let square = row * per_row + along;
        if square > finish {
            numbers += &" ".repeat(cell);
            track += &" ".repeat(cell);
            continue;
        }
        let goes_on_to_the_right = square < finish || is_backwards;
        let fill = if goes_on_to_the_right { '─' } else { ' ' };
        numbers += &pad(&label(game, square, page.lang()), cell, ' ');
        track += &pad(&pieces(game, square, cell - 1), cell, fill);
    }
    if is_backwards {
        numbers += "│";
        track += "╯";
    } else if !is_last {
        track += "╮";
    }
    page.line(numbers.trim_end());
    page.line(track.trim_end());
}

/// The pieces on a square or, if they need more than `room` columns, how many they are.
fn pieces(game: &Game, square: u32, room: usize) -> String {
    let seats = (0..game.seats()).filter(|&seat| game.square(seat) == square);
    let numbers: Vec<String> = seats.map(|seat| (seat + 1).to_string()).collect();
    let pieces = numbers.join(if game.seats() < 10 { "" } else { "," });
    if pieces.is_empty() {
        "·".into()
    } else if pieces.len() > room {
        format!("({})", numbers.len())
    } else {
        pieces
    }
}

fn draw_legend(page: &mut Page, game: &Game) {
    let signs = legend(game, page.lang()).into_iter();
    let mut entries: Vec<String> =
        signs.map(|sign| format!("{} {}", sign.symbol, sign.meaning)).collect();
    entries.extend(trap_numbers(game));
    page.line(flow(&entries, "  ", page.width()));
}

fn draw_players(page: &mut Page, table: &Table) {
    let seats = 0..table.game.seats();
    let players: Vec<String> = seats.map(|seat| player(table, seat, page.lang())).collect();
    if players.len() > PLAYERS_ON_OWN_LINES {
        page.line(flow(&players, "   ", page.width()));
    } else {
        page.line(wrap(&players.join("\n"), page.width()));
    }
}

fn player(table: &Table, seat: usize, lang: Lang) -> String {
    let game = &table.game;
    let long_words = NoteWords { computer: words::computer(), sits_out: words::sits_out() };
    let mut notes = notes(table, seat, long_words);
    if seat == game.turn() {
        notes.push(if game.is_over() { words::won() } else { words::to_play() });
    }
    let entry = words::player(seat + 1, seat_name(table, seat, lang), game.square(seat));
    with_notes(entry, &notes, lang)
}
