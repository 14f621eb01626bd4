//! Runs somebody else's program as the course does: commands in, echoes and answers out.
//!
//! Its output goes to temporary files, so that nothing it does or leaves running can block this side.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, PipeReader, Read, Seek, Write};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use super::compare::actual_lines;
use crate::interrupt;
use crate::text::file::Form;
use crate::text::{clip, quote};

/// How much more than twice the expected output counts as a flood, on either stream.
const FLOOD_MIB: u64 = 8;
const STDERR_LINES: usize = 12;

#[derive(Clone, Debug)]
pub struct Solver {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub timeout: Duration,
}

#[derive(Debug)]
pub struct Run {
    pub stdout: String,
    /// The first and last lines of the standard error, safe to print.
    pub stderr: Vec<String>,
    pub trouble: Option<Trouble>,
}

/// What went wrong, other than a wrong answer.
#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error("the program hangs: it was still running after {0:.1?} and was stopped")]
    Hangs(Duration),
    #[error("the program crashed ({0})")]
    Crashed(ExitStatus),
    #[error("the program floods its output: it was stopped {FLOOD_MIB} MiB past what was expected")]
    Floods,
    #[error("the program never read its input; the commands come on its standard input")]
    NeverReads,
    #[error("the program hangs, and never read its input: it was stopped after {0:.1?}")]
    HangsUnread(Duration),
    #[error(
        "the program does not echo: before each answer it must print `$` and the command, as in {0}"
    )]
    NoEcho(String),
}

impl Trouble {
    /// Whether no command is to blame.
    pub fn is_from_the_start(&self) -> bool {
        matches!(self, Self::NeverReads | Self::HangsUnread(_) | Self::NoEcho(_))
    }
}

impl Solver {
    /// Feeds `commands` to a new process, which should answer with about `expected` bytes.
    pub fn run(&self, commands: &[&str], expected: usize) -> io::Result<Run> {
        let input = commands.join("\n") + "\n";
        let (mut stdin, mut feed) = io::pipe()?;
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let limit = (FLOOD_MIB << 20) + 2 * expected as u64;
        let family = self.start(&stdin, [&stdout, &stderr])?;
        let (trouble, left_over) = std::thread::scope(|scope| {
            let input = input.as_bytes();
            scope.spawn(move || feed.write_all(input));
            // Draining the pipe frees the thread that feeds it, and counts what was not read.
            (self.watch(family, [&stdout, &stderr], limit), io::copy(&mut stdin, &mut io::sink()))
        });

        let (stdout, unread) = (text(stdout, limit)?, left_over? == input.len() as u64);
        let echo = format!("${}", commands.first().unwrap_or(&""));
        let trouble = match trouble? {
            Some(Trouble::Hangs(timeout)) if unread => Some(Trouble::HangsUnread(timeout)),
            None if unread => Some(Trouble::NeverReads),
            None if !actual_lines(&stdout).any(|line| line == echo) => {
                Some(Trouble::NoEcho(quote(&echo)))
            }
            trouble => trouble,
        };
        Ok(Run { stdout, stderr: ends(&text(stderr, limit)?), trouble })
    }

    fn start(&self, stdin: &PipeReader, [stdout, stderr]: [&File; 2]) -> io::Result<Family> {
        let mut command = Command::new(&self.program);
        command
            .args(&self.arguments)
            .stdin(stdin.try_clone()?)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let name = quote(&self.program.to_string_lossy());
        command.spawn().map(Family).map_err(|error| {
            io::Error::other(format!("the program {name} cannot be started: {error}"))
        })
    }

    fn watch(
        &self,
        mut family: Family,
        outputs: [&File; 2],
        limit: u64,
    ) -> io::Result<Option<Trouble>> {
        let start = Instant::now();
        loop {
            let status = family.0.try_wait()?;
            if interrupt::caught() {
                return Err(io::ErrorKind::Interrupted.into());
            } else if outputs[0].metadata()?.len().max(outputs[1].metadata()?.len()) > limit {
                return Ok(Some(Trouble::Floods));
            } else if let Some(status) = status {
                return Ok((!status.success()).then_some(Trouble::Crashed(status)));
            } else if start.elapsed() > self.timeout {
                return Ok(Some(Trouble::Hangs(self.timeout)));
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

/// A process and those that it starts. Dropping it ends them all.
struct Family(Child);

impl Drop for Family {
    fn drop(&mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            kill_process_group(Pid::from_child(&self.0), Signal::KILL).ok();
        }
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn text(mut file: File, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(Form::decode(&bytes).0)
}

/// Java names an exception first and Python last, so both ends are kept.
fn ends(text: &str) -> Vec<String> {
    let mut lines: Vec<&str> = actual_lines(text).collect();
    if lines.len() > STDERR_LINES {
        lines.splice(STDERR_LINES / 2..lines.len() - STDERR_LINES / 2, ["..."]);
    }
    lines.into_iter().map(|line| clip(line, 300)).collect()
}
