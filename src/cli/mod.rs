//! Arguments in, exit code out.

mod args;
mod check;
mod documents;
mod error;
mod exercise;
mod feedback;
mod grade;
mod guard;
mod language;
mod options;
mod output;
mod program;
mod prompt;
mod replay;
mod script;
mod simulate;
mod usage;
mod values;

use std::path::Path;
use std::process::ExitCode;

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
            Some(Job::Replay(_) | Job::Check(_) | Job::Grade(_)) => ExitCode::FAILURE,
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
        Some(Job::Replay(replay)) => replay::run(replay, options),
        Some(Job::Check(check)) => check::run(check, options),
        Some(Job::Grade(grade)) => grade::run(grade, options),
        Some(Job::Handout(handout)) => documents::handout(handout, options),
        Some(Job::Generate(generate)) => documents::generate(generate, options),
        Some(Job::Rules(rules)) => documents::rules(rules, options),
        Some(Job::Simulate(simulate)) => simulate::run(simulate, options),
        Some(Job::Completions(completions)) => {
            usage::print_completions(completions.shell)?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

/// Refuses what would otherwise be ignored.
fn check_flags(args: &Args) -> Result<(), CliError> {
    match args.job {
        Some(Job::Replay(_)) if args.seed.is_some() => Err(CliError::SeedInReplay),
        Some(Job::Play(_) | Job::Resume(_)) if !terminal::is_interactive() => {
            Err(CliError::NeedsTerminal)
        }
        None | Some(Job::Run(_)) => Ok(()),
        _ if args.strict => Err(CliError::StrictWithoutScript),
        _ => Ok(()),
    }
}
