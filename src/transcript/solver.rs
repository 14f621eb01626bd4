//! Runs somebody else's program as the course does: commands in, echoes and answers out.

use std::time::{Duration, Instant};

use super::compare::{blocks, printed_lines};
use super::process::{Ending, Limits, Program};
use super::{Stop, Trouble};
use crate::text::{Lang, clip, decode_console, reveal, tr};

/// How much more than twice the expected output counts as a flood, on either stream.
pub const FLOOD_MIB: usize = 8;

/// A run that keeps answering may take this many timeouts in all.
const TIMEOUTS_IN_ALL: u32 = 10;

const EXCERPT_LINES: usize = 12;

#[derive(Clone, Debug)]
pub struct Solver {
    pub program: Program,
    /// How long it may go without echoing another command.
    pub timeout: Duration,
    pub memory_mib: Option<u64>,
    /// It was built from a language that does not check its bounds.
    pub is_unchecked: bool,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub stdout: String,
    /// The first and last lines of the standard error, safe to print.
    pub stderr: Vec<String>,
    pub trouble: Option<Trouble>,
    pub time: Duration,
}

impl Solver {
    /// Feeds `commands` to a new process, which should answer with about `expected` bytes.
    pub fn run(&self, commands: &[&str], expected: usize) -> Result<Run, Stop> {
        self.run_within(self.timeout, commands, expected)
    }

    pub fn run_within(
        &self,
        wait: Duration,
        commands: &[&str],
        expected: usize,
    ) -> Result<Run, Stop> {
        let limits = Limits {
            wait,
            echoes: commands.len(),
            total: self.timeout.saturating_mul(TIMEOUTS_IN_ALL),
            output_bytes: (FLOOD_MIB << 20) + 2 * expected,
            memory_mib: self.memory_mib,
        };
        let start = Instant::now();
        let input = commands.join("\n") + "\n";
        let output =
            self.program.run(input.as_bytes(), limits).map_err(|error| match error.into() {
                Stop::System(cause) => {
                    Stop::CannotStart(self.program.command[0].to_string_lossy().into(), cause)
                }
                stop => stop,
            })?;
        let stdout = decode_console(&output.stdout);
        let stderr = excerpt(&decode_console(&output.stderr));
        let echo = format!("${}", commands[0]);
        let trouble = match output.ending {
            Ending::Exited(status) if status.success() && !output.read_input => {
                Some(Trouble::NeverReads)
            }
            Ending::Exited(status) if status.success() => {
                let has_echo = printed_lines(&stdout, false).any(|line| line == echo);
                (!has_echo)
                    .then(|| Trouble::NoEcho(echo, stdout.lines().next().map(|it| reveal(it, 100))))
            }
            Ending::Exited(status) if !output.read_input && !stdout.contains('$') => {
                let said = if stderr.is_empty() { excerpt(&stdout) } else { stderr };
                return Err(Stop::NeverStarted(status, said));
            }
            Ending::Exited(status) => Some(Trouble::Crashed(status)),
            Ending::Silent if output.read_input => Some(Trouble::Hangs(wait)),
            Ending::Silent => Some(Trouble::HangsUnread(wait)),
            Ending::Overtime => Some(Trouble::Slow),
            Ending::Flooded => Some(Trouble::Floods),
            Ending::OutOfMemory => self.memory_mib.map(Trouble::OverMib),
        };
        Ok(Run { stdout, stderr, trouble, time: start.elapsed() })
    }

    /// A wait that is ample for a program whose run of `end` alone took `start_up`.
    pub fn short_wait(&self, start_up: Duration) -> Duration {
        self.timeout.min(start_up * 4 + Duration::from_millis(500))
    }

    /// The number of the command at which `run` met its trouble, and the run with all output so far.
    ///
    /// A program that crashes or hangs loses what it had not flushed, so its last echo proves nothing.
    /// This looks for the shortest start of `commands` that goes wrong, when `end` follows it.
    pub fn locate(
        &self,
        commands: &[&str],
        expected: usize,
        mut run: Run,
    ) -> Result<(Run, Option<usize>), Stop> {
        let echoed = blocks(&run.stdout, commands).iter().rposition(|block| block.contains('$'));
        let last_echo = echoed.unwrap_or(0);
        let hangs = match run.trouble {
            None => return Ok((run, None)),
            Some(Trouble::NeverReads | Trouble::HangsUnread(_) | Trouble::NoEcho(..)) => {
                return Ok((run, Some(0)));
            }
            Some(Trouble::Slow | Trouble::Floods) => return Ok((run, Some(last_echo))),
            _ if last_echo + 1 == commands.len() => return Ok((run, Some(last_echo))),
            Some(ref trouble) => matches!(trouble, Trouble::Hangs(_)),
        };
        let first = |count: usize, wait| {
            self.run_within(wait, &[&commands[..count], &["end"]].concat(), expected)
        };
        // So many commands go well, and so many do not.
        let (mut good, mut bad) = (last_echo, commands.len());
        let mut good_run = first(good, self.timeout)?;
        if good_run.trouble.is_some() {
            return Ok((run, Some(good)));
        }
        let wait = if hangs { self.short_wait(good_run.time) } else { self.timeout };
        // Most programs flush, so the last command that was echoed is tried first.
        let mut count = good + 1;
        while good + 1 < bad {
            match first(count, wait)? {
                attempt if attempt.trouble.is_none() => (good, good_run) = (count, attempt),
                _ => bad = count,
            }
            count = good.midpoint(bad);
        }
        if echoed != Some(good) {
            if hangs
                && (good_run.time > self.timeout / 2 || first(bad, self.timeout)?.trouble.is_none())
            {
                run.trouble = Some(Trouble::Slow);
            }
            run.stdout = good_run.stdout;
            run.stdout.truncate(run.stdout.rfind("$end").unwrap_or(usize::MAX));
        }
        Ok((run, Some(good)))
    }

    /// The likely cause of a crash or of unsteady answers, where the language suggests one.
    pub fn memory_hint(&self, lang: Lang) -> Option<String> {
        const FLAGS: &str = "-g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS";
        self.is_unchecked.then(|| tr!(lang,
            "A causa provável é um acesso fora dos limites de um vetor. Para achá-lo, compile com {FLAGS}",
            "The likely cause is a read or write out of bounds. To find it, compile with {FLAGS}"))
    }
}

/// The first and last lines of `text`, safe to print. Java names an exception first and Python last.
fn excerpt(text: &str) -> Vec<String> {
    let mut lines: Vec<&str> = printed_lines(text, false).collect();
    if lines.len() > EXCERPT_LINES {
        lines.splice(EXCERPT_LINES / 2..lines.len() - EXCERPT_LINES / 2, ["..."]);
    }
    lines.into_iter().map(|line| clip(line, 300)).collect()
}
