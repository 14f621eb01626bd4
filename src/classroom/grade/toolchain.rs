//! The programs of this machine that build and run each language.
//!
//! A version manager, such as pyenv or mise, puts a shim on the path, which picks a tool by the
//! home folder and the present folder. Students' code runs with neither of the user's. So each tool
//! that can tell where it really is gets asked once, in the user's own environment.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, PoisonError};

use serde_json::Value;

use super::language::Language;
use super::scratch::Scratch;
use crate::classroom::sandbox::Sandbox;
use crate::text::clip;

/// On Windows, `python3` may be only a link to the store.
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };

/// The other tools that some languages need.
const HELPERS: [&str; 3] = ["ar", "llvm-ar", "java"];

/// The interpreter, and then the one from which its virtual environment takes the library.
static PYTHON: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let question = "import sys; print(sys.executable); print(sys.base_prefix + '/bin/python')";
    let said = name_of_python().and_then(|name| ask(name, &["-I", "-X", "utf8", "-c", question]));
    said.unwrap_or_default().lines().take(2).map(PathBuf::from).collect()
});

static NODE: LazyLock<Option<PathBuf>> =
    LazyLock::new(|| Some(ask("node", &["-p", "process.execPath"])?.lines().next()?.into()));

/// The compiler of the JDK whose `java` also runs the programs.
static JAVAC: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let said = ask("javac", &["-J-XshowSettings:properties", "-J-version"])?;
    let home = said.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
    // The home of Java 8 is a folder within the JDK.
    Path::new(home).ancestors().take(2).find_map(|jdk| which::which(jdk.join("bin/javac")).ok())
});

/// One of this machine's programs.
#[derive(Clone)]
pub struct Tool {
    pub name: &'static str,
    pub path: PathBuf,
}

impl Tool {
    /// The first of `names` that this machine has.
    pub fn find(names: &[&'static str]) -> Option<Self> {
        names.iter().find_map(|&name| Some(Self { name, path: real_path(name)? }))
    }

    /// Such as `21.0.10`.
    pub fn version(&self) -> Option<String> {
        let flag = if matches!(self.name, "javac" | "kotlinc") { "-version" } else { "--version" };
        let said = ask(&self.path, &[flag])?;
        let mut words = said.split_whitespace();
        let version = words.find(|it| it.trim_start_matches('v').starts_with(char::is_numeric))?;
        Some(clip(version.trim_end_matches(')'), 40))
    }
}

/// The program that runs when the user types `name` here. Each tool is asked only once.
pub fn real_path(name: &str) -> Option<PathBuf> {
    static KNOWN: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());
    let on_path = which::which(name).ok()?;
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let real = known.entry(name.into()).or_insert_with(|| {
        let real = where_it_really_is(name, &on_path);
        real.and_then(|path| which::which(path).ok()).unwrap_or(on_path)
    });
    Some(real.clone())
}

fn where_it_really_is(name: &str, on_path: &Path) -> Option<PathBuf> {
    match name {
        "javac" => JAVAC.clone(),
        "java" => JAVAC.as_ref().map(|javac| javac.with_file_name(name)),
        "node" => NODE.clone(),
        "gcc" | "g++" | "clang" | "clang++" => look_behind_a_shim(on_path),
        "tsc" => script_that_node_runs(on_path),
        "esbuild" => program_of_esbuild(on_path),
        _ if name_of_python() == Some(name) => PYTHON.first().cloned(),
        _ => None,
    }
}

/// The first of Python's names that is on the path.
fn name_of_python() -> Option<&'static str> {
    PYTHONS.iter().copied().find(|name| which::which(name).is_ok())
}

/// Node runs a script of ours first, which names the `tool`'s own.
fn script_that_node_runs(tool: &Path) -> Option<PathBuf> {
    let scratch = Scratch::new().ok()?;
    let question = scratch.path().join("question.cjs");
    std::fs::write(&question, "console.log(process.argv[1]); process.exit();").ok()?;
    let option = format!("--require {}", Value::from(question.to_str()?));
    let said = said_by(Command::new(tool).arg("--version").env("NODE_OPTIONS", option))?;
    Some(said.lines().next()?.into())
}

