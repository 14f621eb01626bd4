//! `tabuleiro`, `tabuleiro play` and `tabuleiro resume`, at a terminal.

use std::process::ExitCode;

use super::args::{Play, Resume};
use super::error::CliError;
use super::options::Options;
use crate::shell::{Access, Command, parse};
use crate::terminal;

pub fn open(options: &Options) -> Result<ExitCode, CliError> {
    start_with(None, options)
}

pub fn play(args: &Play, options: &Options) -> Result<ExitCode, CliError> {
    let mut words = Vec::new();
    if let Some(players) = &args.quick {
        words.push("--quick".into());
        words.extend(players.clone());
    }
    for name in &args.names {
        // Only quotes can have put a space into an argument, and then it is one name.
        if name.contains(' ') {
            words.push(name.clone());
        } else {
            words.extend(name.split(',').filter(|part| !part.is_empty()).map(String::from));
        }
    }
    start_with(Some(Command::Play(parse::play(&words)?)), options)
}

pub fn resume(args: &Resume, options: &Options) -> Result<ExitCode, CliError> {
    let which = parse::resume(args.which.as_deref().unwrap_or_default())?;
    start_with(Some(Command::Resume(which)), options)
}

fn start_with(first: Option<Command>, options: &Options) -> Result<ExitCode, CliError> {
    let session = options.session(options.languages_of_reader(), Access::WriteFiles)?;
    terminal::run(session, first, options.languages, !options.flags.no_pause)?;
    Ok(ExitCode::SUCCESS)
}
