//! One picture of guided play, which fits the screen: the board, the players and the latest moves.

use super::latest::latest;
use super::layout::{GAP, Layout};
use super::{Chronicle, Page};
use crate::play::Table;
use crate::text::{columns, pad, wrap};

pub struct Frame<'a> {
    pub table: &'a Table,
    pub chronicle: &'a Chronicle,
    /// What stands after the moves, such as the answer to a command that is no move.
    pub notes: &'a str,
}

impl Frame<'_> {
    /// The lines from the top of the screen down to the prompt. There are none if the screen is
    /// too small, or if the notes would push out a move that must stay.
    pub fn lines(&self, page: &Page) -> Option<Vec<String>> {
        let chosen = Layout::choose(page, self.table)?;
        let lines = self.lines_in(chosen, page);
        if lines.is_some() || !self.table.game.is_over() {
            return lines;
        }
        // The ranking and the last words may need more room than a round did.
        let mut lower =
            Layout::all(page, self.table).into_iter().filter(|it| it.picture >= chosen.picture);
        lower.find_map(|layout| self.lines_in(layout, page))
    }

    fn lines_in(&self, layout: Layout, page: &Page) -> Option<Vec<String>> {
        let mut board = layout.picture.lines(page, self.table, layout.grid);
        board.extend(layout.caption(page, self.table));
        let room = layout.room_for_moves(board.len())?;

        let notes = lines_of(self.notes, page.width());
        let Some(left_width) = layout.left_width else {
            return Some(
                [board, self.moves(layout, page, room.checked_sub(notes.len())?)?, notes].concat(),
            );
        };
        if board.len() + notes.len() <= layout.height
            && let Some(moves) = self.moves(layout, page, room - notes.len())
        {
            return Some([side_by_side(&board, left_width, &moves), notes].concat());
        }
        let notes = lines_of(self.notes, layout.moves_width);
        if notes.iter().any(|line| columns(line) > layout.moves_width) {
            return None;
        }
        let moves = self.moves(layout, page, room.checked_sub(notes.len())?)?;
        Some(side_by_side(&board, left_width, &[moves, notes].concat()))
    }

    fn moves(&self, layout: Layout, page: &Page, height: usize) -> Option<Vec<String>> {
        let moves = latest(page, self.table, self.chronicle, layout.moves_width, height);
        if moves.is_enough || self.notes.is_empty() { Some(moves.lines) } else { None }
    }
}

fn lines_of(text: &str, width: usize) -> Vec<String> {
    wrap(text.trim_end(), width).lines().map(String::from).collect()
}

fn side_by_side(left: &[String], left_width: usize, right: &[String]) -> Vec<String> {
    let rows = (0..left.len().max(right.len())).map(|row| {
        let [left, right] = [left, right].map(|lines| lines.get(row).map_or("", String::as_str));
        (pad(left, left_width + GAP, ' ') + right).trim_end().to_owned()
    });
    rows.collect()
}
