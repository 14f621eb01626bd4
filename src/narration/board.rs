//! The picture that `board` draws in a pipe: a winding track, a legend and the players.

use super::marks::{Sign, finish, label, notes, rows_to_draw, trap_numbers};
use super::{Page, seat_name};
use crate::game::Game;
use crate::play::Table;
use crate::text::{columns, pad, tr};

impl Page {
    pub(super) fn winding_track(&mut self, table: &Table) {
        let game = &table.game;
        // Columns for a square: enough for six pieces or the finish's label, and a bit of track.
        let cell = (finish(game).to_string().len() + 2)
            .max(7)
            .max(columns(&label(game, finish(game), self.lang)) + 1);
        let per_row = ((self.width() - 3) / cell) as u32;
        let mut next = 0;
        for row in rows_to_draw(game, per_row) {
            if row > next {
                self.line("  ...");
            }
            self.winding_row(game, row, per_row, cell);
            next = row + 1;
        }
        let legend = Sign::legend(game, self.lang).into_iter();
        let legend = legend.map(|mark| format!("{} {}", mark.sign, mark.meaning));
        self.flow(legend.chain(trap_numbers(game)), "  ");
        let players: Vec<String> = (0..game.seats()).map(|seat| self.player(table, seat)).collect();
        if players.len() > 6 {
            self.flow(players, "   ");
        } else {
            players.iter().for_each(|player| self.flow(player.split(' '), " "));
        }
    }

    /// Draws a line of numbers over a line of track. Odd rows run from right to left.
    fn winding_row(&mut self, game: &Game, row: u32, per_row: u32, cell: usize) {
        let (backwards, finish) = (row % 2 == 1, finish(game));
        let goes_on = row < finish / per_row;
        let (left, right) = match (backwards, row > 0, goes_on) {
            (true, _, true) => ("╭─", "╯"),
            (true, _, false) => ("  ", "╯"),
            (false, entered, _) => {
                (if entered { "╰─" } else { "  " }, if goes_on { "╮" } else { "" })
            }
        };
        let mut numbers = String::from(if backwards || row == 0 { "  " } else { "│ " });
        let mut track = String::from(left);
        for column in 0..per_row {
            let square = row * per_row + if backwards { per_row - 1 - column } else { column };
            let (label, pieces) = if square <= finish {
                (label(game, square, self.lang), pieces(game, square, cell - 1))
            } else {
                Default::default()
            };
            let joined = square < finish || (square == finish && backwards);
            numbers += &pad(&label, cell, ' ');
            track += &pad(&pieces, cell, if joined { '─' } else { ' ' });
        }
        numbers += if backwards { "│" } else { "" };
        track += right;
        self.line(numbers.trim_end());
        self.line(track.trim_end());
    }

    fn player(&self, table: &Table, seat: usize) -> String {
        let (lang, game) = (self.lang, &table.game);
        let (piece, who, square) = (seat + 1, seat_name(table, seat, lang), game.square(seat));
        let turn = if game.is_over() {
            lang.pick("ganhou", "won")
        } else {
            lang.pick("é a vez", "to play")
        };
        let place = tr!(lang, "{piece} {who}: casa {square}", "{piece} {who}: square {square}");
        let notes = notes(table, seat, lang, false).chain((seat == game.turn()).then_some(turn));
        notes.fold(place, |line, note| line + ", " + note)
    }
}

/// The pieces on a square or, if they need more than `room` columns, how many they are.
fn pieces(game: &Game, square: u32, room: usize) -> String {
    let here = (0..game.seats()).filter(|&seat| game.square(seat) == square);
    let here: Vec<String> = here.map(|seat| (seat + 1).to_string()).collect();
    match here.join(if game.seats() < 10 { "" } else { "," }) {
        pieces if pieces.is_empty() => "·".into(),
        pieces if pieces.len() > room => format!("({})", here.len()),
        pieces => pieces,
    }
}
