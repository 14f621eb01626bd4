//! Runs a compiler or another tool, within limits.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::files::FileError;
use crate::grade::SubmissionError;
use crate::grade::cause::place_of_cause;
use crate::grade::workspace::{Workspace, for_tools};
use crate::process::{Ending, Limits};
use crate::text::{clip, decode_console};
use crate::transcript::printed_lines;

const LIMITS: Limits = Limits {
    silence: Duration::from_secs(120),
    echoes: 0,
    total_time: Duration::from_secs(120),
    output_bytes: 8 << 20,
    memory_mib: Some(2048),
    is_done_at: None,
};

const EXCERPT_LINES: usize = 12;
const LINES_BEFORE_CAUSE: usize = 4;

#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    /// A tool ended in failure, and said this. Whose fault that is has yet to be decided.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Other(#[from] SubmissionError),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Other(error.into())
    }
}

impl From<FileError> for BuildError {
    fn from(error: FileError) -> Self {
        Self::Other(error.into())
    }
}

/// Two refusals as one, for a build that may have failed through either. An [`excerpt`] of the
/// result has the start of both.
pub fn both(first: &str, second: &str) -> BuildError {
    let mut lines = excerpt(first);
    lines.truncate(EXCERPT_LINES / 2);
    lines.extend(excerpt(second));
    BuildError::Refused(lines.join("\n"))
}

/// A command line.
#[derive(Clone)]
pub struct Words(pub Vec<OsString>);

impl Words {
    /// From a `line` whose words have no spaces in them.
    pub fn new(line: &str) -> Self {
        Self(line.split_whitespace().map(OsString::from).collect())
    }

    pub fn with(mut self, word: impl AsRef<OsStr>) -> Self {
        self.0.push(word.as_ref().into());
        self
    }

    pub fn with_all(self, words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        words.into_iter().fold(self, Self::with)
    }

    /// Runs it at the top of the copy, and gives its exit code and all that it printed.
    pub fn capture(self, workspace: &Workspace) -> Result<(Option<i32>, String), SubmissionError> {
        let program = workspace.program(self.0, Path::new(""));
        let captured = program.run(b"", LIMITS)?;
        let Ending::Exited(status) = captured.ending else {
            return Err(SubmissionError::BuildOverLimit);
        };
        let output = decode_console(&[captured.stderr, captured.stdout].concat());
        Ok((status.code(), program.with_own_paths(&output)))
    }

    pub fn run(self, workspace: &Workspace) -> Result<(), BuildError> {
        self.output(workspace).map(drop)
    }

    /// Like [`Self::run`], and gives what it printed even if it succeeds.
    pub fn output(self, workspace: &Workspace) -> Result<String, BuildError> {
        match self.capture(workspace)? {
            (Some(0), output) => Ok(output),
            (_, output) => Err(BuildError::Refused(output)),
        }
    }
}

/// A source file as a tool's argument. A name that starts with `-` or `@` must not pass for an
/// option.
pub fn argument(source: &Path) -> PathBuf {
    Path::new(".").join(for_tools(source))
}

/// What a tool printed, from a little before the line that names the error. It is safe to print.
pub fn excerpt(output: &str) -> Vec<String> {
    let lines: Vec<&str> = printed_lines(output, false).collect();
    let start = place_of_cause(&lines).map_or(0, |place| place.saturating_sub(LINES_BEFORE_CAUSE));
    lines[start..]
        .iter()
        .take(EXCERPT_LINES)
        .map(|line| clip(line.strip_prefix("./").unwrap_or(line), 300))
        .collect()
}
