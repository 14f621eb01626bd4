//! A game in progress: its seats, bots and dice, and the steps that led to it.

mod record;
mod table;

pub use record::Record;
pub use table::{Played, Step, Table};
