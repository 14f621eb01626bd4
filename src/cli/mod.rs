//! Arguments in, exit code out.

pub mod args;
mod completions;
pub mod error;
mod input;
pub mod language;
pub mod options;
mod prompt;
pub mod replay;
mod script;
mod simulate;
mod usage;
pub mod values;

use std::path::Path;
use std::process::ExitCode;

use crate::messages::cli as words;
use crate::process::RunError;
use crate::{interrupt, terminal};
use args::{Args, Job};
use error::{CliError, complain};
use options::Options;

/// Runs the `tabuleiro` program with the arguments of this process.
pub fn main() -> ExitCode {
    terminal::screen::make_blocking();
    let args = usage::parse();
    match run(&args) {
        Ok(code) => code,
        // A closed pipe ends the program quietly, but tests that were cut short have not passed.
        Err(CliError::Run(RunError::BrokenPipe)) => match args.job {
            Some(Job::Replay(_)) => ExitCode::FAILURE,
            #[cfg(feature = "classroom")]
            Some(Job::Classroom(job)) if job.is_a_test() => ExitCode::FAILURE,
            _ => ExitCode::SUCCESS,
        },
        Err(CliError::Run(RunError::Interrupted)) => ExitCode::from(interrupt::EXIT_CODE),
        Err(error) => complain(error),
    }
}

fn run(args: &Args) -> Result<ExitCode, CliError> {
    check_flags(args)?;
    let options = &Options::new(args)?;
    match &args.job {
        None if terminal::is_interactive() => prompt::open(options),
        None => script::run(Path::new("-"), args.strict, options),
        Some(Job::Run(run)) => script::run(&run.file, run.strict || args.strict, options),
        Some(Job::Play(play)) => prompt::play(play, options),
        Some(Job::Resume(resume)) => prompt::resume(resume, options),
        #[cfg(not(feature = "classroom"))]
        Some(Job::Replay(replay)) => {
            replay::replay_files(replay, options, replay.program.solver().as_ref())
        }
        #[cfg(feature = "classroom")]
        Some(Job::Replay(replay)) => crate::classroom::cli::replay::run(replay, options),
        #[cfg(feature = "classroom")]
        Some(Job::Classroom(job)) => job.run(options),
        Some(Job::Simulate(simulate)) => simulate::run(simulate, options),
        Some(Job::Completions(completions)) => {
            completions::print(completions.shell)?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

/// Refuses what would otherwise be ignored.
fn check_flags(args: &Args) -> Result<(), CliError> {
    match args.job {
        Some(Job::Replay(_)) if args.seed.is_some() => Err(CliError::new(words::seed_in_replay())),
        Some(Job::Play(_) | Job::Resume(_)) if !terminal::is_interactive() => {
            Err(CliError::new(words::needs_terminal()))
        }
        None | Some(Job::Run(_)) => Ok(()),
        _ if args.strict => Err(CliError::new(words::strict_without_script())),
        _ => Ok(()),
    }
}
