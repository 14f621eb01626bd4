//! The classroom's subcommands, which `app.rs` joins on to the shell's.

mod args;
mod check;
mod documents;
mod exercise;
mod grade;
mod guard;
mod output;
mod program;
mod replay;
mod values;

use std::process::ExitCode;

pub use args::{ClassroomJob, SourceOrCommand};

use crate::cli::error::CliError;
use crate::cli::options::Options;

impl ClassroomJob {
    pub fn run(&self, options: &Options) -> Result<ExitCode, CliError> {
        match self {
            Self::Check(args) => check::run(args, options),
            Self::Grade(args) => grade::run(args, options),
            Self::Handout(args) => documents::handout(args, options),
            Self::Generate(args) => documents::generate(args, options),
            Self::Rules(args) => documents::rules(args, options),
        }
    }

    /// Whether exit code 0 says that something has passed.
    pub fn is_a_test(&self) -> bool {
        matches!(self, Self::Check(_) | Self::Grade(_))
    }
}
