//! `tabuleiro replay`.

use std::io::{self, BufWriter};
use std::process::ExitCode;

use super::args;
use super::error::{CliError, warn};
use super::language::lang;
use super::options::Options;
use crate::process::{Solver, UsersCommand};
use crate::transcript::{Batch, Replay, Score};

impl args::Running {
    /// The command after `--`, if there is one.
    pub fn solver(&self) -> Option<Solver> {
        let program = UsersCommand(self.command.clone());
        (!self.command.is_empty()).then(|| Solver::new(program, self.timeout))
    }

    /// Replays against the command after `--`, or else against the rules.
    pub fn replay(
        &self,
        args: &args::Transcripts,
        options: &Options,
    ) -> Result<ExitCode, CliError> {
        replay_files(args, self.exact, options, self.solver().as_ref())
    }
}

/// Replays against the `solver`, or else against the rules.
pub fn replay_files(
    args: &args::Transcripts,
    exact: bool,
    options: &Options,
    solver: Option<&Solver>,
) -> Result<ExitCode, CliError> {
    let only_cases = args.case.as_deref();
    let replay = Replay { solver, only_cases, ..options.replay(exact, lang()) };
    let mut out = BufWriter::new(io::stdout());
    let mut batch = Batch::new(replay, args.update, &mut out);
    batch.run(&args.files, warn)?;

    if let Some(cause) = batch.why_nothing_was_compared() {
        Err(CliError::new(cause))
    } else if batch.has_faulty_file {
        Ok(ExitCode::from(2))
    } else if args.update {
        Ok(ExitCode::SUCCESS)
    } else {
        Ok(exit_code(&batch.score))
    }
}

/// The exit code for a transcript, whichever way it came.
pub fn exit_code(score: &Score) -> ExitCode {
    if score.refused > 0 || score.compared() == 0 {
        ExitCode::from(2)
    } else if score.failed > 0 {
        ExitCode::FAILURE
    } else {
        ExitCode::SUCCESS
    }
}
