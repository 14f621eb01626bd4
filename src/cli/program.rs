//! The program that the arguments name: source to build, or a command to run as it is.

use std::path::Path;

use super::args::Program;
use super::error::CliError;
use crate::grade::{Builder, Built, Custom, SubmissionError, is_source};
use crate::process::Solver;

pub enum Runnable {
    Built(Built),
    Command(Solver),
}

impl Runnable {
    pub fn solver(&self) -> &Solver {
        match self {
            Self::Built(built) => &built.solver,
            Self::Command(solver) => solver,
        }
    }
}

impl Program {
    /// The flags that another command needs to run the program in the same way.
    pub fn as_arguments(&self) -> Vec<String> {
        let mut arguments = Vec::new();
        if self.exact {
            arguments.push("--exact".into());
        }
        for pick in &self.pick {
            arguments.extend(["--pick".into(), pick.clone()]);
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

    pub fn builder(&self, is_race: bool) -> Builder {
        let custom = (!self.command.is_empty())
            .then(|| Custom { build: self.build.clone(), run: self.command.clone() });
        Builder { is_race, timeout: self.timeout, picks: self.pick.clone(), custom }
    }

    /// The program at `path` or after `--`, if there is either. `--build` alone builds the present
    /// folder.
    pub fn prepare(
        &self,
        path: Option<&Path>,
        is_race: bool,
    ) -> Result<Option<Result<Runnable, SubmissionError>>, CliError> {
        if let Some(path) = path.or(self.build.as_ref().map(|_| Path::new("."))) {
            return Ok(Some(self.builder(is_race).build_path(path).map(Runnable::Built)));
        }
        let files: Vec<&Path> =
            self.command.iter().map(Path::new).filter(|path| path.is_file()).collect();
        let is_program = |path: &Path| {
            path.parent().is_some_and(|folder| folder != "") && which::which(path).is_ok()
        };
        // A shell has made these of a pattern such as `class/*/solver`.
        let are_alike = |pair: &[&Path]| {
            let same_name = pair[0].file_name() == pair[1].file_name() && pair[0] != pair[1];
            same_name
                || (pair[0].parent() == pair[1].parent()
                    && pair[0].extension() == pair[1].extension()
                    && pair.iter().all(|it| is_program(it))
                    && files.len() == self.command.len()
                    && files.len() > 2)
        };
        match self.command.first().map(Path::new) {
            None => Ok(None),
            _ if files.windows(2).any(are_alike) => Err(CliError::ManyPrograms),
            Some(first) if is_source(first) && first.is_file() && which::which(first).is_err() => {
                Err(CliError::SourceAfterDashes)
            }
            Some(_) => {
                let program =
                    crate::process::Program { command: self.command.clone(), ..Default::default() };
                let is_unchecked = is_c(Path::new(&self.command[0]));
                Ok(Some(Ok(Runnable::Command(Solver {
                    program,
                    timeout: self.timeout,
                    memory_mib: None,
                    is_unchecked,
                    is_done_at: None,
                }))))
            }
        }
    }
}

/// Whether `path` is a small binary that GCC or Clang made, and no other language's compiler.
fn is_c(path: &Path) -> bool {
    let bytes = path
        .is_file()
        .then(|| crate::files::read_bytes(path, 4).ok())
        .flatten()
        .unwrap_or_default();
    let has = |text: &str| bytes.windows(text.len()).any(|window| window == text.as_bytes());
    (has("GCC: (") || has("clang version")) && !has("rustc")
}
