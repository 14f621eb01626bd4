//! The picture that `board` draws on a screen: rows of tiles, and the caption under them.

use super::caption::caption;
use super::grid::{Grid, INSIDE};
use super::signs::rows_to_draw;
use super::tile::{Tile, latest_square};
use super::{Page, Screen};
use crate::play::Table;

/// The lines to leave for the prompt and for a person's move. Each seat needs one more.
const SPARE_LINES: usize = 3;

pub fn draw(page: &mut Page, table: &Table, screen: Screen) {
    let game = &table.game;
    let grid = Grid::new(game, screen.width);
    let rows = rows_to_draw(game, grid.per_row);
    let caption = caption(page, table);

    // A tall tile has a line for its label, a line for its pieces and a wall. A low one has one
    // line.
    let tall_height = 3 * rows.len() + 1 + caption.lines().count();
    let is_tall = tall_height + SPARE_LINES + game.seats() <= screen.height;

    let mut above = None;
    for &row in &rows {
        let follows_a_gap = row > above.map_or(0, |above| above + 1);
        if follows_a_gap {
            if is_tall && above.is_some() {
                page.line(grid.wall(above, None));
            }
            page.line("  ...");
            above = None;
        }
        if is_tall || rows.first() == Some(&row) || rows.last() == Some(&row) {
            page.line(grid.wall(above, Some(row)));
        }
        draw_row(page, table, grid, row, is_tall);
        above = Some(row);
    }
    page.line(grid.wall(above, None));
    page.line(caption);
}

fn draw_row(page: &mut Page, table: &Table, grid: Grid, row: u32, is_tall: bool) {
    let squares = grid.squares(row);
    let has_one_tile = squares.iter().flatten().count() == 1;
    let arrow = if has_one_tile {
        ""
    } else if grid.runs_backwards(row) {
        "←"
    } else {
        "→"
    };
    let lines = if is_tall {
        let labels = line_of_tiles(page, table, &squares, Tile::label_line);
        vec![labels + arrow, line_of_tiles(page, table, &squares, Tile::pieces_line)]
    } else {
        vec![line_of_tiles(page, table, &squares, Tile::only_line) + arrow]
    };
    for line in lines {
        page.line(line.trim_end());
    }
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
