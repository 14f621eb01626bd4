//! The picture that `board` draws on a screen: rows of tiles, and the caption under them.

use super::grid::{Grid, INSIDE};
use super::signs::rows_to_draw;
use super::tile::{Tile, latest_square};
use super::{Page, caption};
use crate::play::Table;

/// A row of tiles has a wall, a line for its labels and a line for its pieces.
pub const LINES_PER_ROW: usize = 3;

pub fn draw(page: &mut Page, table: &Table) {
    let grid = Grid::new(&table.game, page.width());
    draw_rows(page, table, grid, rows_to_draw(&table.game, grid.per_row));
    if !table.game.is_over() {
        page.line(caption::legend(page, table));
        if let Some(last_move) = caption::last_move(page, table) {
            page.line(last_move);
        }
    }
    page.line(caption::players(page, table));
}

/// Draws these `rows` from the top down, with dots wherever rows between them are left out.
pub fn draw_rows(page: &mut Page, table: &Table, grid: Grid, rows: impl IntoIterator<Item = u32>) {
    let mut above = None;
    for row in rows {
        if above.is_some_and(|above| row > above + 1) {
            page.line(grid.wall(above.take(), None));
            page.line("  ...");
        }
        page.line(grid.wall(above, Some(row)));
        draw_row(page, table, grid, row);
        above = Some(row);
    }
    page.line(grid.wall(above, None));
}

fn draw_row(page: &mut Page, table: &Table, grid: Grid, row: u32) {
    let squares = grid.squares(row);
    let has_one_tile = squares.iter().flatten().count() == 1;
    let arrow = if has_one_tile {
        ""
    } else if grid.runs_backwards(row) {
        "←"
    } else {
        "→"
    };
    let labels = line_of_tiles(page, table, &squares, Tile::label_line) + arrow;
    let pieces = line_of_tiles(page, table, &squares, Tile::pieces_line);
    page.line(labels.trim_end());
    page.line(pieces.trim_end());
}

/// One line across a row: what `inside` gives for each tile, with walls between them.
fn line_of_tiles<'a>(
    page: &'a Page,
    table: &'a Table,
    squares: &[Option<u32>],
    inside: fn(&Tile<'a>) -> String,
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
