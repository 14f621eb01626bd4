//! `tabuleiro replay`.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use super::args::{self, WhichGame};
use super::error::{CliError, warn};
use super::language::lang;
use super::options::Options;
use super::program::Named;
use crate::files;
use crate::grade::{self, SubmissionError, Task};
use crate::messages::Message;
use crate::process::Solver;
use crate::transcript::{Batch, Replay};

/// Finding a solver runs it, and the replay itself will show a hang, so this is all that it gets.
const TIMEOUT_OF_THE_SEARCH: Duration = Duration::from_secs(3);

pub fn run(args: &args::Replay, options: &Options) -> Result<ExitCode, CliError> {
    match args.program.named(args.solver.as_deref())? {
        None => replay_files(args, options, None),
        Some(Named::Command(solver)) => replay_files(args, options, Some(&solver)),
        Some(Named::Source(path)) => replay_against_source(path, args, options),
    }
}

fn replay_against_source(
    path: &Path,
    args: &args::Replay,
    options: &Options,
) -> Result<ExitCode, CliError> {
    // While there is a build to clean up, Ctrl-C would not end a wait for a pipe.
    for file in args.files.iter().filter(|file| !file.is_dir()) {
        files::require_regular(file)?;
    }
    // No flag tells the game here, so a folder without the one may hold the other.
    let mut found = find_solver(path, None, args, options);
    if matches!(found.outcome, Err(SubmissionError::NoSolver(_))) && options.args.track.is_none() {
        found = find_solver(path, Some(WhichGame::Race), args, options);
    }
    match found.outcome {
        Ok(ran) => replay_files(
            args,
            options,
            Some(&Solver { timeout: args.program.timeout, ..ran.solver }),
        ),
        Err(error) if error.is_a_mark() => {
            writeln!(io::stdout(), "{}", error.text(lang()))?;
            Ok(ExitCode::FAILURE)
        }
        Err(error) => Err(error.into()),
    }
}

fn find_solver(
    path: &Path,
    which: Option<WhichGame>,
    args: &args::Replay,
    options: &Options,
) -> grade::Found {
    let exam = options.exam(&args::Game { which }, args.program.exact);
    let mut finder = args.program.finder(Task::rules(&exam));
    finder.timeout = finder.timeout.min(TIMEOUT_OF_THE_SEARCH);
    finder.find_at(path)
}

fn replay_files(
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
        Err(CliError::NothingCompared)
    } else {
        Ok(ExitCode::SUCCESS)
    }
}
