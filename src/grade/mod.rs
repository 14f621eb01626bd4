//! Finds, builds and marks students' programs: one, or a whole class.

mod archive;
mod build;
mod class;
mod code;
mod error;
mod languages;
mod mark;
mod scratch;
mod sheet;
mod sources;

pub use build::{Builder, Built, Custom};
pub use class::Class;
pub use error::SubmissionError;
pub use mark::{Assessment, Marker, Row};
pub use sheet::{csv, table, write_feedback};
pub use sources::is_source;
