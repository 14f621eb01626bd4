//! One run of the program on a script, compared with the rules.

use std::io;
use std::time::{Duration, Instant};

use super::with_end;
use crate::narration::Lang;
use crate::transcript::{Solver, Trouble, answers, blocks, matches};

/// The first place where the program and the rules part.
pub struct Mismatch {
    /// The index of the command. One past the script's last is its `end`.
    pub at: usize,
    pub expected: String,
    pub actual: String,
    pub trouble: Option<Trouble>,
    pub stderr: Vec<String>,
}

pub struct Trial {
    solver: Solver,
    start_up: Duration,
}

impl Trial {
    pub fn new(solver: &Solver) -> Self {
        Self { solver: solver.clone(), start_up: solver.timeout }
    }

    /// Runs the program on `end` alone, to see that it keeps to the protocol and how fast it starts.
    pub fn warm_up(&mut self) -> io::Result<Option<Mismatch>> {
        let start = Instant::now();
        let mismatch = self.run(&[]);
        self.start_up = start.elapsed();
        mismatch
    }

    /// Waits only a little longer than the program takes to start, since it is known to hang.
    pub fn lose_patience(&mut self) {
        self.solver.timeout =
            self.solver.timeout.min(self.start_up * 3 + Duration::from_millis(200));
    }

    pub fn run(&self, script: &[String]) -> io::Result<Option<Mismatch>> {
        let commands: Vec<&str> = with_end(script).collect();
        let expected: Vec<String> = answers(commands.iter().copied(), Lang::Pt).collect();
        let run = self.solver.run(&commands, expected.iter().map(String::len).sum())?;
        let actual: Vec<&str> = blocks(&run.stdout, commands.len()).collect();
        let wrong =
            expected.iter().zip(&actual).position(|(expected, actual)| !matches(expected, actual));
        let Some(at) = wrong.or(run.trouble.is_some().then_some(script.len())) else {
            return Ok(None);
        };
        // Trouble that came only after later answers is another mistake than this one.
        let went_on = actual.get(at + 1).is_some_and(|next| !next.is_empty());
        let (trouble, stderr) = match run.trouble {
            Some(trouble) if !went_on || trouble.is_from_the_start() => (Some(trouble), run.stderr),
            _ => (None, Vec::new()),
        };
        Ok(Some(Mismatch {
            at,
            expected: expected[at].clone(),
            actual: actual[at].into(),
            trouble,
            stderr,
        }))
    }
}
