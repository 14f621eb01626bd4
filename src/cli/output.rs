//! `-o`: a file in the place of the standard output.

use std::io::Write;

use super::args::Output;
use super::error::CliError;
use super::language::LANG;
use super::options::Options;
use crate::files;
use crate::messages::Lang;

impl Output {
    /// A file's language does not depend on the machine, even if it is written from a terminal.
    pub fn lang(&self, options: &Options) -> Lang {
        if self.path.is_some() { options.languages.messages } else { *LANG }
    }

    pub fn write(&self, text: &str) -> Result<(), CliError> {
        match &self.path {
            Some(path) => files::write(path, text.as_bytes())?,
            None => anstream::stdout().write_all(text.as_bytes())?,
        }
        Ok(())
    }
}
