//! Finds, builds and marks students' programs: one, or a whole class.

mod archive;
mod build;
mod class;
mod code;
mod languages;
mod mark;
mod obstacle;
mod scratch;
mod sheet;
mod sources;

pub use build::{Builder, Built, Custom};
pub use class::Class;
pub use mark::{Assessment, Marker, Row};
pub use obstacle::Obstacle;
pub use sheet::{csv, table, write_feedback};
pub use sources::is_source;
