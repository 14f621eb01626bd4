//! Builds a program in a scratch folder, never where the student's files are.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::SubmissionError;
use super::languages::{Language, Linking};
use super::scratch::Scratch;
use super::sources::{self, Candidate, DEPTH, Files, Source, listed};
use crate::files::{self, FileError};
use crate::process::{Ending, RunError, Solver};

const RUN_MIB: u64 = 1024;
const COPY_MIB: u64 = 256;

/// The teacher's own commands, for a language that is not in the table.
#[derive(Clone, Debug)]
pub struct Custom {
    /// A line for the system's shell.
    pub build: Option<String>,
    pub run: Vec<OsString>,
}

#[derive(Clone, Debug)]
pub struct Builder {
    pub is_race: bool,
    pub timeout: Duration,
    pub picks: Vec<String>,
    pub custom: Option<Custom>,
}

/// A program that can be run for as long as this lives.
pub struct Built {
    pub solver: Solver,
    /// The file that starts it.
    pub entry: Option<PathBuf>,
    _scratch: Scratch,
}

impl Builder {
    /// Builds the program that a file starts, or the one solver in a folder.
    pub fn build_path(&self, path: &Path) -> Result<Built, SubmissionError> {
        let path = &path.canonicalize().map_err(FileError::of(path))?;
        if path.is_dir() {
            return self.build(listed(path, DEPTH)?);
        }
        let folder = path.parent().unwrap_or(path);
        let name = PathBuf::from(path.file_name().unwrap_or_default());
        if self.custom.is_some() {
            return self.build(listed(folder, 1)?);
        }
        let entry =
            sources::read([(name, path.clone())])?.pop().ok_or(SubmissionError::UnknownLanguage)?;
        let root = entry.package_root(path).unwrap_or(folder);
        // A file may lie in a folder that holds much else, such as the user's home.
        let around = |depth| listed(root, depth).and_then(sources::read).ok();
        let sources = around(DEPTH).or_else(|| around(1 + entry.package.len())).unwrap_or_default();
        let entry =
            sources.iter().find(|source| root.join(&source.path) == *path).unwrap_or(&entry);
        self.compile(&entry.program(&sources).ok_or(SubmissionError::UnknownLanguage)?, &sources)
    }

    pub fn build(&self, files: Files) -> Result<Built, SubmissionError> {
        let Some(custom) = &self.custom else {
            let sources = sources::read(files)?;
            return self.compile(&sources::solver(&sources, self.is_race, &self.picks)?, &sources);
        };
        let scratch = Scratch::new()?;
        copy(&files, &scratch, custom.build.is_some())?;
        if let Some(line) = &custom.build {
            let shell = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
            // These are the codes with which shells say that they found no such command.
            scratch.build(shell.iter().chain([&&**line]).map(OsString::from).collect()).map_err(
                |obstacle| match obstacle {
                    SubmissionError::NoBuild(Ending::Exited(status), lines)
                        if matches!(status.code(), Some(127 | 9009)) =>
                    {
                        SubmissionError::BrokenTool("--build", lines)
                    }
                    obstacle => obstacle,
                },
            )?;
        }
        Ok(self.built(scratch, custom.run.clone(), None))
    }

    fn compile(&self, candidate: &Candidate, sources: &[Source]) -> Result<Built, SubmissionError> {
        let language = candidate.language;
        let tool =
            |line: &'static str| line.split(' ').next().filter(|tool| !tool.starts_with("./"));
        let missing = |recipe: &(&'static str, &'static str)| {
            [recipe.0, recipe.1]
                .into_iter()
                .filter_map(tool)
                .find(|tool| which::which(tool).is_err())
        };
        let recipe = language.recipes.iter().find(|recipe| missing(recipe).is_none());
        let &(build, run) = recipe.ok_or_else(|| {
            SubmissionError::MissingTool(
                language.name,
                language.recipes.iter().filter_map(missing).collect(),
            )
        })?;

        let scratch = Scratch::new()?;
        // Scripts may import in ways that were not seen. The copy is UTF-8, however it was saved.
        let others = sources.iter().filter(|_| language.linking == Linking::Imports);
        for source in candidate.files.iter().copied().chain(others) {
            scratch.put(&place(source), source.text.as_bytes())?;
        }
        scratch.put(Path::new(".built/package.json"), b"{}")?;
        match scratch.build(expand(build, candidate)) {
            Err(failure @ SubmissionError::NoBuild(..)) => {
                return Err(try_tools(language, build).err().unwrap_or(failure));
            }
            outcome => outcome?,
        }
        Ok(self.built(scratch, expand(run, candidate), Some(candidate)))
    }

