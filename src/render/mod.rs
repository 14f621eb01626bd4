//! Events and positions as lines and pictures. Each function adds its output to a [`Page`].

mod caption;
pub mod data;
mod grid;
pub mod guided;
mod meaning;
mod narrate;
pub mod odds;
mod page;
mod players;
mod race;
pub mod rules;
mod signs;
mod tile;
mod tiles;
mod trap;
mod winding;

pub use meaning::{Form, Meaning};
pub use narrate::{opening, played, show, status};
pub use page::{Page, Screen};
pub use players::{Who, seat_id, seat_name};

use crate::play::Table;

/// What `board` draws: tiles on a screen, and a plainer picture in a pipe.
pub fn board(page: &mut Page, table: &Table) {
    match page.screen {
        Some(screen) => tiles::draw(page, table, screen),
        None => winding::draw(page, table),
    }
}
