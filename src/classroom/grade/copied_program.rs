//! A command that runs in the copy of a submission: with a home of its own, and perhaps confined.

use std::ffi::{OsStr, OsString};
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::process::Command;
use std::{env, io};

use crate::classroom::sandbox::Sandbox;
use crate::process::program::path_of;
use crate::process::{Limits, Program};

/// What toolchains need from the teacher's environment. A program gets nothing else of it.
const PASSED_ON: &[&str] = &[
    "PATH",
    "PATHEXT",
    "SystemRoot",
    "ComSpec",
    "LOCALAPPDATA",
    "JAVA_HOME",
    "KOTLIN_HOME",
    "CONDA_PREFIX",
    "NODE_PATH",
    "GOROOT",
    "DOTNET_ROOT",
    "SDKROOT",
    "DEVELOPER_DIR",
    "PYENV_ROOT",
    "PYENV_VERSION",
    "ASDF_DIR",
    "ASDF_DATA_DIR",
    "RUSTUP_HOME",
    "RUSTUP_TOOLCHAIN",
];

#[derive(Clone, Debug)]
pub struct CopiedProgram {
    /// The program's name, and its arguments.
    pub words: Vec<OsString>,
    /// The folder that the program runs in.
    pub folder: PathBuf,
    /// The temporary folder in whose subfolders it was copied and built. That is its home too.
    pub scratch: PathBuf,
    /// A folder that goes before those of the teacher's `PATH`.
    pub first_on_path: Option<PathBuf>,
    pub sandbox: Option<Sandbox>,
}

impl Program for CopiedProgram {
    fn name(&self) -> &OsStr {
        &self.words[0]
    }

    fn command(&self) -> io::Result<Command> {
        let mut words = self.sandbox.as_ref().map(Sandbox::prefix).unwrap_or_default();
        words.push(path_of(self.name(), &self.folder).into());
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).args(&self.words[1..]).current_dir(&self.folder);
        command.env_clear().envs(self.environment());
        Ok(command)
    }

    fn limits(&self, usual: Limits) -> Limits {
        self.sandbox.as_ref().map_or(usual, |sandbox| sandbox.limits(usual))
    }

    #[cfg(target_os = "linux")]
    fn prepare_thread(&self) -> io::Result<()> {
        self.sandbox.as_ref().map_or(Ok(()), |sandbox| sandbox.confine_this_thread(&self.scratch))
    }

    /// Gives each path as the author knows it, and not as it is in our copy.
    fn for_its_author(&self, said: &str) -> String {
        let scratch = self.scratch.join("").to_string_lossy().into_owned();
        let mut pieces = said.split(&scratch);
        let mut own = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            own.truncate(own.strip_suffix("file://").map_or(own.len(), str::len));
            let after_subfolder =
                piece.trim_start_matches(|c: char| c.is_alphanumeric() || c == '-');
            let within = after_subfolder.trim_start_matches(MAIN_SEPARATOR);
            own += within.strip_prefix(&format!(".{MAIN_SEPARATOR}")).unwrap_or(within);
        }
        own
    }
}

impl CopiedProgram {
    /// A later entry takes the place of an earlier one.
    fn environment(&self) -> Vec<(&'static str, OsString)> {
        let mut environment = vec![("LC_ALL", "C.UTF-8".into())];
        // Rust's tools would look for themselves in the new home.
        if let Some(home) = env::home_dir() {
            environment.push(("RUSTUP_HOME", home.join(".rustup").into()));
        }
        for &name in PASSED_ON {
            environment.extend(env::var_os(name).map(|value| (name, value)));
        }
        for name in ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"] {
            environment.push((name, self.scratch.clone().into()));
        }
        if let Some(first) = &self.first_on_path {
            let usual = env::var_os("PATH").unwrap_or_default();
            let path = env::join_paths([first.clone()].into_iter().chain(env::split_paths(&usual)));
            environment.push(("PATH", path.unwrap_or(usual)));
        }
        environment
    }
}