    fn built(
        &self,
        scratch: Scratch,
        command: Vec<OsString>,
        candidate: Option<&Candidate>,
    ) -> Built {
        let is_unchecked = candidate.is_some_and(|it| it.language.is_unchecked());
        let solver = Solver {
            program: scratch.program(command),
            timeout: self.timeout,
            memory_mib: Some(RUN_MIB),
            is_unchecked,
            is_done_at: None,
        };
        Built { solver, entry: candidate.map(|it| it.files[0].path.clone()), _scratch: scratch }
    }
}

/// Builds an empty program, to tell a fault of the machine from one of the student.
fn try_tools(language: &'static Language, build: &str) -> Result<(), SubmissionError> {
    let scratch = Scratch::new()?;
    let path = Path::new("Sample").with_extension(language.extensions[0]);
    scratch.put(&path, language.sample.as_bytes())?;
    let sample = sources::read([(path.clone(), scratch.path().join(path))])?;
    match scratch.build(expand(build, &Candidate { language, files: sample.iter().collect() })) {
        Err(SubmissionError::NoBuild(_, lines)) => {
            Err(SubmissionError::BrokenTool(language.name, lines))
        }
        outcome => outcome,
    }
}

/// Where a file goes in the copy. Java wants a public class in a file of its name, which a
/// download may have changed. A name that starts with `-` or `@` must not pass for an option.
fn place(source: &Source) -> PathBuf {
    let extension = files::extension(&source.path);
    let path = Path::new(".").join(&source.path);
    match &source.outline.public {
        Some(class) if extension == "java" => path.with_file_name(class).with_extension(extension),
        _ if source.path.extension().is_some_and(|it| it == "H") => path,
        _ => path.with_extension(extension),
    }
}

/// A recipe's command for `candidate`.
fn expand(line: &str, Candidate { language, files }: &Candidate) -> Vec<OsString> {
    let is_included = |source: &Source| {
        let name = format!("{}\"", source.path.file_name().unwrap_or_default().display());
        files.iter().any(|other| {
            other.text.lines().any(|line| line.contains("#include") && line.contains(&name))
        })
    };
    let is_header = |source: &Source| language.has_header(&source.path);
    let mut command = Vec::new();
    for word in line.split(' ') {
        match word {
            "{sources}" => command.extend(
                files
                    .iter()
                    .filter(|it| !is_header(it) && !is_included(it))
                    .map(|it| place(it).into()),
            ),
            "{includes}" => {
                let folders: BTreeSet<PathBuf> = files
                    .iter()
                    .filter(|it| is_header(it))
                    .filter_map(|it| Some(place(it).parent()?.into()))
                    .collect();
                command.extend(folders.into_iter().flat_map(|folder| ["-I".into(), folder.into()]));
            }
            "{entry}" => command.push(place(files[0]).into()),
            ".built/{script}" => {
                command.push(Path::new(".built").join(files[0].path.with_extension("js")).into())
            }
            "{class}" => {
                let names =
                    files[0].package.iter().chain(&files[0].outline.main).map(String::as_str);
                command.push(names.collect::<Vec<_>>().join(".").into());
            }
            word => command.push(word.into()),
        }
    }
    command
}

/// Copies `files` into `scratch`. If there is a build to come, what an earlier one made is left
/// out.
fn copy(files: &Files, scratch: &Scratch, will_build: bool) -> Result<(), SubmissionError> {
    const BINARIES: [&[u8]; 4] = [b"\x7fELF", b"MZ\x90", b"\xca\xfe\xba\xbe", b"\xcf\xfa\xed\xfe"];
    // An archive often wraps everything in one folder.
    let has_all = |folder: &&Path| files.iter().all(|(path, _)| path.starts_with(folder));
    let wrapper = files
        .first()
        .and_then(|(path, _)| path.ancestors().skip(1).find(has_all))
        .ok_or(SubmissionError::NoSolver { is_race: false })?;
    let mut size = 0;
    for (path, place) in files {
        let mut start = Vec::new();
        fs::File::open(place)
            .and_then(|it| it.take(4).read_to_end(&mut start))
            .map_err(FileError::of(place))?;
        if !(will_build && BINARIES.iter().any(|magic| start.starts_with(magic))) {
            let path = path.strip_prefix(wrapper).unwrap_or(path);
            size += place.metadata().map_err(RunError::from)?.len();
            if size > COPY_MIB << 20 {
                return Err(SubmissionError::OverMib(COPY_MIB));
            }
            scratch.put(path, b"")?;
            fs::copy(place, scratch.path().join(path)).map_err(FileError::of(place))?;
        }
    }
    Ok(())
}
