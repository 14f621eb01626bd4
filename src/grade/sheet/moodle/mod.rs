//! Moodle's grading worksheet, which a teacher downloads and then uploads with the grades in it.
//!
//! What these files say of Moodle was seen on a live site, with version 4.5.6.

mod filling;
mod matching;
mod worksheet;

pub use filling::{Filled, Policy};
pub use worksheet::Worksheet;
