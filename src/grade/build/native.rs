//! C and C++. The entry point is linked alone, and then with a library of the files around it, from
//! which the linker takes only what it lacks.

use std::path::{Path, PathBuf};

use super::tool::{BuildError, Words, argument};
use super::{Build, Executable};
use crate::grade::contents::{distance, folder_of};
use crate::grade::language::{Language, is_header};
use crate::grade::sources::has_main;
use crate::text::clip;

/// Each is tried in turn, since neither takes all that the other does. The course uses the first.
const C_STANDARDS: &[&str] = &["-std=gnu17", "-std=gnu2x"];
const CPP_STANDARDS: &[&str] = &["-std=gnu++17", "-std=gnu++20", "-std=gnu++2b"];

/// Those that `tko` asks for in C++, and takes as errors.
const WARNINGS: [&str; 3] = ["-Wall", "-Wextra", "-Wno-deprecated"];

const MOST_OTHER_FILES: usize = 60;

pub fn build(build: &Build) -> Result<Executable, BuildError> {
    let mut compiler = Compiler::new(build)?;
    let program = compiler.folder.join("solver.exe");
    let library = compiler.folder.join("others.a");
    let link =
        Words::new(compiler.name).with(compiler.compile(build.entry, 0)?).with("-o").with(&program);

    // The other programs of a repository are not worth compiling.
    let mut others = build.nearest(|path| Language::of(path) == Some(build.language));
    others.retain(|path| build.names(path) || !has_main(&build.workspace.text(path)));
    others.truncate(MOST_OTHER_FILES);

    let mut outcome = link.clone().with("-lm").run(build.workspace);
    let mut likely_cause = None;
    let mut count = 0;
    for equally_near in
        others.chunk_by(|one, next| distance(one, build.entry) == distance(next, build.entry))
    {
        if !matches!(outcome, Err(BuildError::Refused(_))) || likely_cause.is_some() {
            break;
        }
        let mut archive = Words::new(build.tool(&["ar", "llvm-ar"])?).with("rcs").with(&library);
        for path in equally_near {
            count += 1;
            match compiler.compile(path, count) {
                Ok(object) => archive = archive.with(object),
                Err(BuildError::Refused(output)) if build.names(path) => {
                    likely_cause = Some(output)
                }
                Err(BuildError::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        outcome = archive
            .run(build.workspace)
            .and_then(|()| link.clone().with(&library).with("-lm").run(build.workspace));
    }
    match outcome {
        Ok(()) => Ok(Executable {
            warning: compiler.warning,
            ..build.executable(&[Words(vec![program.into()])])
        }),
        Err(error) => Err(likely_cause.map_or(error, BuildError::Refused)),
    }
}

struct Compiler<'a> {
    build: &'a Build<'a>,
    name: &'static str,
    standards: &'static [&'static str],
    /// The flags that let it find the submission's headers.
    includes: Vec<PathBuf>,
    /// Where its output goes.
    folder: PathBuf,
    /// The first, in a program that is in C++.
    warning: Option<String>,
}

impl<'a> Compiler<'a> {
    fn new(build: &'a Build) -> Result<Self, BuildError> {
        let is_c = build.language == Language::C;
        let name = build.tool(if is_c { &["gcc", "clang"] } else { &["g++", "clang++"] })?;
        let standards = if is_c { C_STANDARDS } else { CPP_STANDARDS };

        let mut folders: Vec<&Path> = Vec::new();
        for header in build.nearest(is_header) {
            for folder in folder_of(header).ancestors() {
                if !folders.contains(&folder) && folders.len() < MOST_OTHER_FILES {
                    folders.push(folder);
                }
            }
        }
        // Unlike `-I`, this keeps a student's `time.h` from hiding the system's.
        let includes = folders
            .iter()
            .flat_map(|folder| ["-idirafter".into(), Path::new(".").join(folder)])
            .collect();
        let folder = build.workspace.scratch.new_folder()?;
        Ok(Self { build, name, standards, includes, folder, warning: None })
    }

    /// Gives the object file, which has this `number` for its name.
    fn compile(&mut self, source: &Path, number: usize) -> Result<PathBuf, BuildError> {
        let object = self.folder.join(format!("{number}.o"));
        let mut refusals = Vec::new();
        for standard in self.standards {
            let command =
                Words::new(self.name).with(standard).with_all(WARNINGS).with_all(&self.includes);
            match command
                .with("-c")
                .with(argument(source))
                .with("-o")
                .with(&object)
                .output(self.build.workspace)
            {
                Ok(output) => {
                    self.note_warning(&output);
                    return Ok(object);
                }
                Err(BuildError::Refused(output)) => refusals.push(output),
                Err(error) => return Err(error),
            }
        }
        // The standard that the author used finds the fewest errors.
        let fewest = refusals.into_iter().min_by_key(|output| output.matches("error").count());
        Err(BuildError::Refused(fewest.unwrap_or_default()))
    }

    fn note_warning(&mut self, output: &str) {
        if self.build.language == Language::Cpp && self.warning.is_none() {
            self.warning =
                output.lines().find(|it| it.contains("warning: ")).map(|it| clip(it, 300));
        }
    }
}
