//! Finds the command at which a program crashed or hung.
//!
//! Such a program loses the output that it had not flushed, so its last echo proves nothing.
//! Instead we bisect: run the first so many commands and then `end`, and see whether that goes
//! well.

use std::time::Duration;

use super::blocks;
use crate::process::{Run, RunError, Solver, SolverError};
use crate::shell::is_end;

/// A run, with the command to blame for its error.
pub struct Located {
    /// The run, with all the output from before the culprit, even if the first run lost some.
    pub run: Run,
    /// The index of the command to blame, if the run had an error.
    pub culprit: Option<usize>,
}

/// Locates the error of `run`, in which `solver` got `commands`.
pub fn locate(
    solver: &Solver,
    commands: &[&str],
    expected_bytes: usize,
    run: Run,
) -> Result<Located, RunError> {
    use SolverError::*;
    let last_echo = blocks(&run.stdout, commands).iter().rposition(|block| block.contains('$'));
    let has_echoed_all = last_echo.unwrap_or(0) + 1 == commands.len();
    let culprit = match run.error {
        None => None,
        Some(NeverReads | HangsWithoutReading(_) | NoEcho { .. }) => Some(0),
        Some(Crashed(_) | Hangs(_) | OutOfMemory { .. }) if !has_echoed_all => {
            return Bisection { solver, commands, expected_bytes }.bisect(run, last_echo);
        }
        Some(_) => Some(last_echo.unwrap_or(0)),
    };
    Ok(Located { run, culprit })
}

/// A wait that is ample for a program whose good run took `time`, and shorter than its timeout.
pub fn short_wait(solver: &Solver, time: Duration) -> Duration {
    solver.timeout.min(time * 4 + Duration::from_millis(500))
}

struct Bisection<'a> {
    solver: &'a Solver,
    commands: &'a [&'a str],
    expected_bytes: usize,
}

impl Bisection<'_> {
    fn bisect(&self, mut run: Run, last_echo: Option<usize>) -> Result<Located, RunError> {
        let timeout = self.solver.timeout;
        // So many commands go well, and so many do not.
        let mut good = last_echo.unwrap_or(0);
        let all = self.commands.iter().take_while(|command| !is_end(command)).count();
        let mut bad = all;
        let mut good_run = self.run_first(good, timeout)?;
        if good_run.error.is_some() {
            return Ok(Located { run, culprit: Some(good) });
        }

        let hangs = matches!(run.error, Some(SolverError::Hangs(_)));
        let wait = if hangs { short_wait(self.solver, good_run.time) } else { timeout };
        // Most programs flush, so the last command that was echoed is tried first.
        let mut count = good + 1;
        while good + 1 < bad {
            let attempt = self.run_first(count, wait)?;
            if attempt.error.is_none() {
                good = count;
                good_run = attempt;
            } else {
                bad = count;
            }
            count = good.midpoint(bad);
        }

        let has_lost_output = last_echo != Some(good);
        if has_lost_output {
            // A program that holds its output back looks stuck when it is only slow.
            let has_had_the_timeout = bad == all && good_run.time < timeout / 10;
            if hangs
                && !has_had_the_timeout
                && self.run_first(bad, timeout + good_run.time)?.error.is_none()
            {
                run.error = Some(SolverError::Slow);
            }
            run.stdout = good_run.stdout;
            if let Some(our_end) = run.stdout.rfind("$end") {
                run.stdout.truncate(our_end);
            }
        }
        Ok(Located { run, culprit: Some(good) })
    }

    fn run_first(&self, count: usize, wait: Duration) -> Result<Run, RunError> {
        let commands = [&self.commands[..count], &["end"]].concat();
        self.solver.run_within(wait, &commands, self.expected_bytes)
    }
}
