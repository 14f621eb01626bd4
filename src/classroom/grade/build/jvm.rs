//! Java and Kotlin. The entry point is compiled alone and, while that leaves names unknown, with
//! more and more of the files around it. Those that do not compile are dropped.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{env, io};

use walkdir::WalkDir;
use zip::ZipArchive;

use super::tool::{BuildError, CommandLine, argument, joint_refusal};
use super::{Build, Executable};
use crate::classroom::grade::SubmissionError;
use crate::classroom::grade::contents::{distance, folder_of};
use crate::classroom::grade::language::Language;

/// Java's quickest start, and UTF-8 on every system.
const JAVA_FLAGS: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData \
    -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";

/// The same for the compiler. `stringConcat=inline` compiles a `+` of strings as Java 8 does, which
/// saves a fifth of each start of a program.
const JAVAC_FLAGS: &str = "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData \
    -J-Dfile.encoding=UTF-8 -J-Dstderr.encoding=UTF-8 -encoding UTF-8 -proc:none -nowarn \
    -Xmaxerrs 1000 -XDstringConcat=inline";

/// How the compilers say that a name is declared in no file that they were given.
const UNKNOWN_NAME: [&str; 3] = ["cannot find symbol", "does not exist", "nresolved reference"];
const WRONG_FILE_NAME: &str = "should be declared in a file named ";
const BAD_FILE_NAME: &str = "bad file name";

/// How far from the entry point the other files may lie, in each try.
const REACHES: [usize; 4] = [0, 2, 4, usize::MAX];
const MOST_OTHER_FILES: usize = 200;

pub fn build(build: &Build) -> Result<Vec<Executable>, BuildError> {
    let tool = build.compiler()?;
    let java = build.tool(&["java"])?;
    let start = CommandLine::new(tool.path).needing(&java);
    let folder = build.workspace.scratch.new_folder()?;
    let mut compiler = Compiler { build, start, folder, first_dropped: None };
    let entry = compiler.compile_with_enough_files()?;

    let mut class_path = compiler.classes();
    if build.language == Language::Kotlin {
        class_path = compiler.jar();
        unpack_own_classes(&class_path, &compiler.classes())?;
    }
    let mut executables = Vec::new();
    for class in main_classes(&compiler.classes(), &entry) {
        let java = CommandLine::new(&java.path).with_flags(JAVA_FLAGS).with_all(own_folders(build));
        executables.push(build.executable(&[java.with("-cp").with(&class_path).with(class)]));
    }
    if executables.is_empty() { Err(SubmissionError::NoMain.into()) } else { Ok(executables) }
}

/// Java pays no heed to `TMPDIR` or `HOME`, so these flags name the folders in their place.
fn own_folders(build: &Build) -> [OsString; 2] {
    ["-Djava.io.tmpdir=", "-Duser.home="].map(|start| {
        let mut flag = OsString::from(start);
        flag.push(build.workspace.scratch.path());
        flag
    })
}

struct Compiler<'a> {
    build: &'a Build<'a>,
    /// The start of each of the compiler's commands.
    start: CommandLine,
    /// The folder for the compiler's output.
    folder: PathBuf,
    /// The errors of the first file that was dropped.
    first_dropped: Option<String>,
}

