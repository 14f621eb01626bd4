//! Whoever waits for long work: they hear how far it is, and can stop it.

use std::time::Instant;

use super::AnalysisError;
use crate::interrupt;

pub trait Watcher: Sync {
    /// Hears that one more of so many `parts` is done.
    fn part_done(&self, _parts: usize) {}

    fn says_stop(&self) -> bool {
        interrupt::caught()
    }

    fn require_going_on(&self) -> Result<(), AnalysisError> {
        if self.says_stop() { Err(AnalysisError::Interrupted) } else { Ok(()) }
    }
}

/// Only Ctrl-C stops the work.
pub struct Patient;

impl Watcher for Patient {}

/// The work also stops at this moment.
pub struct Deadline(pub Instant);

impl Watcher for Deadline {
    fn says_stop(&self) -> bool {
        interrupt::caught() || Instant::now() > self.0
    }
}
