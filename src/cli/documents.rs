//! `tabuleiro generate` and `tabuleiro rules`: what a teacher hands out.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use super::args::{Generate, Rules};
use super::error::{CliError, warn};
use super::guard::Guard;
use super::options::Options;
use super::output::Output;
use crate::check::{self, Format};
use crate::files;
use crate::messages::cli as words;
use crate::render::{self, Page};

/// Enough for Java to start on a busy server.
const VPL_SECONDS_PER_CASE: usize = 2;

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

pub fn rules(args: &Rules, options: &Options) -> Result<ExitCode, CliError> {
    let output = Output::new(&args.output, &Guard::new(options))?;
    let mut page = Page::new(options.languages);
    render::rules::explain(&mut page, None, &options.settings);
    output.write(&page.text)?;
    Ok(ExitCode::SUCCESS)
}
