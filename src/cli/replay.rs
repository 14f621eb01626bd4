//! `tabuleiro replay`.

use std::io::{self, BufWriter};
use std::process::ExitCode;

use super::args;
use super::error::{CliError, warn};
use super::language::lang;
use super::options::Options;
use crate::messages::cli as words;
use crate::process::{Program, Solver};
use crate::transcript::{Batch, Replay};

impl args::Program {
    /// The command after `--`, if there is one.
    pub fn solver(&self) -> Option<Solver> {
        let program = Program { command: self.command.clone(), ..Program::default() };
        (!self.command.is_empty()).then(|| Solver::new(program, self.timeout))
    }
}

/// Replays against the `solver`, or else against the rules.
pub fn replay_files(
    args: &args::Replay,
    options: &Options,
    solver: Option<&Solver>,
) -> Result<ExitCode, CliError> {
    let replay = Replay { solver, ..options.replay(args.program.exact, lang()) };
    let mut out = BufWriter::new(io::stdout());
    let mut batch = Batch::new(replay, args.update, &mut out);
    batch.run(&args.files, warn)?;

    if batch.has_faulty_file || batch.score.refused > 0 {
        Ok(ExitCode::from(2))
    } else if batch.score.failed > 0 {
        Ok(ExitCode::FAILURE)
    } else if !args.update && batch.score.compared() == 0 {
        Err(CliError::new(words::nothing_compared()))
    } else {
        Ok(ExitCode::SUCCESS)
    }
}
