//! Shell scripts as solvers, which note each of their runs.

use std::time::Duration;

use tempfile::NamedTempFile;

use crate::process::{Solver, UsersCommand};

pub const SHORT: Duration = Duration::from_millis(500);
pub const LONG: Duration = Duration::from_secs(60);

pub fn program(script: &str) -> UsersCommand {
    UsersCommand(["sh", "-c", script].map(Into::into).into())
}

pub fn solver(script: &str, timeout: Duration) -> Solver {
    Solver::new(program(script), timeout)
}

/// A script that echoes each command, and then obeys these arms of a `case`. `games` counts the
/// `init`s.
pub fn echoing(arms: &str) -> String {
    let count = "case $line in init*) games=$((games + 1));; esac";
    format!("while read line; do echo \"\\$$line\"; {count}; case $line in {arms} esac; done")
}

/// A solver that is [`echoing`], and counts its starts. Its script has their number in `run`.
pub struct Counted {
    pub solver: Solver,
    file: NamedTempFile,
}

impl Counted {
    pub fn new(arms: &str) -> Self {
        let file = NamedTempFile::new().unwrap();
        let count =
            format!("read run < '{0}'; run=$((run + 1)); echo $run > '{0}'", file.path().display());
        Self { solver: solver(&format!("{count}; {}", echoing(arms)), LONG), file }
    }

    pub fn runs(&self) -> usize {
        std::fs::read_to_string(&self.file).unwrap().trim().parse().unwrap_or(0)
    }
}
