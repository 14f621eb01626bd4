//! What ends the program before its work is done.

use std::io::{self, Write};
use std::process::ExitCode;

use super::language::lang;
use crate::analysis::AnalysisError;
use crate::files::FileError;
use crate::messages::{Cause, Lang, Message};
use crate::process::RunError;
use crate::shell::CommandError;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
pub enum CliError {
    Command(#[from] CommandError),
    Analysis(#[from] AnalysisError),
    File(#[from] FileError),
    /// Ctrl-C and a closed pipe end up in this variant, wherever they were noticed.
    Run(#[from] RunError),
    Other(Box<dyn Cause>),
}

impl CliError {
    pub fn new(cause: impl Cause) -> Self {
        Self::Other(Box::new(cause))
    }
}

impl Message for CliError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Command(error) => error.text(lang),
            Self::Analysis(error) => error.text(lang),
            Self::File(error) => error.text(lang),
            Self::Run(error) => error.text(lang),
            Self::Other(cause) => cause.text(lang),
        }
    }
}

impl From<io::Error> for CliError {
    fn from(error: io::Error) -> Self {
        Self::Run(error.into())
    }
}

/// Writes a line on the standard error. If even that fails, there is nobody left to tell.
pub fn warn(message: impl Message) {
    writeln!(io::stderr(), "tabuleiro: {}", message.text(lang())).ok();
}

/// Reports an error, and gives the exit code for it.
pub fn complain(error: impl Message) -> ExitCode {
    warn(error);
    ExitCode::from(2)
}
