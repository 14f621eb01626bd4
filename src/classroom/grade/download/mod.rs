//! A class as Moodle, VPL or GitHub Classroom hands it over.

mod archive;
mod class;
mod fingerprint;
mod nested;
mod owner;
mod submission;
#[cfg(test)]
mod tests;

pub use archive::is_archive;
pub use class::Class;
pub use fingerprint::Fingerprint;
pub use nested::unpack_nested;
pub(super) use submission::contents_of;
pub use submission::{Part, Student, Submission};
