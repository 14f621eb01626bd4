//! Narrows a submission down to the files that are worth building. This is only a search of their
//! text: whether one is the solver is found out by running it.

use std::path::{Path, PathBuf};

use super::contents::{Contents, distance};
use super::language::{Language, is_code};
use super::task::Task;
use super::workspace::Workspace;
use crate::files;

/// A source file or a header that the student wrote.
pub struct Source {
    pub path: PathBuf,
    pub size: u64,
    /// The file is a script, or seems to have a `main`.
    pub is_entry: bool,
    /// The file has the words of the exercise.
    pub mentions_the_exercise: bool,
}

pub fn sources(contents: &Contents, workspace: &Workspace, task: Option<Task>) -> Vec<Source> {
    let mut sources = Vec::new();
    for file in contents.files.iter().filter(|file| is_code(&file.path) && !file.is_borrowed()) {
        let text = workspace.text(&file.path);
        let is_entry = Language::of(&file.path)
            .is_some_and(|language| language.is_script() || has_main(&text));
        let mentions_the_exercise = task.is_some_and(|task| task.mentions_the_exercise(&text))
            && typescript_beside(&file.path, workspace).is_none();
        sources.push(Source {
            path: file.path.clone(),
            size: file.size,
            is_entry,
            mentions_the_exercise,
        });
    }
    sources
}

pub fn has_main(text: &str) -> bool {
    text.split("main").skip(1).any(|rest| rest.trim_start().starts_with('('))
}

/// The entry points nearest to `module` that have its name in their text, and so may be what uses
/// it.
pub fn users_of<'a>(
    module: &Source,
    sources: &'a [Source],
    workspace: &Workspace,
) -> Vec<&'a Source> {
    let name = module_name(&module.path);
    let mut users: Vec<&Source> =
        sources.iter().filter(|source| source.is_entry && source.path != module.path).collect();
    users.retain(|user| workspace.text(&user.path).contains(&name));
    users.retain(|user| typescript_beside(&user.path, workspace).is_none());
    let least = users.iter().map(|user| distance(&user.path, &module.path)).min();
    users.retain(|user| Some(distance(&user.path, &module.path)) == least);
    users
}

fn module_name(path: &Path) -> String {
    let stem = path.file_stem().filter(|stem| *stem != "__init__" && *stem != "index");
    let name = stem.or_else(|| path.parent()?.file_name());
    name.unwrap_or_default().to_string_lossy().into()
}

/// The file that a script may have been made from. Such a script may be older than its source, so
/// it is tried only if nothing else plays.
pub fn typescript_beside(path: &Path, workspace: &Workspace) -> Option<PathBuf> {
    let source = path.with_extension("ts");
    let is_there = files::extension(path) == "js" && workspace.root.join(&source).is_file();
    if is_there { Some(source) } else { None }
}
