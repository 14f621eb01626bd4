//! The programs of this machine that build and run each language.

use std::path::{Path, PathBuf};
use std::process::Command;

use super::language::Language;
use crate::process::Sandbox;
use crate::text::clip;

/// On Windows, `python3` may be only a link to the store.
const PYTHONS: &[&str] = if cfg!(windows) { &["py", "python"] } else { &["python3", "python"] };

/// The other tools that some languages need.
const HELPERS: [&str; 4] = ["ar", "llvm-ar", "java", "node"];

impl Language {
    /// The tools that can take its source. The first that this machine has is used.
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
        let tools = if self == Self::TypeScript { Self::JavaScript } else { self }.compilers();
        let flag = if matches!(self, Self::Java | Self::Kotlin) { "-version" } else { "--version" };
        let name = tools.iter().find(|tool| which::which(tool).is_ok())?;
        let said = ask(&which::which(name).ok()?, &[flag])?;
        let mut words = said.split_whitespace();
        let version =
            words.find(|word| word.trim_start_matches('v').starts_with(char::is_numeric))?;
        Some(format!("{name} {}", clip(version.trim_end_matches(')'), 40)))
    }
}

/// A sandbox in which every language of this machine works, and nothing `private` can be read.
pub fn sandbox(private: &[PathBuf]) -> Sandbox {
    let names = Language::ALL.iter().flat_map(|language| language.compilers()).chain(&HELPERS);
    let mut tools: Vec<PathBuf> = names.flat_map(which::which).collect();
    if let Some(home) = std::env::var_os("JAVA_HOME") {
        tools.push(Path::new(&home).join("bin/java"));
    }
    tools.extend(base_python());
    Sandbox::new(&tools, private)
}

/// A virtual environment takes its library from another Python, to which it need have no link.
fn base_python() -> Option<PathBuf> {
    let python = PYTHONS.iter().find_map(|name| which::which(name).ok())?;
    let prefix = ask(&python, &["-I", "-c", "import sys; print(sys.base_prefix)"])?;
    Some(Path::new(prefix.lines().next()?).join("bin/python"))
}

/// What one of the teacher's own tools prints, on either stream.
fn ask(tool: &Path, arguments: &[&str]) -> Option<String> {
    let output = Command::new(tool).args(arguments).output().ok()?;
    Some(String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into())
}
