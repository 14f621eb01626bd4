//! Runs a compiler or another tool, within limits.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::classroom::grade::SubmissionError;
use crate::classroom::grade::cause::place_of_cause;
use crate::classroom::grade::toolchain::Tool;
use crate::classroom::grade::workspace::{Workspace, for_tools};
use crate::files::FileError;
use crate::process::capture::capture;
use crate::process::{Ending, Limits, Program};
use crate::text::{clip, decode_lines};
use crate::transcript::compare::printed_lines;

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
pub fn joint_refusal(first: &str, second: &str) -> BuildError {
    let mut lines = excerpt(first);
    lines.truncate(EXCERPT_LINES / 2);
    lines.extend(excerpt(second));
    BuildError::Refused(lines.join("\n"))
}

/// A command line.
#[derive(Clone)]
pub struct CommandLine {
    pub words: Vec<OsString>,
    /// The folder of a tool that this command starts by its name.
    first_on_path: Option<PathBuf>,
}

impl CommandLine {
    pub fn new(program: impl AsRef<OsStr>) -> Self {
        Self { words: vec![program.as_ref().into()], first_on_path: None }
    }

    /// Adds the words of a `line`, none of which has a space in it.
    pub fn with_flags(self, line: &str) -> Self {
        self.with_all(line.split_whitespace())
    }

    /// For a command that looks for `tool` on the path, where it might find a shim.
    pub fn needing(self, tool: &Tool) -> Self {
        Self { first_on_path: tool.path.parent().map(Into::into), ..self }
    }

    pub fn with(mut self, word: impl AsRef<OsStr>) -> Self {
        self.words.push(word.as_ref().into());
        self
    }

    pub fn with_all(self, words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        words.into_iter().fold(self, Self::with)
    }

    /// Runs the command at the top of the copy, and gives its exit code and all that it printed.
    pub fn capture(self, workspace: &Workspace) -> Result<(Option<i32>, String), SubmissionError> {
        let mut program = workspace.program(self.words, Path::new(""));
        program.first_on_path = self.first_on_path;
        let captured = capture(&program, b"", LIMITS, io::pipe)?;
        let Ending::Exited(status) = captured.ending else {
            return Err(SubmissionError::BuildOverLimit);
        };
        let output = [captured.stderr, captured.stdout].concat();
        Ok((status.code(), program.for_its_author(&decode_lines(&output))))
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
