//! A game in progress: its seats, bots and dice, and the steps that led to it.

mod record;
mod set_up;
mod story;
mod table;

pub use record::{Happening, Record};
pub use set_up::{Entrant, SetUp, Settings};
pub use story::story;
pub use table::{MOST_MOVES, PlayError, Played, Step, Table};
