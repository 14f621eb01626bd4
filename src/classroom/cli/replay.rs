//! `tabuleiro replay --solver`, which builds the program first.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use super::args::{Building, Game, SourceOrCommand, WhichGame};
use super::program::NamedProgram;
use crate::classroom::grade::{self, SubmissionError, Task};
use crate::cli::args::Transcripts;
use crate::cli::error::CliError;
use crate::cli::language::lang;
use crate::cli::options::Options;
use crate::cli::replay::replay_files;
use crate::files;
use crate::messages::Message;
use crate::process::Solver;

/// Finding a solver runs it, and the replay itself will show a hang, so this is all that it gets.
const TIMEOUT_OF_THE_SEARCH: Duration = Duration::from_secs(3);

impl SourceOrCommand {
    pub fn replay(&self, args: &Transcripts, options: &Options) -> Result<ExitCode, CliError> {
        match self.program.named(self.solver.as_deref())? {
            Some(NamedProgram::Source(path)) => {
                replay_against_source(path, &self.program, args, options)
            }
            Some(NamedProgram::Command(_)) | None => self.program.running.replay(args, options),
        }
    }
}

fn replay_against_source(
    path: &Path,
    program: &Building,
    args: &Transcripts,
    options: &Options,
) -> Result<ExitCode, CliError> {
    // While there is a build to clean up, Ctrl-C would not end a wait for a pipe.
    for file in args.files.iter().filter(|file| !file.is_dir()) {
        files::require_regular(file)?;
    }
    // No flag tells the game here, so a folder without the one may hold the other.
    let mut found = find_solver(path, None, program, options);
    if matches!(found.outcome, Err(SubmissionError::NoSolver(_))) && options.flags.track.is_none() {
        found = find_solver(path, Some(WhichGame::Race), program, options);
    }
    match found.outcome {
        Ok(ran) => {
            let solver = Solver { timeout: program.running.timeout, ..ran.solver };
            replay_files(args, program.running.exact, options, Some(&solver))
        }
        Err(error) if error.is_the_students_fault() => {
            writeln!(io::stdout(), "{}", error.text(lang()))?;
            Ok(ExitCode::FAILURE)
        }
        Err(error) => Err(error.into()),
    }
}

fn find_solver(
    path: &Path,
    which: Option<WhichGame>,
    program: &Building,
    options: &Options,
) -> grade::Found {
    let exam = options.exam(&Game { which }, program.running.exact);
    let mut finder = program.finder(Task::rules(&exam));
    finder.timeout = finder.timeout.min(TIMEOUT_OF_THE_SEARCH);
    finder.find_at(path)
}
