//! Events and positions as lines and pictures. Each function adds its output to a [`Page`].

pub mod caption;
mod chronicle;
pub mod data;
mod figures;
mod frame;
mod grid;
mod landings;
mod latest;
mod layout;
mod meaning;
mod narrate;
pub mod odds;
mod page;
mod players;
mod race;
pub mod rules;
mod signs;
pub mod squares;
pub mod story;
mod tile;
mod tiles;
mod trap;
mod winding;

pub use chronicle::Chronicle;
pub use frame::Frame;
pub use layout::screen_that_would_do;
pub use meaning::{Form, Meaning};
pub use narrate::{opening, played, show, status};
pub use page::{Page, Screen};
pub use players::{Who, seat_id, seat_name};

use crate::play::Table;

/// What `board` draws: tiles on a screen, and a plainer picture in a pipe.
pub fn board(page: &mut Page, table: &Table) {
    match page.screen {
        Some(_) => tiles::draw(page, table),
        None => winding::draw(page, table),
    }
}
