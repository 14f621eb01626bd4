//! Arguments in, exit code out.

mod args;
mod script;

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use crate::shell::{Access, Session};
use crate::terminal;
use crate::text::file;
use args::{Args, Job};

/// What ends the program with exit code 2.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    File(#[from] file::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Runs the `tabuleiro` program with the arguments of this process.
pub fn main() -> ExitCode {
    match run(Args::parse()) {
        Ok(code) => code,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => complain(&failure),
    }
}

fn complain(failure: &dyn std::error::Error) -> ExitCode {
    writeln!(io::stderr(), "tabuleiro: {failure}").ok();
    ExitCode::from(2)
}

fn run(args: Args) -> Result<ExitCode, Failure> {
    let lang = args.lang.unwrap_or_default();
    let seed = || {
        args.seed
            .map_or_else(getrandom::u64, Ok)
            .map_err(|error| io::Error::other(error.to_string()))
    };
    let script = |path| script::run(Session::with(seed()?, lang, Access::Write), path, args.strict);
    let prompt = |first: Option<&str>| {
        if !terminal::is_interactive() {
            return Err(Failure::Usage(format!(
                "`{}` works only at a terminal",
                first.unwrap_or_default()
            )));
        }
        terminal::run(seed()?, lang, first)?;
        Ok(ExitCode::SUCCESS)
    };
    match &args.job {
        None if terminal::is_interactive() => prompt(None),
        None => script(Path::new("-")),
        Some(Job::Run { file }) => script(file),
        Some(Job::Play) => prompt(Some("play")),
        Some(Job::Resume) => prompt(Some("resume")),
    }
}
