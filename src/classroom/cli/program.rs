//! The program that the arguments name: source to build, or a command to run as it is.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::classroom::grade::{self, Custom, Finder, SubmissionError, Task, is_code};
use crate::classroom::messages::cli as refusals;
use crate::classroom::messages::sheets as words;
use crate::classroom::sandbox::Sandbox;
use crate::cli::args;
use crate::cli::error::{CliError, warn};
use crate::files;
use crate::messages::OneOf;
use crate::process::Solver;

pub enum Named<'a> {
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

impl args::Program {
    /// The program at `path` or after `--`, if there is either. `--build` alone builds the present
    /// folder.
    pub fn named<'a>(&self, path: Option<&'a Path>) -> Result<Option<Named<'a>>, CliError> {
        if path.is_some() || self.building.build.is_some() {
            return Ok(Some(Named::Source(path.unwrap_or(Path::new(".")))));
        }
        let Some(first) = self.command.first().map(Path::new) else { return Ok(None) };
        if looks_like_a_class(&self.command) {
            return Err(CliError::new(refusals::many_programs()));
        }
        if is_code(first) && first.is_file() && which::which(first).is_err() {
            return Err(CliError::new(refusals::source_after_dashes()));
        }
        let is_unchecked = is_built_from_c(first);
        Ok(self.solver().map(|solver| Named::Command(Solver { is_unchecked, ..solver })))
    }

    pub fn finder<'a>(&'a self, task: Task<'a>) -> Finder<'a> {
        let mut finder = Finder {
            task,
            timeout: self.timeout,
            picks: &self.building.pick,
            custom: None,
            sandbox: None,
        };
        if !self.command.is_empty() {
            finder.custom =
                Some(Custom { build: self.building.build.clone(), run: self.command.clone() });
        }
        finder
    }

    /// A sandbox in which nothing `private` can be read, unless the teacher has commands of their
    /// own, which may need anything. It says what is not confined.
    pub fn sandbox(&self, private: &[PathBuf]) -> Option<Sandbox> {
        if !self.command.is_empty() {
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
        if self.exact {
            arguments.push("--exact".into());
        }
        if let Some(build) = &self.building.build {
            arguments.extend(["--build".into(), build.clone()]);
        }
        if !self.command.is_empty() {
            arguments.push("--".into());
            arguments.extend(self.command.iter().map(|word| word.to_string_lossy().into()));
        }
        arguments
    }
}

/// Whether a shell seems to have made `command` of a pattern such as `class/*/solver` or `class/*`.
fn looks_like_a_class(command: &[OsString]) -> bool {
    let paths: Vec<&Path> = command.iter().map(Path::new).filter(|path| path.is_file()).collect();
    let is_only_files = paths.len() == command.len() && paths.len() > 2;
    paths.array_windows().any(|&[one, next]| {
        let are_namesakes = one.file_name() == next.file_name() && one != next;
        let are_siblings = one.parent() == next.parent() && one.extension() == next.extension();
        are_namesakes || (is_only_files && are_siblings && is_program(one) && is_program(next))
    })
}

fn is_program(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder != "") && which::which(path).is_ok()
}

/// Whether `path` is a small binary that GCC or Clang made, and no other language's compiler.
fn is_built_from_c(path: &Path) -> bool {
    if !path.is_file() {
        return false;
    }
    let bytes = files::read_bytes(path, 4).unwrap_or_default();
    let text = String::from_utf8_lossy(&bytes);
    (text.contains("GCC: (") || text.contains("clang version")) && !text.contains("rustc")
}
