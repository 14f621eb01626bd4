//! Where a track file is wrong.

pub use crate::messages::tracks::TrackError;
use crate::text::LineNumbers;

/// An error, and the byte of the track's text at which it lies.
#[derive(Debug)]
pub struct LocatedError {
    pub offset: usize,
    pub error: TrackError,
}

impl TrackError {
    pub(super) fn at(self, offset: usize) -> LocatedError {
        LocatedError { offset, error: self }
    }
}

impl LocatedError {
    pub fn line(&self, text: &str) -> usize {
        LineNumbers::new(text).at(self.offset)
    }
}
