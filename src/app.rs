//! The whole program: the shell's subcommands, with the classroom's joined on.

use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

#[cfg(feature = "classroom")]
use crate::classroom;
use crate::cli::error::{CliError, complain};
use crate::cli::language::say;
use crate::cli::options::Options;
use crate::cli::{args, completions, prompt, script, simulate, usage};
use crate::messages::{arguments as help, cli as words};
use crate::process::RunError;
use crate::{interrupt, terminal};

#[derive(Parser)]
#[command(version, about = say(help::about()))]
#[command(disable_help_flag = true, disable_version_flag = true)]
struct Arguments {
    #[command(subcommand)]
    job: Option<Job>,

    #[command(flatten)]
    flags: args::CommonFlags,
}

#[derive(Subcommand)]
enum Job {
    #[command(alias = "jogar", about = say(help::play()))]
    Play(args::Play),
    #[command(alias = "continuar", about = say(help::resume()))]
    Resume(args::Resume),
    #[command(about = say(help::run()))]
    Run(args::Run),
    #[command(about = say(help::replay()))]
    Replay {
        #[command(flatten)]
        transcripts: args::Transcripts,
        #[command(flatten)]
        program: ProgramToTest,
    },
    #[cfg(feature = "classroom")]
    #[command(flatten)]
    Classroom(Box<classroom::cli::ClassroomJob>),
    #[command(alias = "simular", about = say(help::simulate()))]
    Simulate(args::Simulate),
    #[command(about = say(help::completions()))]
    Completions(args::Completions),
}

/// The shell replays against a command. The classroom can also build a program from its source.
#[cfg(not(feature = "classroom"))]
type ProgramToTest = args::Running;
#[cfg(feature = "classroom")]
type ProgramToTest = classroom::cli::SourceOrCommand;

/// Runs the `tabuleiro` program with the arguments of this process.
pub fn main() -> ExitCode {
    terminal::screen::make_blocking();
    let arguments: Arguments = usage::parse();
    match run(&arguments) {
        Ok(code) => code,
        // A closed pipe ends the program quietly, but tests that were cut short have not passed.
        Err(CliError::Run(RunError::BrokenPipe)) => match arguments.job {
            Some(Job::Replay { .. }) => ExitCode::FAILURE,
            #[cfg(feature = "classroom")]
            Some(Job::Classroom(job)) if job.is_a_test() => ExitCode::FAILURE,
            _ => ExitCode::SUCCESS,
        },
        Err(CliError::Run(RunError::Interrupted)) => ExitCode::from(interrupt::EXIT_CODE),
        Err(error) => complain(error),
    }
}

fn run(arguments: &Arguments) -> Result<ExitCode, CliError> {
    check_flags(arguments)?;
    let Arguments { job, flags } = arguments;
    let options = &Options::new(flags)?;
    match job {
        None if terminal::is_interactive() => prompt::open(options),
        None => script::run(Path::new("-"), flags.strict, options),
        Some(Job::Run(run)) => script::run(&run.file, run.strict || flags.strict, options),
        Some(Job::Play(play)) => prompt::play(play, options),
        Some(Job::Resume(resume)) => prompt::resume(resume, options),
        Some(Job::Replay { transcripts, program }) => program.replay(transcripts, options),
        #[cfg(feature = "classroom")]
        Some(Job::Classroom(job)) => job.run(options),
        Some(Job::Simulate(simulate)) => simulate::run(simulate, options),
        Some(Job::Completions(completions)) => {
            completions::print(completions.shell, Arguments::command())?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

/// Refuses what would otherwise be ignored.
fn check_flags(Arguments { job, flags }: &Arguments) -> Result<(), CliError> {
    match job {
        Some(Job::Replay { .. }) if flags.seed.is_some() => {
            Err(CliError::new(words::seed_in_replay()))
        }
        Some(Job::Play(_) | Job::Resume(_)) if !terminal::is_interactive() => {
            Err(CliError::new(words::needs_terminal()))
        }
        None | Some(Job::Run(_)) => Ok(()),
        _ if flags.strict => Err(CliError::new(words::strict_without_script())),
        _ => Ok(()),
    }
}
