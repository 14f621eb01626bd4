//! The probes: short games that each try one thing. `trap_table.rs` and `race_aims.rs` list them.

mod conditions;
mod moment;
mod probe;
pub mod race;
mod race_aim;
pub mod race_aims;
mod race_moves;
mod race_search;
mod situation;
pub mod trap;
mod trap_row;
pub mod trap_table;

pub use probe::{About, Probe, Title};
