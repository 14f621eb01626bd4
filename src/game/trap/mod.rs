//! The trap game: roll a D20 along a track with three traps, and be the first to leave its end.

mod board;
mod d20;
mod edition;
mod error;
mod event;
mod player;

pub use board::Board;
pub use d20::D20;
pub(crate) use edition::{Edition, RowOrder, TRAPS};
pub use error::Error;
pub use event::Event;
pub use player::Player;
