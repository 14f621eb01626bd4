//! `tabuleiro generate` and `tabuleiro rules`: what a teacher hands out.

use std::process::ExitCode;

use super::args::{Generate, Rules};
use super::error::CliError;
use super::options::Options;
use crate::check;
use crate::render::{self, Page};

pub fn generate(args: &Generate, options: &Options) -> Result<ExitCode, CliError> {
    let exam = options.exam(&args.game, false);
    args.output.write(&check::suite(&exam, args.format, args.output.lang(options)).text)?;
    Ok(ExitCode::SUCCESS)
}

pub fn rules(args: &Rules, options: &Options) -> Result<ExitCode, CliError> {
    let mut page = Page::new(options.languages);
    render::rules::explain(&mut page, None, &options.settings);
    args.output.write(&page.text)?;
    Ok(ExitCode::SUCCESS)
}