impl Compiler<'_> {
    /// Gives the name under which the entry point was compiled.
    fn compile_with_enough_files(&mut self) -> Result<PathBuf, BuildError> {
        let build = self.build;
        let mut others = build.nearest(|path| Language::of(path) == Some(build.language));
        others.truncate(MOST_OTHER_FILES);
        let mut counts: Vec<usize> = vec![0];
        for reach in REACHES {
            counts.push(others.partition_point(|path| distance(path, build.entry) <= reach));
        }
        counts.dedup();

        let mut first_refusal = None;
        for count in counts {
            let files = [&[build.entry], &others[..count]].concat();
            let output = match self.compile_those_that_do(files.into_iter().map(argument).collect())
            {
                Err(BuildError::Refused(output)) => output,
                other => return other,
            };
            let lacks_a_name = UNKNOWN_NAME.iter().any(|sign| output.contains(sign));
            first_refusal.get_or_insert(output);
            if !lacks_a_name {
                break;
            }
        }
        let refusal = first_refusal.unwrap_or_default();
        Err(match &self.first_dropped {
            Some(errors) => joint_refusal(&refusal, errors),
            None => BuildError::Refused(refusal),
        })
    }

    /// Compiles `files`, again and again without those that have errors. The first must stay.
    fn compile_those_that_do(&mut self, mut files: Vec<PathBuf>) -> Result<PathBuf, BuildError> {
        loop {
            let output = match self.command(&files)?.run(self.build.workspace) {
                Ok(()) => return Ok(files.swap_remove(0)),
                Err(BuildError::Refused(output)) => output,
                Err(error) => return Err(error),
            };
            let mut next = Vec::new();
            for (index, file) in files.iter().enumerate() {
                match errors_of(file, &output) {
                    None => next.push(file.clone()),
                    Some(errors) => match self.renamed(file, errors)? {
                        Some(renamed) => next.push(renamed),
                        None if index == 0 => next.push(file.clone()),
                        None if self.first_dropped.is_none() => {
                            self.first_dropped = Some(errors.into());
                        }
                        None => {}
                    },
                }
            }
            if next == files {
                return Err(BuildError::Refused(output));
            }
            files = next;
        }
    }

    /// Java wants a file to have the name of its class, and a download may have changed that name,
    /// as in `Shell (1).java`. If that is the first of its `errors`, this gives a copy with a name
    /// that will do.
    fn renamed(&self, file: &Path, errors: &str) -> Result<Option<PathBuf>, BuildError> {
        let first = errors.lines().next().unwrap_or_default();
        let name = match first.split_once(WRONG_FILE_NAME) {
            Some((_, name)) => name.trim().to_owned(),
            // A compact source file gives its own name to its class, so any legal one will do.
            None if first.contains(BAD_FILE_NAME) => {
                let stem = file.file_stem().unwrap_or_default().to_string_lossy();
                format!("_{}.java", stem.replace(|c: char| !c.is_ascii_alphanumeric(), "_"))
            }
            None => return Ok(None),
        };
        // A file with two public classes is wrong under either name.
        if file.is_absolute() {
            return Ok(None);
        }
        let workspace = self.build.workspace;
        let copy = workspace.scratch.new_folder()?.join(name);
        fs::copy(workspace.root.join(file), &copy)?;
        Ok(Some(copy))
    }

    fn command(&self, files: &[PathBuf]) -> Result<CommandLine, BuildError> {
        if self.build.language == Language::Kotlin {
            return Ok(self
                .start
                .clone()
                .with_flags("-nowarn -include-runtime")
                .with_all(own_folders(self.build))
                .with("-d")
                .with(self.jar())
                .with_all(files));
        }
        // From the entry point alone, `javac` finds each class that is where its name says.
        let folders =
            self.build.entry.ancestors().skip(1).map(|folder| Path::new(".").join(folder));
        let source_path = if files.len() == 1 {
            env::join_paths(folders).unwrap_or_default()
        } else {
            self.classes().into()
        };
        fs::remove_dir_all(self.classes()).ok();
        fs::create_dir(self.classes())?;
        let command =
            self.start.clone().with_flags(JAVAC_FLAGS).with("-sourcepath").with(source_path);
        Ok(command.with("-cp").with(self.classes()).with("-d").with(self.classes()).with_all(files))
    }

    fn classes(&self) -> PathBuf {
        self.folder.join("classes")
    }

    fn jar(&self) -> PathBuf {
        self.folder.join("solver.jar")
    }
}

/// The `output` of a compiler, from its first error in `file` on.
fn errors_of<'a>(file: &Path, output: &'a str) -> Option<&'a str> {
    let name = format!("{}:", plain(&file.to_string_lossy()));
    let mut offset = 0;
    for line in output.split_inclusive('\n') {
        if line.contains("error") && plain(line).starts_with(&name) {
            return Some(&output[offset..]);
        }
        offset += line.len();
    }
    None
}

/// A text that starts with a path, as any of the tools may write that.
fn plain(text: &str) -> String {
    text.replace('\\', "/").trim_start_matches("./").into()
}

/// Kotlin puts a program's classes in one `jar` with its own library.
fn unpack_own_classes(jar: &Path, folder: &Path) -> io::Result<()> {
    let mut jar = ZipArchive::new(File::open(jar)?)?;
    for index in 0..jar.len() {
        let mut entry = jar.by_index(index)?;
        if let Some(path) =
            entry.enclosed_name().filter(|path| entry.is_file() && !path.starts_with("kotlin"))
        {
            let place = folder.join(path);
            fs::create_dir_all(folder_of(&place))?;
            io::copy(&mut entry, &mut File::create(place)?)?;
        }
    }
    Ok(())
}

/// The classes under `folder` that come from the file `entry` and have a `main`.
fn main_classes(folder: &Path, entry: &Path) -> Vec<String> {
    let source = entry.file_name().unwrap_or_default().to_string_lossy();
    let mut names = Vec::new();
    for file in WalkDir::new(folder).sort_by_file_name().into_iter().flatten() {
        let bytes = fs::read(file.path()).unwrap_or_default();
        if has_constant(&bytes, "main") && has_constant(&bytes, &source) {
            let path = file.path().strip_prefix(folder).unwrap_or(file.path()).with_extension("");
            names.push(path.to_string_lossy().replace(['/', '\\'], "."));
        }
    }
    names
}

/// A class file names its methods and its source in constants: a 1, two bytes of length, and the
/// text.
fn has_constant(class: &[u8], text: &str) -> bool {
    let constant = [&[1], &(text.len() as u16).to_be_bytes()[..], text.as_bytes()].concat();
    class.windows(constant.len()).any(|window| window == constant)
}
