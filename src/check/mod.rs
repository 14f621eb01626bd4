//! Marks another program on the rules of a game.
//!
//! 1. `probes` has the short games that are tried, each with the rule that it is about.
//! 2. `runner` feeds them to the program, and `output` finds the lines that differ.
//! 3. `marks` decides what each difference costs. **Read that file to learn how a mark comes
//!    about.**
//! 4. If every probe means what it should, `net` tries random games too.
//!
//! `judge` takes those steps in order. `report` puts the result into words and data. `suite`
//! writes the same probes as a file of cases, and `handout` the exercise that they test.

mod compare;
mod ending;
mod evidence;
mod exam;
pub mod handout;
mod judge;
mod marks;
mod mistake;
mod net;
mod probes;
mod random;
mod reading;
pub mod report;
mod rule;
mod runner;
mod scheme;
mod script;
mod suite;
#[cfg(test)]
mod tests;
mod trial;

pub use exam::{Exam, Subject};
pub use judge::check;
pub use marks::Standing;
pub use report::{Report, Verdict};
pub use rule::Rule;
pub use scheme::{Grade, Scheme, SchemeError, Weight};
pub use suite::{Format, suite};
