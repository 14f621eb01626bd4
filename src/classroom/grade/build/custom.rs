//! The teacher's own commands, for a language that we do not build.

use std::ffi::OsString;
use std::path::Path;

use super::Executable;
use super::tool::{CommandLine, excerpt};
use crate::classroom::grade::SubmissionError;
use crate::classroom::grade::toolchain::real_path;
use crate::classroom::grade::workspace::Workspace;

/// The codes with which `sh` and `cmd` say that they found no such command.
const NOT_FOUND: [i32; 2] = [127, 9009];

#[derive(Clone, Debug)]
pub struct Custom {
    /// A line for the system's shell.
    pub build: Option<String>,
    pub run: Vec<OsString>,
}

impl Custom {
    pub(in crate::classroom::grade) fn build(
        &self,
        workspace: &Workspace,
    ) -> Result<Executable, SubmissionError> {
        if let Some(line) = &self.build {
            workspace.scratch.require_programs_to_run()?;
            let [shell, flag] = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
            let (code, output) =
                CommandLine::new(shell).with(flag).with(line).capture(workspace)?;
            let said = excerpt(&output);
            if code.is_some_and(|code| NOT_FOUND.contains(&code)) {
                return Err(SubmissionError::BrokenTool {
                    name: "--build",
                    said,
                    is_confined: false,
                });
            } else if code != Some(0) {
                return Err(SubmissionError::NoBuild(said));
            }
        }
        let mut command = self.run.clone();
        // A path is relative to the copy, but a bare name is one of the user's tools.
        if let Some(name) = command[0].to_str().filter(|it| !it.contains(std::path::is_separator))
            && let Some(tool) = real_path(name)
        {
            command[0] = tool.into();
        }
        let ways = vec![workspace.program(command, Path::new(""))];
        Ok(Executable { ways, warning: None })
    }
}
