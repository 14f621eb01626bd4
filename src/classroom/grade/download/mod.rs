//! A class as Moodle, VPL or GitHub Classroom hands it over.

mod archive;
mod class;
mod nested;
mod owner;
#[cfg(test)]
mod tests;

pub use archive::is_archive;
pub use class::{Class, Student, Submission};
pub use nested::unpack_nested;
