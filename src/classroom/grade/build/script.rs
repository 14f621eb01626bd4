//! Python and JavaScript, which find their own modules.

use super::tool::{BuildError, CommandLine, argument};
use super::{Build, Executable};
use crate::classroom::grade::contents::folder_of;
use crate::classroom::grade::workspace::for_tools;

/// A program runs as a script and then, from each folder above its own, as a module of a package.
pub fn python(build: &Build) -> Result<Executable, BuildError> {
    let workspace = build.workspace;
    let python = CommandLine::new(build.compiler()?.path).with("-X").with("utf8");
    // With `-I`, a file of the student's cannot stand in for a module that the check itself needs.
    let check = python.clone().with_all(["-I", "-m", "py_compile"]);
    check.with(argument(build.entry)).run(workspace)?;

    let mut ways = Vec::new();
    for folder in build.folders() {
        let path = build.entry.strip_prefix(folder).unwrap_or(build.entry);
        ways.push(workspace.program(python.clone().with(argument(path)).words, folder));
        if folder != folder_of(build.entry) {
            let module = path.with_extension("").to_string_lossy().replace(['/', '\\'], ".");
            ways.push(workspace.program(python.clone().with("-m").with(module).words, folder));
        }
    }
    Ok(Executable { ways, warning: None })
}

pub fn javascript(build: &Build) -> Result<Executable, BuildError> {
    let workspace = build.workspace;
    let mut node = CommandLine::new(build.compiler()?.path);
    match node.clone().with("--check").with(argument(build.entry)).run(workspace) {
        // From version 22.7 on, Node finds out by itself that a `.js` file is an ES module.
        Err(BuildError::Refused(output)) if output.contains(" module") => {
            node = node.with("--experimental-default-type=module");
            let check = node.clone().with("--check").with(argument(build.entry));
            check.run(workspace).map_err(|_| BuildError::Refused(output))?;
        }
        outcome => outcome?,
    }
    Ok(build.executable(&[node.with(workspace.root.join(for_tools(build.entry)))]))
}
