//! One picture of guided play, which fits the screen: the board, the players and the latest moves.

use std::ops::Range;

use super::grid::Grid;
use super::tile::drawn_square;
use super::tiles::{LINES_PER_ROW, draw_rows};
use super::{Chronicle, Page, Screen, caption};
use crate::play::Table;
use crate::text::{columns, wrap};

/// The lines that the board leaves free. They are the same for two players and for six, so that
/// both get the same board.
const LINES_UNDER_THE_BOARD: usize = 8;

/// A screen of at least this size shows a part of a board that is too long for it.
const USUAL_WIDTH: usize = 80;
const USUAL_HEIGHT: usize = 24;

/// A screen with room for fewer lines of moves than this is too small.
const FEWEST_MOVES: usize = 2;

pub struct Frame<'a> {
    pub table: &'a Table,
    pub chronicle: &'a Chronicle,
    /// The seat whose piece is in view, where the board is too long for the screen.
    pub seat_in_view: usize,
    /// The answer to a command that is no move, if there is one.
    pub answer: &'a str,
    /// The frame leaves room for this under its last line.
    pub prompt: &'a str,
}

impl Frame<'_> {
    /// The lines from the top of the screen down, unless the screen is too small for them.
    pub fn lines(&self, page: &Page) -> Option<Vec<String>> {
        let screen = page.screen?;
        let game = &self.table.game;
        let grid = Grid::new(game, screen.width);
        let mut board = page.blank();
        draw_rows(&mut board, self.table, grid, self.rows_in_view(grid, screen)?);

        let board = lines_of(&board.into_text());
        let mut legend = lines_of(&caption::legend(page, self.table));
        let players = lines_of(&wrap(&caption::players(page, self.table), screen.width));
        let answer = lines_of(&wrap(self.answer.trim_end(), screen.width));
        let prompt_height = columns(self.prompt) / screen.width.max(1) + 1;
        let mut room = screen.height.checked_sub(board.len() + players.len() + prompt_height)?;
        if room < FEWEST_MOVES.max(answer.len() + 1) {
            return None;
        }

        // A move of every seat comes first. Then come the legend, and an empty line at the bottom,
        // without which Enter would scroll the screen.
        let one_round = game.seats().max(answer.len() + 1);
        if game.is_over() || room < one_round + legend.len() {
            legend.clear();
        }
        room -= legend.len();
        if room > one_round {
            room -= 1;
        }
        let moves = self.chronicle.latest(self.table, screen.width, room - answer.len());
        Some([board, legend, players, moves, answer].concat())
    }

    fn rows_in_view(&self, grid: Grid, screen: Screen) -> Option<Range<u32>> {
        let bottom_wall = 1;
        let for_the_board = screen.height.checked_sub(LINES_UNDER_THE_BOARD + bottom_wall)?;
        let rows_that_fit = (for_the_board / LINES_PER_ROW) as u32;
        if rows_that_fit >= grid.row_count() {
            return Some(0..grid.row_count());
        }
        if screen.width < USUAL_WIDTH || screen.height < USUAL_HEIGHT {
            return None;
        }
        let middle = grid.row_of(drawn_square(&self.table.game, self.seat_in_view));
        let first = middle.saturating_sub(rows_that_fit / 2).min(grid.row_count() - rows_that_fit);
        Some(first..first + rows_that_fit)
    }
}

fn lines_of(text: &str) -> Vec<String> {
    text.lines().map(String::from).collect()
}
