//! The pictures of a board on a screen, which are rows of tiles.

use super::grid::{Grid, INSIDE};
use super::signs::rows_to_draw;
use super::tile::{Tile, latest_square};
use super::{Page, caption};
use crate::play::Table;

/// How high a row of tiles is. All three have the same tiles in the same places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Picture {
    /// A wall, a line for the labels and a line for the pieces.
    Walled,
    /// The same without the wall.
    Low,
    /// One line, which the labels share with the pieces.
    Flat,
}

impl Picture {
    /// From the highest to the lowest.
    pub const ALL: [Self; 3] = [Self::Walled, Self::Low, Self::Flat];

    /// The lines that the whole of `grid` takes.
    pub fn height(self, grid: Grid) -> usize {
        let rows = grid.row_count() as usize;
        match self {
            Self::Walled => 3 * rows + 1,
            Self::Low => 2 * rows,
            Self::Flat => rows,
        }
    }

    /// The lines of the whole of `grid`.
    pub fn lines(self, page: &Page, table: &Table, grid: Grid) -> Vec<String> {
        let rows = 0..grid.row_count();
        match self {
            Self::Walled => walled_rows(page, table, grid, rows),
            Self::Low | Self::Flat => {
                rows.flat_map(|row| self.row(page, table, grid, row)).collect()
            }
        }
    }

    fn row(self, page: &Page, table: &Table, grid: Grid, row: u32) -> Vec<String> {
        let squares = grid.squares(row);
        let insides: &[fn(&Tile) -> String] = match self {
            Self::Walled => &[|tile| tile.label_line(), |tile| tile.pieces_line(' ')],
            // A floor tells which label the pieces belong to.
            Self::Low => &[|tile| tile.label_line(), |tile| tile.pieces_line('_')],
            Self::Flat => &[|tile| tile.only_line()],
        };
        let mut lines: Vec<String> =
            insides.iter().map(|&inside| line_of_tiles(page, table, &squares, inside)).collect();
        if squares.iter().flatten().count() > 1 {
            lines[0].push(if grid.runs_backwards(row) { '←' } else { '→' });
        }
        lines.iter().map(|line| line.trim_end().into()).collect()
    }
}

/// What `board` draws.
pub fn draw(page: &mut Page, table: &Table) {
    let grid = Grid::new(&table.game, page.width());
    for line in walled_rows(page, table, grid, rows_to_draw(&table.game, grid.per_row)) {
        page.line(line);
    }
    if table.game.is_over() {
        page.line(caption::winner(page, table));
    } else {
        page.line(caption::legend(page, table, page.width()));
        if let Some(last_move) = caption::last_move(page, table) {
            page.line(last_move);
        }
    }
    page.line(caption::players(page, table, page.width()));
}

/// These `rows` from the top down, with dots wherever rows between them are left out.
fn walled_rows(
    page: &Page,
    table: &Table,
    grid: Grid,
    rows: impl IntoIterator<Item = u32>,
) -> Vec<String> {
    let mut lines = Vec::new();
    let mut above = None;
    for row in rows {
        if above.is_some_and(|above| row > above + 1) {
            lines.push(grid.wall(above.take(), None));
            lines.push("  ...".into());
        }
        lines.push(grid.wall(above, Some(row)));
        lines.extend(Picture::Walled.row(page, table, grid, row));
        above = Some(row);
    }
    lines.push(grid.wall(above, None));
    lines
}

/// One line across a row: what `inside` gives for each tile, with walls between them.
fn line_of_tiles(
    page: &Page,
    table: &Table,
    squares: &[Option<u32>],
    inside: fn(&Tile) -> String,
) -> String {
    let latest = latest_square(table);
    let mut line = String::new();
    let mut left = None;
    for &square in squares {
        line.push(side_wall(left, square, latest));
        line += &match square {
            Some(square) => inside(&Tile::new(page, table, square)),
            None => " ".repeat(INSIDE),
        };
        left = square;
    }
    line.push(side_wall(left, None, latest));
    line
}

/// The wall between two tiles. It is heavy beside the square where the `latest` move ended.
fn side_wall(left: Option<u32>, right: Option<u32>, latest: Option<u32>) -> char {
    if left.is_none() && right.is_none() {
        ' '
    } else if latest.is_some() && (left == latest || right == latest) {
        '┃'
    } else {
        '│'
    }
}
