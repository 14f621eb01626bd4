//! The picture that `board` draws on a screen: tiles with the pieces inside, and who stands where.

use anstyle::{Ansi256Color, Style};

use super::marks::{BLACK, PLAIN, Sign, finish, label, notes, rows_to_draw, styles, trap_numbers};
use super::{Page, Screen, flow};
use crate::game::Game;
use crate::play::{LastRoll, Table};
use crate::text::{columns, pad, plural, tr};

/// The columns inside a tile, which hold six pieces or the longest label.
const INSIDE: usize = 6;

/// The lines to leave for the prompt and for the move that came before the picture.
const SPARE_LINES: usize = 3;

#[derive(Clone, Copy)]
struct Grid {
    per_row: u32,
    finish: u32,
    /// A tile has a line for its label, a line for its pieces and a wall. Else it has one line.
    tall: bool,
}

impl Grid {
    /// The square in a column of a row. Odd rows run from right to left.
    fn square(self, row: u32, column: u32) -> Option<u32> {
        let along = if row % 2 == 1 { self.per_row - 1 - column } else { column };
        Some(row * self.per_row + along).filter(|&square| square <= self.finish)
    }

    /// The wall between two rows, with an arrow where the track goes through it.
    fn wall(self, above: Option<u32>, below: Option<u32>) -> String {
        let has = |row: Option<u32>, column: Option<u32>| {
            let column = column.filter(|&column| column < self.per_row);
            row.zip(column).and_then(|(row, column)| self.square(row, column))
        };
        let mut wall = String::new();
        for column in 0..=self.per_row {
            let sides = [column.checked_sub(1), Some(column)];
            let [up, down] =
                [above, below].map(|row| sides.iter().any(|&it| has(row, it).is_some()));
            let [left, right] = sides.map(|it| has(above, it).or(has(below, it)).is_some());
            let corners = [[' ', '┌', '┐', '┬'], [' ', '└', '┘', '┴'], [' ', '├', '┤', '┼']];
            let corners = corners[usize::from(up) * (1 + usize::from(down))];
            wall.push(corners[2 * usize::from(left) + usize::from(right)]);
            wall += match (has(above, sides[1]), has(below, sides[1])) {
                (Some(from), Some(to)) if from + 1 == to => "╴ ▼▼ ╶",
                (None, None) => "      ",
                _ => "──────",
            };
        }
        wall.trim_end().into()
    }
}

impl Page {
    pub(super) fn tiles(&mut self, table: &Table, screen: Screen) {
        let game = &table.game;
        let per_row = (screen.width.min(100).saturating_sub(3) / (INSIDE + 1)).max(1) as u32;
        let (rows, below) = (rows_to_draw(game, per_row), self.below_the_tiles(table));
        let tall = 3 * rows.len() + 1 + below.lines().count() + SPARE_LINES <= screen.height;
        let grid = Grid { per_row, finish: finish(game), tall };
        let mut above = None;
        for &row in &rows {
            if row > above.map_or(0, |above| above + 1) {
                if let Some(above) = above.take().filter(|_| tall) {
                    self.line(grid.wall(Some(above), None));
                }
                self.line("  ...");
            }
            if tall || [rows.first(), rows.last()].contains(&Some(&row)) {
                self.line(grid.wall(above, Some(row)));
            }
            self.tile_row(table, grid, row);
            above = Some(row);
        }
        self.line(grid.wall(above, None));
        self.line(below);
    }

    fn tile_row(&mut self, table: &Table, grid: Grid, row: u32) {
        let arrived = table.last_roll.map(|LastRoll { seat, .. }| place(&table.game, seat));
        for line in 0..1 + usize::from(grid.tall) {
            let (mut text, mut before) = (String::new(), None);
            for column in 0..=grid.per_row {
                let square = (column < grid.per_row).then(|| grid.square(row, column)).flatten();
                text.push(match [before, square] {
                    [None, None] => ' ',
                    sides if arrived.is_some() && sides.contains(&arrived) => '┃',
                    _ => '│',
                });
                match square {
                    Some(square) => text += &self.tile(table, square, grid.tall)[line],
                    None if column < grid.per_row => text += &pad("", INSIDE, ' '),
                    None if line == 0 => text.push(if row % 2 == 1 { '←' } else { '→' }),
                    None => {}
                }
                before = square;
            }
            self.line(text.trim_end());
        }
    }

