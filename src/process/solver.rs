//! Runs somebody else's program as the course does: commands in, echoes and answers out.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::capture::{Captured, OpenChannel, capture};
use super::error::{FLOOD_MIB, RunError, SolverError};
use super::{Ending, Limits, Program};
use crate::messages::{Message, programs as words};
use crate::text::{clip, decode_lines, reveal};

/// A run that keeps answering may take this many timeouts in all.
const TIMEOUTS_IN_ALL: u32 = 10;

const EXCERPT_LINES: usize = 12;

#[derive(Clone, Debug)]
pub struct Solver {
    pub program: Arc<dyn Program>,
    pub open_stdout: OpenChannel,
    /// How long the program may go without echoing another command.
    pub timeout: Duration,
    pub memory_mib: Option<u64>,
    /// The program was built from a language that does not check its bounds.
    pub is_unchecked: bool,
    /// See [`Limits::is_done_at`].
    pub is_done_at: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub stdout: String,
    /// The first and last lines of the standard error, safe to print.
    pub stderr: Vec<String>,
    pub error: Option<SolverError>,
    pub has_read_input: bool,
    pub time: Duration,
}

impl Solver {
    /// A solver with no limit on its memory.
    pub fn new(program: impl Program + 'static, timeout: Duration) -> Self {
        Self {
            program: Arc::new(program),
            open_stdout: io::pipe,
            timeout,
            memory_mib: None,
            is_unchecked: false,
            is_done_at: None,
        }
    }

    /// Feeds `commands` to a new process, which should answer with about `expected_bytes`.
    pub fn run(&self, commands: &[&str], expected_bytes: usize) -> Result<Run, RunError> {
        self.run_within(self.timeout, commands, expected_bytes)
    }

    /// Like [`Self::run`], with another limit than the timeout on its `silence`.
    pub fn run_within(
        &self,
        silence: Duration,
        commands: &[&str],
        expected_bytes: usize,
    ) -> Result<Run, RunError> {
        self.feed(silence, &(commands.join("\n") + "\n"), expected_bytes)
    }

    /// Like [`Self::run`], for an `input` that is any text, or none.
    pub fn run_on(&self, input: &str, expected_bytes: usize) -> Result<Run, RunError> {
        self.feed(self.timeout, input, expected_bytes)
    }

    fn feed(&self, silence: Duration, input: &str, expected_bytes: usize) -> Result<Run, RunError> {
        let limits = Limits {
            silence,
            echoes: input.lines().count(),
            total_time: self.timeout.saturating_mul(TIMEOUTS_IN_ALL),
            output_bytes: (FLOOD_MIB << 20) + 2 * expected_bytes,
            memory_mib: self.memory_mib,
            is_done_at: self.is_done_at,
        };
        let start = Instant::now();
        let captured = self.capture(input, limits)?;
        let mut run = Run {
            stdout: decode_lines(&captured.stdout).into_owned(),
            stderr: excerpt(&self.program.for_its_author(&decode_lines(&captured.stderr))),
            error: None,
            has_read_input: captured.has_read_input,
            time: start.elapsed(),
        };
        run.error = run.error_after(captured.ending, input, silence)?;
        if run.error == Some(SolverError::Floods) {
            // What it says after we have stopped reading a flood is only about that.
            run.stderr.clear();
        }
        Ok(run)
    }

    fn capture(&self, input: &str, limits: Limits) -> Result<Captured, RunError> {
        capture(&*self.program, input.as_bytes(), limits, self.open_stdout).map_err(|error| {
            match error.into() {
                RunError::System(cause) => {
                    let name = self.program.name().to_string_lossy().into();
                    RunError::CannotStart { name, cause }
                }
                other => other,
            }
        })
    }
}

impl Run {
    /// What counts against a program that was fed `input`, might keep `silence`, and had this
    /// `ending`.
    fn error_after(
        &self,
        ending: Ending,
        input: &str,
        silence: Duration,
    ) -> Result<Option<SolverError>, RunError> {
        Ok(match ending {
            Ending::Exited(status) if status.success() && !self.has_read_input => {
                Some(SolverError::NeverReads)
            }
            Ending::Exited(status) if status.success() => missing_echo(input, &self.stdout),
            Ending::Exited(status) if !self.has_read_input && !self.stdout.contains('$') => {
                let said = if self.stderr.is_empty() {
                    excerpt(&self.stdout)
                } else {
                    self.stderr.clone()
                };
                return Err(RunError::NeverStarted(status, said));
            }
            Ending::Exited(status) => Some(SolverError::Crashed(status)),
            Ending::Done => None,
            Ending::Silent if self.has_read_input => Some(SolverError::Hangs(silence)),
            Ending::Silent => Some(SolverError::HangsWithoutReading(silence)),
            Ending::Overtime => Some(SolverError::Slow),
            Ending::Flooded => Some(SolverError::Floods),
            Ending::OutOfMemory { limit_mib } => Some(SolverError::OutOfMemory { limit_mib }),
        })
    }
}

/// The likely cause of a crash or of unsteady answers, in a language that does not check its
/// bounds.
pub fn memory_hint() -> impl Message {
    // Only the library's debug mode sees a read past the end of a `vector<bool>`.
    words::out_of_bounds("-g -Wall -fsanitize=address,undefined -D_GLIBCXX_DEBUG")
}

fn missing_echo(input: &str, stdout: &str) -> Option<SolverError> {
    let expected = format!("${}", input.lines().next()?);
    if stdout.lines().any(|line| line.trim_end() == expected) {
        return None;
    }
    let first_line = stdout.lines().next().map(|line| reveal(line, 100));
    Some(SolverError::NoEcho { expected, first_line })
}

/// The first and last lines of `text`, safe to print. Java names an exception first and Python
/// last.
fn excerpt(text: &str) -> Vec<String> {
    let mut lines: Vec<&str> =
        text.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect();
    if lines.len() > EXCERPT_LINES {
        lines.splice(EXCERPT_LINES / 2..lines.len() - EXCERPT_LINES / 2, ["..."]);
    }
    lines.into_iter().map(|line| clip(line, 300)).collect()
}
