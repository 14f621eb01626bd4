//! Arguments in, exit code out.

mod args;
mod replay;
mod script;
mod simulate;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use crate::check::{self, Verdict};
use crate::narration::Page;
use crate::shell::{Access, Session};
use crate::text::file;
use crate::transcript::Solver;
use crate::{interrupt, terminal};
use args::{Args, Job, Program};

/// The exit code that shells give to a program stopped by Ctrl-C.
const INTERRUPTED: u8 = 130;

/// What ends the program with exit code 2.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Usage(&'static str),
    #[error(transparent)]
    File(#[from] file::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Runs the `tabuleiro` program with the arguments of this process.
pub fn main() -> ExitCode {
    let args = Args::parse();
    match check_flags(&args).and_then(|()| run(&args)) {
        Ok(code) => code,
        // A closed pipe ends the program quietly, but tests that were cut short have not passed.
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::from(u8::from(matches!(args.job, Some(Job::Replay(_) | Job::Check { .. }))))
        }
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::Interrupted => {
            ExitCode::from(INTERRUPTED)
        }
        Err(failure) => complain(&failure),
    }
}

fn complain(failure: &dyn std::error::Error) -> ExitCode {
    writeln!(io::stderr(), "tabuleiro: {failure}").ok();
    ExitCode::from(2)
}

/// Refuses what would otherwise be ignored.
fn check_flags(args: &Args) -> Result<(), Failure> {
    Err(Failure::Usage(match args.job {
        Some(Job::Replay(_)) if args.seed.is_some() => {
            "a replay always starts from seed 0; put `$seed N` in the transcript"
        }
        Some(Job::Check { .. } | Job::Generate { .. }) if args.lang.is_some() => {
            "solvers answer in Portuguese, so --lang does not apply"
        }
        Some(Job::Play | Job::Resume) if !terminal::is_interactive() => {
            "`play` and `resume` work only at a terminal"
        }
        None | Some(Job::Run { .. }) => return Ok(()),
        _ if args.strict => "--strict applies only to a script",
        _ => return Ok(()),
    }))
}

fn run(args: &Args) -> Result<ExitCode, Failure> {
    let (lang, fixed_seed) = (args.lang.unwrap_or_default(), args.seed.unwrap_or(0));
    let seed = || {
        args.seed
            .map_or_else(getrandom::u64, Ok)
            .map_err(|error| io::Error::other(error.to_string()))
    };
    let script = |path, strict| {
        script::run(Session::with(seed()?, lang, Access::Write), path, strict || args.strict)
    };
    let prompt = |first| Ok(terminal::run(seed()?, lang, first).map(|()| ExitCode::SUCCESS)?);
    let print =
        |text: &str, code| Ok(writeln!(io::stdout(), "{}", text.trim_end()).map(|()| code)?);
    match &args.job {
        None if terminal::is_interactive() => prompt(None),
        None => script(Path::new("-"), false),
        Some(Job::Run { file, strict }) => script(file, *strict),
        Some(Job::Play) => prompt(Some("play")),
        Some(Job::Resume) => prompt(Some("resume")),
        Some(Job::Replay(replay)) => replay::run(replay, solver(&replay.program)?.as_ref(), lang),
        Some(Job::Check { game, program }) => {
            let solver = solver(program)?
                .ok_or(Failure::Usage("name the program, as in `check -- java Solver`"))?;
            match check::check(&solver, *game, fixed_seed)? {
                Verdict::Passed(text) => print(&text, ExitCode::SUCCESS),
                Verdict::Failed(text) => print(&text, ExitCode::FAILURE),
            }
        }
        Some(Job::Generate { game, format }) => {
            print(&check::suite(*game, fixed_seed, *format), ExitCode::SUCCESS)
        }
        Some(Job::Simulate(simulate)) => simulate::run(simulate, fixed_seed, Page::new(lang)),
    }
}

/// The program after `--`, if any. Signals are caught from here on, so that it is never left behind.
fn solver(Program { command, timeout }: &Program) -> io::Result<Option<Solver>> {
    let Some((program, arguments)) = command.split_first() else { return Ok(None) };
    interrupt::catch(interrupt::ANY_REQUEST)?;
    Ok(Some(Solver { program: program.clone(), arguments: arguments.to_vec(), timeout: *timeout }))
}