/// Given its own program as an input, `esbuild` lists that by its real path.
#[cfg(target_os = "linux")]
fn program_of_esbuild(tool: &Path) -> Option<PathBuf> {
    let scratch = Scratch::new().ok()?;
    let [output, listing] = ["output.js", "listing.json"].map(|name| scratch.path().join(name));
    let flags =
        [format!("--outfile={}", output.to_str()?), format!("--metafile={}", listing.to_str()?)];
    ask(tool, &["/proc/self/exe", "--loader:=empty", &flags[0], &flags[1]])?;
    let listing: Value = serde_json::from_slice(&std::fs::read(listing).ok()?).ok()?;
    Path::new(listing["inputs"].as_object()?.keys().next()?).canonicalize().ok()
}

/// `esbuild` cannot tell where it is here. npm puts it beside Node, if it is the same one.
#[cfg(not(target_os = "linux"))]
fn program_of_esbuild(tool: &Path) -> Option<PathBuf> {
    let beside_node = NODE.as_ref()?.with_file_name("esbuild");
    let users_version = ask(tool, &["--version"])?;
    let version_beside_node = ask(&beside_node, &["--version"])?;
    if version_beside_node == users_version { Some(beside_node) } else { None }
}

/// Where a compiler of C really is, if `compiler` is a shim. A shim gives itself away by answering
/// differently in another home and folder. Any other wrapper, as on macOS, stays in use, since it
/// tells the compiler where the headers are.
fn look_behind_a_shim(compiler: &Path) -> Option<PathBuf> {
    let said = ask(compiler, &["-v"])?;
    let empty = Scratch::new().ok()?;
    let mut elsewhere = Command::new(compiler);
    elsewhere.arg("-v").env("HOME", empty.path()).current_dir(empty.path());
    if said_by(&mut elsewhere).as_ref() == Some(&said) {
        return None;
    }
    // Clang names its folder, and GCC its own path.
    said.lines().find_map(|line| match line.strip_prefix("InstalledDir: ") {
        Some(folder) => Some(Path::new(folder).join(compiler.file_name()?)),
        None => Some(line.strip_prefix("COLLECT_GCC=")?.into()),
    })
}

impl Language {
    /// The tools that can take the language's source. The first one on this machine is used.
    pub fn compilers(self) -> &'static [&'static str] {
        match self {
            Self::C => &["gcc", "clang"],
            Self::Cpp => &["g++", "clang++"],
            Self::Java => &["javac"],
            Self::Kotlin => &["kotlinc"],
            Self::Python => PYTHONS,
            Self::JavaScript => &["node"],
            Self::TypeScript => &["esbuild", "tsc"],
        }
    }

    /// The name and the version of the tool that decides how new a program may be.
    pub fn tool_with_version(self) -> Option<String> {
        let language = if self == Self::TypeScript { Self::JavaScript } else { self };
        let tool = Tool::find(language.compilers())?;
        Some(format!("{} {}", tool.name, tool.version()?))
    }
}

/// A sandbox in which every language of this machine works, and nothing `private` can be read.
pub fn sandbox(private: &[PathBuf]) -> Sandbox {
    let names = Language::ALL.iter().flat_map(|language| language.compilers()).chain(&HELPERS);
    let mut tools: Vec<PathBuf> = names.filter_map(|name| real_path(name)).collect();
    if let Some(home) = std::env::var_os("JAVA_HOME") {
        tools.push(Path::new(&home).join("bin/java"));
    }
    tools.extend(PYTHON.iter().cloned());
    Sandbox::new(&tools, private)
}

/// What one of the user's own tools prints, on either stream.
fn ask(tool: impl AsRef<Path>, arguments: &[&str]) -> Option<String> {
    said_by(Command::new(which::which(tool.as_ref()).ok()?).args(arguments))
}

fn said_by(command: &mut Command) -> Option<String> {
    let output = command.output().ok()?;
    Some(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
}
