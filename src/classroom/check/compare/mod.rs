//! The second step: compares what a program printed with what the rules print.
//!
//! Each line is compared twice. Its *meaning* is its topic and its values, such as "a walk: player
//! 1, square 4". Its *form* is the exact text. A difference of form alone is called a *slip*, and
//! so is one of order.

mod align;
mod answer;
mod comparer;
mod decoration;
mod difference;
mod echo;
mod garbled;
mod line;
mod reader;
mod slip;
mod stop;
mod topic;

pub use comparer::{Comparer, Comparison, Looseness};
pub use difference::{Difference, Fault};
pub use echo::{cut_into_runs, has_echoed_end};
pub use line::PrintedLine;
pub use slip::Slip;
pub use topic::Topic;
