//! Finds, builds and marks students' programs: one, or a whole class.
//!
//! 1. `download` tells whose files are whose, and unpacks them.
//! 2. `workspace` copies one submission, and `sources` lists the files that may start its solver.
//! 3. `search` has `build` build each of those, and runs it on the `task` to see whether it plays.
//! 4. `review` says which grades a teacher should look at, and `marks_file` keeps what they add.
//! 5. `sheet` writes the results: for the teacher, for Moodle and for each student.

mod assessment;
mod build;
mod cases;
mod cause;
mod choice;
mod contents;
mod copied_program;
mod download;
mod error;
mod finder;
mod language;
mod marker;
mod marks_file;
mod review;
mod saved_source;
mod scratch;
mod search;
pub mod sheet;
mod sources;
mod spreadsheet;
mod task;
#[cfg(test)]
mod tests;
mod toolchain;
mod workspace;

pub use assessment::Assessment;
pub use build::Custom;
pub use cases::{CaseSet, Cases, Purpose};
pub use download::{Class, is_archive};
pub use error::SubmissionError;
pub use finder::{Finder, Found, sources_around};
pub use language::is_code;
pub use marker::{Marker, StudentRow};
pub use marks_file::MarksFile;
pub use task::{Marks, Task};
pub use toolchain::sandbox;