    /// The lines inside one tile.
    fn tile(&self, table: &Table, square: u32, tall: bool) -> [String; 2] {
        let game = &table.game;
        let mark = Some(square)
            .filter(|&it| it <= game.last_square())
            .and_then(|it| Sign::at(game, it, self.lang));
        let is_latest =
            table.last_roll.is_some_and(|LastRoll { seat, .. }| place(game, seat) == square);
        let style = on_ground(mark.map_or(PLAIN, |mark| mark.ground));
        let style = if is_latest { style.bold().underline() } else { style };
        let ground = |text: &str, width| self.paint(&pad(text, width, ' '), style);
        let label = match label(game, square, self.lang) {
            label if columns(&label) <= INSIDE => label,
            label if columns(&label) == INSIDE + 1 && square == finish(game) => {
                label.replace(' ', "")
            }
            _ if square == finish(game) => tr!(self.lang, "fim", "end"),
            _ => square.to_string(),
        };
        let here: Vec<usize> = (0..game.seats()).filter(|&it| place(game, it) == square).collect();
        let left =
            table.last_roll.is_some_and(|LastRoll { from, .. }| from == square) && here.is_empty();
        let trail = if left { "∘" } else { "" };
        if tall {
            let pieces =
                self.pieces(game, &here, INSIDE).unwrap_or_else(|| format!("({})", here.len()));
            let rest =
                ground(&format!(" {trail}")[..if left { 4 } else { 0 }], INSIDE - columns(&pieces));
            return [ground(&label, INSIDE), pieces + &rest];
        }
        // On one line, the label gives way to the pieces: first its sign, then its number.
        let labels = [label, square.to_string(), String::new()];
        let line = labels.iter().find_map(|label| {
            let room = INSIDE.checked_sub(columns(label) + columns(trail))?;
            let pieces = self.pieces(game, &here, room)?;
            Some(ground(&format!("{label}{trail}"), INSIDE - columns(&pieces)) + &pieces)
        });
        [line.unwrap_or_else(|| ground(&format!("({})", here.len()), INSIDE)), String::new()]
    }

    /// The pieces of `seats`, each as wide as `room` allows, if they fit at all.
    fn pieces(&self, game: &Game, seats: &[usize], room: usize) -> Option<String> {
        let wide: String = seats.iter().map(|&seat| self.piece(game, seat)).collect();
        let digit = |&seat: &usize| self.paint(&(seat + 1).to_string(), styles(game, seat).0);
        let narrow: Vec<String> = seats.iter().map(digit).collect();
        let framed = (!self.has_colour()).then(|| format!("[{}]", narrow.join(",")));
        let narrow = narrow.join(if game.seats() < 10 { "" } else { "," });
        let bare = (self.has_colour() || room == INSIDE).then(|| narrow.clone());
        let tight = (!self.has_colour()).then(|| format!("[{narrow}]"));
        [Some(wide), framed, tight.filter(|_| seats.len() > 2), bare]
            .into_iter()
            .flatten()
            .find(|pieces| columns(pieces) <= room)
    }

    /// A piece is its seat's number, so that it reads without colour too.
    pub fn piece(&self, game: &Game, seat: usize) -> String {
        let (open, close) = if self.has_colour() { (' ', ' ') } else { ('[', ']') };
        self.paint(&format!("{open}{}{close}", seat + 1), styles(game, seat).0)
    }

    fn below_the_tiles(&self, table: &Table) -> String {
        let (game, lang, width) = (&table.game, self.lang, self.width());
        let entry = |(place, seat): (usize, usize)| {
            let (piece, who) = (self.piece(game, seat), self.who(table, seat));
            let (square, plays) = (game.square(seat), game.plays(seat));
            if game.is_over() {
                let s = plural(plays);
                return tr!(
                    lang,
                    "{place}. {piece} {who}: casa {square}, {plays} jogada{s}",
                    "{place}. {piece} {who}: square {square}, {plays} play{s}"
                );
            }
            let turn = if seat == game.turn() { '►' } else { ' ' };
            let place = tr!(
                lang,
                "{turn}{piece} {who}: casa {square}",
                "{turn}{piece} {who}: square {square}"
            );
            notes(table, seat, lang, true).fold(place, |line, note| line + ", " + note)
        };
        let (heading, seats) = if game.is_over() {
            let who = self.who(table, game.turn());
            (tr!(lang, "Classificação: {who} ganhou", "Standings: {who} won"), game.standings())
        } else {
            (self.legend(table), (0..game.seats()).collect())
        };
        let entries: Vec<String> = (1..).zip(seats).map(entry).collect();
        // Entries line up in two columns, and one that is too long takes a line.
        let entries =
            entries.iter().map(|entry| pad(entry, width.min(80).saturating_sub(2) / 2, ' '));
        let entries = flow(entries, " ", width);
        [heading.as_str()]
            .into_iter()
            .chain(entries.lines().map(str::trim_end))
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn legend(&self, table: &Table) -> String {
        let game = &table.game;
        let entry = |mark: Sign| {
            format!("{} {}", self.paint(&mark.sign, on_ground(mark.ground)), mark.meaning)
        };
        let last = table.last_roll.map(|LastRoll { seat, from }| {
            let (who, to) = (self.who(table, seat), game.square(seat));
            tr!(
                self.lang,
                "∘ última jogada: {who}, de {from} para ┃{to}┃",
                "∘ last move: {who}, from {from} to ┃{to}┃"
            )
        });
        let entries = Sign::legend(game, self.lang).into_iter().map(entry);
        flow(entries.chain(trap_numbers(game)).chain(last), "  ", self.width())
    }
}

/// The tile that a piece is drawn on. A winner stands on the finish.
fn place(game: &Game, seat: usize) -> u32 {
    if game.is_over() && seat == game.turn() { finish(game) } else { game.square(seat) }
}

fn on_ground(ground: u8) -> Style {
    Ansi256Color(BLACK).on(Ansi256Color(ground))
}
