//! Moodle's grading worksheet, which a teacher downloads and then uploads with the grades in it.
//!
//! What these files say of Moodle was seen on a live site, with version 4.5.6.

mod filling;
mod matching;
pub mod saving;
mod worksheet;

pub use filling::Filled;
pub use worksheet::Worksheet;
