//! `tabuleiro`, `tabuleiro play` and `tabuleiro resume`, at a terminal.

use std::process::ExitCode;

use super::args::{Play, Resume};
use super::error::CliError;
use super::options::Options;
use crate::shell::{self, Access, Command, Context};
use crate::terminal;

pub fn open(options: &Options) -> Result<ExitCode, CliError> {
    start_with(None, options)
}

pub fn play(args: &Play, options: &Options) -> Result<ExitCode, CliError> {
    let line = match &args.quick {
        Some(players) => format!("play --quick {}", players.as_deref().unwrap_or_default()),
        // The commas keep a name such as "Ana Clara" whole.
        None if args.names.iter().any(|name| name.contains(' ')) => {
            format!("play {},", args.names.join(","))
        }
        None => format!("play {}", args.names.join(" ")),
    };
    start_with_line(&line, options)
}

pub fn resume(args: &Resume, options: &Options) -> Result<ExitCode, CliError> {
    start_with_line(&format!("resume {}", args.which.as_deref().unwrap_or("1")), options)
}

/// Opens the prompt as if `line` had been typed at it. A wrong line ends the program.
fn start_with_line(line: &str, options: &Options) -> Result<ExitCode, CliError> {
    let context = Context { record: None, edition: options.settings.edition, is_piped: false };
    start_with(Some(shell::parse(line, context)?), options)
}

fn start_with(first: Option<Command>, options: &Options) -> Result<ExitCode, CliError> {
    let session = options.session(options.languages_of_reader(), Access::WriteFiles)?;
    terminal::run(session, first, options.languages, !options.args.no_pause)?;
    Ok(ExitCode::SUCCESS)
}
