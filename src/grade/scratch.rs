//! A temporary folder in which students' code is built and run.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::SubmissionError;
use crate::files::FileError;
use crate::interrupt;
use crate::process::{Ending, Limits, Program};
use crate::text::{clip, decode_console};
use crate::transcript::printed_lines;

const BUILD_TIME: Duration = Duration::from_secs(120);
const BUILD_MIB: u64 = 2048;
const COMPILER_LINES: usize = 12;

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
    pub fn new() -> std::io::Result<Self> {
        let _hold = interrupt::Hold::new()?;
        Ok(Self { folder: TempDir::with_prefix("tabuleiro-")?, _hold })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    pub fn put(&self, path: &Path, bytes: &[u8]) -> Result<(), FileError> {
        let place = self.path().join(path);
        let made = fs::create_dir_all(place.parent().unwrap_or(self.path()));
        made.and_then(|()| fs::write(place, bytes)).map_err(FileError::of(path))
    }

    /// `command`, set to run in here.
    pub fn program(&self, command: Vec<OsString>) -> Program {
        let passed =
            PASSED_ON.iter().filter_map(|&name| Some((name.into(), std::env::var_os(name)?)));
        let own = ["HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"]
            .map(|name| (name.into(), self.path().into()));
        let rustup =
            std::env::home_dir().map(|home| ("RUSTUP_HOME".into(), home.join(".rustup").into()));
        let environment = rustup
            .into_iter()
            .chain(passed)
            .chain(own)
            .chain([("LC_ALL".into(), "C.UTF-8".into())]);
        Program {
            command,
            folder: Some(self.path().into()),
            environment: Some(environment.collect()),
        }
    }

    pub fn build(&self, command: Vec<OsString>) -> Result<(), SubmissionError> {
        let limits = Limits {
            silence: BUILD_TIME,
            echoes: 0,
            total_time: BUILD_TIME,
            output_bytes: 8 << 20,
            memory_mib: Some(BUILD_MIB),
            is_done_at: None,
        };
        let output = self.program(command).run(b"", limits)?;
        if matches!(output.ending, Ending::Exited(status) if status.success()) {
            return Ok(());
        }
        let said = decode_console(&[output.stderr, output.stdout].concat())
            .replace(&*self.path().to_string_lossy(), ".");
        let lines = printed_lines(&said, false).take(COMPILER_LINES).map(|line| clip(line, 300));
        Err(SubmissionError::NoBuild(output.ending, lines.collect()))
    }
}
