//! Builds the program that one source file starts. The toolchain finds the other files that it
//! needs.

mod custom;
mod jvm;
mod native;
mod script;
mod tool;
mod trial;
mod typescript;

use std::path::Path;

pub use custom::Custom;
pub use trial::require_working_tools;

use super::SubmissionError;
use super::contents::distance;
use super::copied_program::CopiedProgram;
use super::language::Language;
use super::toolchain::Tool;
use super::workspace::Workspace;
use tool::{BuildError, CommandLine};

/// A program is run from its own folder or, if that does not work, from so many above it.
const FOLDERS_ABOVE: usize = 4;

/// A program that was built, as the ways in which its author may have run it, the likeliest first.
pub struct Executable {
    pub ways: Vec<CopiedProgram>,
    /// The first thing for which `tko`, which is stricter, would refuse to build it.
    pub warning: Option<String>,
}

/// The build of one entry point.
pub struct Build<'a> {
    pub workspace: &'a Workspace,
    pub language: Language,
    pub entry: &'a Path,
    /// Every source file and header of the submission.
    pub code: &'a [&'a Path],
}

impl<'a> Build<'a> {
    /// There are several only if a Java or Kotlin file has several classes with a `main`.
    pub fn run(&self) -> Result<Vec<Executable>, SubmissionError> {
        match self.run_tools() {
            Ok(executables) => Ok(executables),
            Err(BuildError::Other(error)) => Err(error),
            Err(BuildError::Refused(output)) => {
                require_working_tools(self.language, self.workspace)?;
                Err(SubmissionError::NoBuild(tool::excerpt(&output)))
            }
        }
    }

    fn run_tools(&self) -> Result<Vec<Executable>, BuildError> {
        match self.language {
            Language::C | Language::Cpp => Ok(vec![native::build(self)?]),
            Language::Java | Language::Kotlin => jvm::build(self),
            Language::Python => Ok(vec![script::python(self)?]),
            Language::JavaScript => Ok(vec![script::javascript(self)?]),
            Language::TypeScript => Ok(vec![typescript::build(self)?]),
        }
    }

    fn compiler(&self) -> Result<Tool, SubmissionError> {
        self.tool(self.language.compilers())
    }

    /// The first of `tools` that this machine has.
    fn tool(&self, tools: &[&'static str]) -> Result<Tool, SubmissionError> {
        Tool::find(tools).ok_or_else(|| SubmissionError::MissingTool {
            language: self.language,
            tools: tools.into(),
        })
    }

    /// The other files of the submission that pass `test`, the nearest first.
    fn nearest(&self, test: impl Fn(&Path) -> bool) -> Vec<&'a Path> {
        let mut paths: Vec<&Path> =
            self.code.iter().copied().filter(|&path| path != self.entry && test(path)).collect();
        paths.sort_by_key(|path| distance(path, self.entry));
        paths
    }

    /// The folders that the program may expect to be run from.
    fn folders(&self) -> impl Iterator<Item = &'a Path> {
        self.entry.ancestors().skip(1).take(1 + FOLDERS_ABOVE)
    }

    /// Each of `commands`, from each of the [`Self::folders`].
    fn executable(&self, commands: &[CommandLine]) -> Executable {
        let mut ways = Vec::new();
        for folder in self.folders() {
            ways.extend(
                commands
                    .iter()
                    .map(|command| self.workspace.program(command.words.clone(), folder)),
            );
        }
        Executable { ways, warning: None }
    }
}
