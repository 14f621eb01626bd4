//! The classroom's sentences for people. `src/messages/mod.rs` explains the form of an entry.

pub mod arguments;
pub mod cli;
pub mod closing;
pub mod confinement;
pub mod exercise_file;
pub mod marked_rules;
pub mod marks_file;
pub mod moodle;
pub mod report;
pub mod sheets;
pub mod spreadsheet;
pub mod starter;
pub mod submissions;
