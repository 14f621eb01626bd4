//! What happens in either game. `trap` and `race` have the lines of each.

use super::{Page, race, trap};
use crate::game::Game;
use crate::game::trap::RowOrder;
use crate::play::{Played, Table};

/// What `init` prints, with the seats whose kind it `dealt`.
pub fn opening(page: &mut Page, table: &Table, dealt: &[usize]) {
    if let Game::Race(race) = &table.game {
        race::opening(page, table, race, dealt);
    }
}

/// What a move prints.
pub fn played(page: &mut Page, played: &Played) {
    match &played.table.game {
        Game::Trap(_) => trap::played(page, played),
        Game::Race(race) => race::played(page, played, race),
    }
}

/// What `show` prints. `row_order` is another order than that of the game's edition.
pub fn show(page: &mut Page, table: &Table, row_order: Option<RowOrder>) {
    match &table.game {
        Game::Trap(board) => {
            trap::show(page, board, row_order.unwrap_or(board.edition().terms().row_order));
        }
        Game::Race(race) => race::status(page, table, race),
    }
}

/// Where a game stands, in a few lines however long its track is.
pub fn status(page: &mut Page, table: &Table) {
    match &table.game {
        Game::Trap(_) => trap::status(page, table),
        Game::Race(race) => race::status(page, table, race),
    }
}
