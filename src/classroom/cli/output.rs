//! `-o`: a file in the place of the standard output.

use std::io::Write;

use super::args;
use super::guard::{Destination, OutputGuard};
use crate::cli::error::CliError;
use crate::cli::language::lang;
use crate::cli::options::Options;
use crate::files::FileError;
use crate::messages::Lang;

pub enum Output {
    Stdout,
    File(Destination),
}

impl Output {
    pub fn new(args: &args::Output, guard: &OutputGuard) -> Result<Self, FileError> {
        match &args.path {
            Some(path) => Ok(Self::File(guard.allow_file(path)?)),
            None => Ok(Self::Stdout),
        }
    }

    /// A document's language does not depend on the machine, even if it is written from a terminal.
    pub fn document_lang(&self, options: &Options) -> Lang {
        match self {
            Self::File(_) => options.languages.messages,
            Self::Stdout => lang(),
        }
    }

    pub fn write(&self, text: &str) -> Result<(), CliError> {
        match self {
            Self::File(destination) => destination.write(text)?,
            Self::Stdout => anstream::stdout().write_all(text.as_bytes())?,
        }
        Ok(())
    }
}
