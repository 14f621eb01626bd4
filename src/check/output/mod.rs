//! Reads what a program printed, and compares it with what the rules print.
//!
//! Each line is read twice. Its *meaning* is its sort and its values, such as "a walk: player 1,
//! square 4". Its *form* is the exact text. A difference of form alone is called a *slip*.

mod compare;
mod difference;
mod echo;
mod line;
mod sentences;
mod slip;

pub use compare::{Comparer, Comparison};
pub use difference::Difference;
pub use echo::cut_into_runs;
pub use line::{Line, Value};
pub use sentences::Sort;
pub use slip::Slip;
