//! The program that the arguments name: source to build, or a command to run as it is.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::args;
use super::error::{CliError, warn};
use crate::files;
use crate::grade::{self, Custom, Finder, Task, is_code};
use crate::messages::{OneOf, sheets as words};
use crate::process::{Program, Sandbox, Solver};

pub enum Named<'a> {
    /// A source file or a folder.
    Source(&'a Path),
    Command(Solver),
}

impl args::Program {
    /// The program at `path` or after `--`, if there is either. `--build` alone builds the present
    /// folder.
    pub fn named<'a>(&self, path: Option<&'a Path>) -> Result<Option<Named<'a>>, CliError> {
        if path.is_some() || self.build.is_some() {
            return Ok(Some(Named::Source(path.unwrap_or(Path::new(".")))));
        }
        let Some(first) = self.command.first().map(Path::new) else { return Ok(None) };
        if looks_like_a_class(&self.command) {
            return Err(CliError::ManyPrograms);
        }
        if is_code(first) && first.is_file() && which::which(first).is_err() {
            return Err(CliError::SourceAfterDashes);
        }
        let program = Program { command: self.command.clone(), ..Program::default() };
        let solver =
            Solver { is_unchecked: is_built_from_c(first), ..Solver::new(program, self.timeout) };
        Ok(Some(Named::Command(solver)))
    }

    pub fn finder<'a>(&'a self, task: Task<'a>) -> Finder<'a> {
        let mut finder =
            Finder { task, timeout: self.timeout, picks: &self.pick, custom: None, sandbox: None };
        if !self.command.is_empty() {
            finder.custom = Some(Custom { build: self.build.clone(), run: self.command.clone() });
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
        if let Some(build) = &self.build {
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
