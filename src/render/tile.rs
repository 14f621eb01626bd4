//! The inside of one tile: its label and its pieces, in six columns.

use anstyle::{Ansi256Color, Style};

use super::Page;
use super::grid::INSIDE;
use super::players::{BLACK, narrow_piece, piece};
use super::signs::{PLAIN, Sign, label};
use crate::game::Game;
use crate::messages::{Message, board as words};
use crate::play::Table;
use crate::text::{columns, pad};

/// Marks the square where the latest move began.
const TRAIL: &str = "∘";

pub struct Tile<'a> {
    page: &'a Page,
    game: &'a Game,
    square: u32,
    /// The seats whose piece is on the tile.
    seats: Vec<usize>,
    style: Style,
    has_trail: bool,
}

impl<'a> Tile<'a> {
    pub fn new(page: &'a Page, table: &'a Table, square: u32) -> Self {
        let game = &table.game;
        let seats: Vec<usize> =
            (0..game.seats()).filter(|&seat| drawn_square(game, seat) == square).collect();
        let sign = Sign::at(game, square, page.lang());
        let mut style = on_ground(sign.map_or(PLAIN, |sign| sign.ground));
        if latest_square(table) == Some(square) {
            style = style.bold().underline();
        }
        let has_trail = seats.is_empty() && table.last_roll.is_some_and(|roll| roll.from == square);
        Self { page, game, square, seats, style, has_trail }
    }

    /// The upper line.
    pub fn label_line(&self) -> String {
        self.ground(&self.label(), INSIDE)
    }

    /// The lower line, with `floor` where no piece is.
    pub fn pieces_line(&self, floor: char) -> String {
        let start = if self.has_trail {
            self.ground(&format!("{floor}{TRAIL}"), 0)
        } else {
            self.pieces(INSIDE).unwrap_or_else(|| self.count())
        };
        let rest = self.ground(&pad("", INSIDE - columns(&start), floor), 0);
        start + &rest
    }

    /// The label and the pieces in one line. The label gives way if they do not both fit.
    pub fn only_line(&self) -> String {
        let label = self.label();
        let room = INSIDE - columns(&label);
        if self.has_trail && room > 0 {
            return self.ground(&label, INSIDE - 1) + &self.ground(TRAIL, 0);
        }
        // Without its brackets, a piece would read as a part of the label.
        match self.bracketed_pieces(room) {
            Some(pieces) => self.ground(&label, INSIDE - columns(&pieces)) + &pieces,
            None => self.pieces_line(' '),
        }
    }

    /// The square's label, shortened until it fits.
    fn label(&self) -> String {
        let label = label(self.game, self.square, self.page.lang());
        if columns(&label) <= INSIDE {
            label
        } else if self.square != self.game.finish() {
            self.square.to_string()
        } else if columns(&label) == INSIDE + 1 {
            label.replace(' ', "")
        } else {
            words::finish().text(self.page.lang())
        }
    }

    /// The pieces in the roomiest form that fits in `room`.
    fn pieces(&self, room: usize) -> Option<String> {
        self.bracketed_pieces(room).or(Some(self.packed_pieces()).filter(|it| columns(it) <= room))
    }

    fn bracketed_pieces(&self, room: usize) -> Option<String> {
        let each: String =
            self.seats.iter().map(|&seat| piece(self.page, self.game, seat)).collect();
        let together = self.ground("[", 1) + &self.packed_pieces() + &self.ground("]", 1);
        [each, together].into_iter().find(|form| columns(form) <= room)
    }

    fn packed_pieces(&self) -> String {
        let numbers: Vec<String> =
            self.seats.iter().map(|&seat| narrow_piece(self.page, self.game, seat)).collect();
        numbers.join(if self.game.seats() < 10 { "" } else { "," })
    }

    fn count(&self) -> String {
        self.ground(&format!("({})", self.seats.len()), 0)
    }

    /// `text` on the tile's colour, filled up to `width`.
    fn ground(&self, text: &str, width: usize) -> String {
        self.page.paint(&pad(text, width, ' '), self.style)
    }
}

/// The square on which the piece that moved last is drawn.
pub fn latest_square(table: &Table) -> Option<u32> {
    table.last_roll.map(|roll| drawn_square(&table.game, roll.seat))
}

/// A winner is drawn on the finish, even where that lies past the last square.
pub fn drawn_square(game: &Game, seat: usize) -> u32 {
    if game.has_won(seat) { game.finish() } else { game.square(seat) }
}

pub fn on_ground(ground: u8) -> Style {
    Ansi256Color(BLACK).on(Ansi256Color(ground))
}
