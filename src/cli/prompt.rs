//! `tabuleiro`, `tabuleiro play` and `tabuleiro resume`, at a terminal.

use std::process::ExitCode;

use super::args::Resume;
use super::error::CliError;
use super::language::LANG;
use super::options::Options;
use crate::messages::Languages;
use crate::shell::{self, Access, Command, Context};
use crate::terminal::{self, progress};

pub fn open(options: &Options) -> Result<ExitCode, CliError> {
    start_with(None, options)
}

pub fn play(options: &Options) -> Result<ExitCode, CliError> {
    start_with(Some(Command::Play), options)
}

pub fn resume(args: &Resume, options: &Options) -> Result<ExitCode, CliError> {
    let line = format!("resume {}", args.which.as_deref().unwrap_or("1"));
    let context = Context { record: None, edition: options.settings.edition, is_piped: false };
    start_with(Some(shell::parse(&line, context)?), options)
}

fn start_with(first: Option<Command>, options: &Options) -> Result<ExitCode, CliError> {
    let languages = Languages { messages: *LANG, ..options.languages };
    let session = options.session(languages, Access::Terminal { simulate: progress::simulate })?;
    terminal::run(session, first, !options.args.no_pause)?;
    Ok(ExitCode::SUCCESS)
}
