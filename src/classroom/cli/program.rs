//! The program that the arguments name: source to build, or a command to run as it is.

use std::path::{Path, PathBuf};

use super::args::Building;
use crate::classroom::grade::{self, Custom, Finder, SubmissionError, Task, is_code};
use crate::classroom::messages::cli as refusals;
use crate::classroom::messages::sheets as words;
use crate::classroom::sandbox::Sandbox;
use crate::cli::error::{CliError, warn};
use crate::messages::OneOf;
use crate::process::Solver;

pub enum NamedProgram<'a> {
    /// A source file or a folder.
    Source(&'a Path),
    Command(Solver),
}

impl From<SubmissionError> for CliError {
    fn from(error: SubmissionError) -> Self {
        match error {
            SubmissionError::Run(error) => Self::Run(error),
            other => Self::new(other),
        }
    }
}

impl Building {
    /// The program at `path` or after `--`, if there is either. `--build` alone builds the present
    /// folder.
    pub fn named<'a>(&self, path: Option<&'a Path>) -> Result<Option<NamedProgram<'a>>, CliError> {
        if path.is_some() || self.build.is_some() {
            return Ok(Some(NamedProgram::Source(path.unwrap_or(Path::new(".")))));
        }
        let Some(first) = self.running.command.first().map(Path::new) else { return Ok(None) };
        if is_code(first) && first.is_file() && which::which(first).is_err() {
            return Err(CliError::new(refusals::source_after_dashes()));
        }
        Ok(self.running.solver().map(NamedProgram::Command))
    }

    pub fn finder<'a>(&'a self, task: Task<'a>) -> Finder<'a> {
        let mut finder = Finder {
            task,
            timeout: self.running.timeout,
            picks: &self.pick,
            own_pick: None,
            custom: None,
            sandbox: None,
        };
        if !self.running.command.is_empty() {
            finder.custom =
                Some(Custom { build: self.build.clone(), run: self.running.command.clone() });
        }
        finder
    }

    /// A sandbox in which nothing `private` can be read, unless the teacher has commands of their
    /// own, which may need anything. It says what is not confined.
    pub fn sandbox(&self, private: &[PathBuf]) -> Option<Sandbox> {
        if !self.running.command.is_empty() {
            warn(words::not_confined_by_choice());
            return None;
        }
        let gaps = Sandbox::gaps();
        if !gaps.is_empty() {
            warn(words::not_confined_here(OneOf(gaps)));
        }
        Some(grade::sandbox(private))
    }

    /// The flags that another command needs to run the program in the same way.
    pub fn as_arguments(&self) -> Vec<String> {
        let mut arguments = Vec::new();
        if self.running.exact {
            arguments.push("--exact".into());
        }
        if let Some(build) = &self.build {
            arguments.extend(["--build".into(), build.clone()]);
        }
        if !self.running.command.is_empty() {
            arguments.push("--".into());
            arguments.extend(self.running.command.iter().map(|word| word.to_string_lossy().into()));
        }
        arguments
    }
}
