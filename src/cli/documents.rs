//! `tabuleiro handout`, `tabuleiro generate` and `tabuleiro rules`: what a teacher hands out.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use super::args::{Generate, Handout, Rules};
use super::error::{CliError, warn};
use super::guard::Guard;
use super::language::LANG;
use super::options::Options;
use super::output::Output;
use crate::check::handout::{self, Starter};
use crate::check::{self, Format};
use crate::files;
use crate::messages::{Message, cli as words};
use crate::render::{self, Page};

/// Enough for Java to start on a busy server.
const VPL_SECONDS_PER_CASE: usize = 2;

pub fn handout(args: &Handout, options: &Options) -> Result<ExitCode, CliError> {
    let guard = Guard::new(options);
    let folder = guard.allow_empty_folder(&args.folder)?;
    let exam = options.exam(&args.game, false);
    let mut names = Vec::new();
    for file in handout::files(&exam, args.starter, options.languages.narration) {
        guard.allow_file(&folder.path().join(file.name))?.write(&file.text)?;
        names.push(file.name);
    }
    let done = words::handout_written(files::name(&args.folder), names.join(", "));
    Output::Stdout.write(&(done.text(*LANG) + "\n"))?;
    Ok(ExitCode::SUCCESS)
}

pub fn generate(args: &Generate, options: &Options) -> Result<ExitCode, CliError> {
    let output = Output::new(&args.output, &Guard::new(options))?;
    let format = args.format.unwrap_or_else(|| format_for(args.output.path.as_deref()));
    let suite =
        check::suite(&options.exam(&args.game, false), format, output.document_lang(options));
    output.write(&suite.text)?;

    // A script that takes both streams for the suite must not get this line in it.
    let has_reader = args.output.path.is_some() || io::stderr().is_terminal();
    if format == Format::Vpl && has_reader {
        warn(words::vpl_time(suite.cases, suite.cases * VPL_SECONDS_PER_CASE));
    }
    Ok(ExitCode::SUCCESS)
}

/// The format that the course's tools expect of a file with this name.
fn format_for(path: Option<&Path>) -> Format {
    match path.map(files::extension).as_deref() {
        Some("toml") => Format::Toml,
        Some("vpl" | "cases") => Format::Vpl,
        _ => Format::Shell,
    }
}

/// For one game it prints the statement of a handout, and else a summary of both.
pub fn rules(args: &Rules, options: &Options) -> Result<ExitCode, CliError> {
    let output = Output::new(&args.output, &Guard::new(options))?;
    let text = if args.game.which.is_some() || options.args.track.is_some() {
        let exam = options.exam(&args.game, false);
        handout::statement(&exam, Starter::Java, options.languages.narration)
    } else {
        let mut page = Page::new(options.languages);
        render::rules::explain(&mut page, None, &options.settings);
        page.text
    };
    output.write(&text)?;
    Ok(ExitCode::SUCCESS)
}
