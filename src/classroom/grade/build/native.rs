//! C and C++. The entry point is linked alone, and then with a library of the files around it, from
//! which the linker takes only what it lacks.

use std::path::{Path, PathBuf};

use super::tool::{BuildError, CommandLine, argument, excerpt, joint_refusal};
use super::{Build, Executable};
use crate::classroom::grade::cause::cause;
use crate::classroom::grade::contents::{distance, folder_of};
use crate::classroom::grade::language::{Language, is_header};
use crate::classroom::grade::sources::has_main;
use crate::text::clip;

/// How a language is compiled.
struct Dialect {
    /// Each is tried in turn, since none takes all that another does. The course uses the first.
    standards: &'static [&'static str],
    /// The standard headers that another compiler may bring in unasked. They are the last resort.
    headers: &'static str,
}

const C: Dialect = Dialect {
    standards: &["-std=gnu17", "-std=gnu2x"],
    headers: "ctype.h limits.h stdbool.h stddef.h stdint.h stdio.h stdlib.h string.h",
};

const CPP: Dialect = Dialect {
    standards: &["-std=gnu++17", "-std=gnu++20", "-std=gnu++2b"],
    headers: "algorithm array cassert climits cmath cstdint cstdlib cstring ctime deque functional \
        iomanip iterator limits list locale map memory numeric optional set sstream stdexcept string \
        tuple unordered_map utility vector",
};

/// The warnings that `tko` asks for in C++, and takes as errors.
const WARNINGS: [&str; 3] = ["-Wall", "-Wextra", "-Wno-deprecated"];

const MOST_OTHER_FILES: usize = 60;

pub fn build(build: &Build) -> Result<Executable, BuildError> {
    let mut compiler = Compiler::new(build)?;
    build.workspace.scratch.require_programs_to_run()?;
    let program = compiler.folder.join("solver.exe");
    let library = compiler.folder.join("others.a");
    let link = CommandLine::new(&compiler.path)
        .with(compiler.compile(build.entry, 0)?)
        .with("-o")
        .with(&program);

    let others = other_files(build);

    // A file that does not compile is left out. It matters only if the program does not link.
    let mut outcome = link.clone().with("-lm").run(build.workspace);
    let mut first_left_out = None;
    let mut count = 0;
    for equally_likely in others.chunk_by(|one, next| one.rank == next.rank) {
        if !matches!(outcome, Err(BuildError::Refused(_))) {
            break;
        }
        let mut archive =
            CommandLine::new(build.tool(&["ar", "llvm-ar"])?.path).with("rcs").with(&library);
        for other in equally_likely {
            count += 1;
            match compiler.compile(other.path, count) {
                Ok(object) => archive = archive.with(object),
                Err(BuildError::Refused(output)) => {
                    first_left_out = first_left_out.or(Some(output))
                }
                Err(error) => return Err(error),
            }
        }
        outcome = archive
            .run(build.workspace)
            .and_then(|()| link.clone().with(&library).with("-lm").run(build.workspace));
    }
    match (outcome, first_left_out) {
        (Ok(()), _) => Ok(Executable {
            warning: compiler.warning,
            ..build.executable(&[CommandLine::new(program)])
        }),
        (Err(BuildError::Refused(of_linker)), Some(left_out)) => {
            Err(joint_refusal(&left_out, &of_linker))
        }
        (Err(error), _) => Err(error),
    }
}

/// A file besides the entry point, which the program may need.
struct OtherFile<'a> {
    path: &'a Path,
    rank: Rank,
}

/// The lower a file ranks, the likelier it is to be needed. The other programs of a repository,
/// which have a `main` of their own, come last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    has_main: bool,
    distance: usize,
}

/// The other files in the entry point's language, the likeliest first.
fn other_files<'a>(build: &'a Build) -> Vec<OtherFile<'a>> {
    let mut others = Vec::new();
    for path in build.nearest(|path| Language::of(path) == Some(build.language)) {
        let has_main = has_main(&build.workspace.text(path));
        let rank = Rank { has_main, distance: distance(path, build.entry) };
        others.push(OtherFile { path, rank });
    }
    others.sort_by_key(|other| other.rank);
    others.truncate(MOST_OTHER_FILES);
    others
}

struct Compiler<'a> {
    build: &'a Build<'a>,
    path: PathBuf,
    dialect: Dialect,
    /// The flags that let it find the submission's headers.
    includes: Vec<PathBuf>,
    /// The folder for the compiler's output.
    folder: PathBuf,
    /// The first warning, in a program that is in C++.
    warning: Option<String>,
}

impl<'a> Compiler<'a> {
    fn new(build: &'a Build) -> Result<Self, BuildError> {
        let path = build.compiler()?.path;
        let dialect = if build.language == Language::C { C } else { CPP };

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
        Ok(Self { build, path, dialect, includes, folder, warning: None })
    }

    /// Gives the object file, which has this `number` for its name.
    fn compile(&mut self, source: &Path, number: usize) -> Result<PathBuf, BuildError> {
        let object = self.folder.join(format!("{number}.o"));
        let mut refusals = Vec::new();
        for standard in self.dialect.standards {
            match self.run(&[standard], source, &object) {
                Ok(output) => {
                    self.note(output.lines().find(|it| it.contains("warning: ")).map(String::from));
                    return Ok(object);
                }
                Err(BuildError::Refused(output)) => refusals.push((standard, output)),
                Err(error) => return Err(error),
            }
        }

        // The standard that the author used finds the fewest errors.
        refusals.sort_by_key(|(_, output)| output.matches("error").count());
        let (standard, output) = refusals.swap_remove(0);
        let mut flags = vec![*standard];
        flags.extend(
            self.dialect.headers.split_whitespace().flat_map(|header| ["-include", header]),
        );
        match self.run(&flags, source, &object) {
            Ok(_) => self.note(cause(&excerpt(&output))),
            Err(BuildError::Refused(_)) => return Err(BuildError::Refused(output)),
            Err(error) => return Err(error),
        }
        Ok(object)
    }

    fn run(&self, flags: &[&str], source: &Path, object: &Path) -> Result<String, BuildError> {
        let command = CommandLine::new(&self.path).with_all(flags).with_all(WARNINGS);
        let command = command.with_all(&self.includes).with("-c").with(argument(source));
        command.with("-o").with(object).output(self.build.workspace)
    }

    fn note(&mut self, warning: Option<String>) {
        if self.build.language == Language::Cpp && self.warning.is_none() {
            self.warning = warning.map(|line| clip(line.trim_start_matches("./"), 300));
        }
    }
}
