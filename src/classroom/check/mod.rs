//! Marks another program on the rules of a game.
//!
//! `probes` has the short games that are tried, each with the rule that it is about. `judge` takes
//! them through four steps, each a function of the one before:
//!
//! 1. `run`: what the program printed for each probe, and how it ended.
//! 2. `compare`: the lines that differ from those of the rules.
//! 3. `blame`: the rule that each difference is charged to. **Read that file to learn why a rule
//!    was broken.**
//! 4. `mark`: whether each rule is kept, broken or untested.
//!
//! A program that passes every probe also plays the games of `random`, and `shrink` shortens one
//! that goes wrong. `report` puts the result into words and data. `suite` writes the same probes as
//! a file of cases.

mod blame;
pub mod compare;
mod ending;
mod error;
mod evidence;
mod exam;
mod judge;
mod mark;
mod mistake;
mod probes;
mod protocol;
mod pseudo_terminal;
pub mod random;
pub mod reading;
mod refusals;
pub mod report;
mod rule;
mod run;
mod scheme;
pub mod script;
mod shrink;
mod stop;
mod suite;
#[cfg(test)]
mod tests;

pub use error::CheckError;
pub use exam::{Exam, Subject};
pub use judge::check;
pub use mark::Standing;
pub use report::{Report, Verdict};
pub use rule::Rule;
pub use scheme::{Grade, Grading, Scheme, Weight, parse_number, parse_scale};
pub use stop::Stop;
pub use suite::{Format, suite};
