//! What is worth telling, and costs nothing.

use std::process::ExitStatus;

use crate::check::compare::Comparison;
use crate::process::{Solver, SolverError};

#[derive(Debug)]
pub struct Notes {
    /// It prints trailing spaces or blank lines.
    pub is_inexact: bool,
    /// It ends in failure after it has answered everything.
    pub bad_exit: Option<ExitStatus>,
    /// It prints something, but neither echoes nor answers. This is its first line.
    pub menu: Option<String>,
    /// Its language does not check bounds, which may explain a crash.
    pub is_unchecked: bool,
}

impl Notes {
    pub fn new(comparisons: &[Comparison], solver: &Solver) -> Self {
        let bad_exit = comparisons.iter().find_map(|comparison| match comparison.after_end {
            Some(SolverError::Crashed(status)) => Some(status),
            _ => None,
        });
        Self {
            is_inexact: comparisons.iter().any(|comparison| comparison.is_inexact),
            bad_exit,
            menu: None,
            is_unchecked: solver.is_unchecked,
        }
    }
}
