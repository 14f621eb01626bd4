//! Before a failed build or start is blamed on a student, a program that does nothing is tried.

use std::path::Path;
use std::time::Duration;

use super::Build;
use super::tool::{BuildError, excerpt};
use crate::classroom::grade::SubmissionError;
use crate::classroom::grade::language::Language;
use crate::classroom::grade::workspace::Workspace;
use crate::process::{RunError, Solver};

/// Fails if this machine cannot build and run even such a program, in a workspace `like` this one.
pub fn require_working_tools(language: Language, like: &Workspace) -> Result<(), SubmissionError> {
    let workspace = Workspace::new(like.sandbox.as_ref())?;
    let entry = &Path::new("Sample").with_extension(language.extensions()[0]);
    workspace.put(entry, trivial_program(language))?;
    let build = Build { workspace: &workspace, language, entry, code: &[entry] };
    let said = match build.run_tools() {
        Ok(executables) => {
            let solver = Solver::new(executables[0].ways[0].clone(), Duration::from_secs(60));
            match solver.run(&["end"], 0) {
                Ok(_) => return Ok(()),
                Err(RunError::NeverStarted(_, said)) => said,
                Err(error) => return Err(error.into()),
            }
        }
        Err(BuildError::Refused(output)) => excerpt(&output),
        Err(BuildError::Other(error)) => return Err(error),
    };
    let is_confined = like.sandbox.is_some();
    Err(SubmissionError::BrokenTool { name: language.name(), said, is_confined })
}

fn trivial_program(language: Language) -> &'static str {
    match language {
        Language::C => "#include <stdio.h>\nint main(void) { return 0; }",
        Language::Cpp => "#include <iostream>\nint main() { return 0; }",
        Language::Java => "class Sample { public static void main(String[] args) {} }",
        Language::Kotlin => "fun main() {}",
        Language::Python => "print(f'')",
        Language::JavaScript => "let sample = 0;",
        Language::TypeScript => "let sample: number = 0;",
    }
}
