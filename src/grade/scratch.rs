//! A temporary folder in which students' code is unpacked, built and run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, io};

use tempfile::TempDir;

use crate::interrupt;
use crate::process::Program;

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

/// A folder that is removed even if we are asked to end.
pub struct Scratch {
    folder: TempDir,
    /// Dropped after the folder.
    _hold: interrupt::Hold,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let _hold = interrupt::Hold::new()?;
        Ok(Self { folder: TempDir::with_prefix("tabuleiro-")?, _hold })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// An empty folder within it.
    pub fn new_folder(&self) -> io::Result<PathBuf> {
        Ok(TempDir::with_prefix_in("made-", self.path())?.keep())
    }

    /// `command`, set to run in `folder` and to have its home in here.
    pub fn program(&self, command: Vec<OsString>, folder: &Path) -> Program {
        let mut environment: Vec<(OsString, OsString)> = vec![("LC_ALL".into(), "C.UTF-8".into())];
        // Rust's tools would look for themselves in the new home.
        if let Some(home) = env::home_dir() {
            environment.push(("RUSTUP_HOME".into(), home.join(".rustup").into()));
        }
        for &name in PASSED_ON {
            if let Some(value) = env::var_os(name) {
                environment.push((name.into(), value));
            }
        }
        for name in ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"] {
            environment.push((name.into(), self.path().into()));
        }
        Program {
            command,
            folder: Some(folder.into()),
            environment: Some(environment),
            scratch: Some(self.path().into()),
        }
    }
}
