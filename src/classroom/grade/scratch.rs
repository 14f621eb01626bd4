//! A temporary folder in which students' code is unpacked, built and run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::SubmissionError;
use crate::files::FileError;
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
    pub fn new() -> Result<Self, SubmissionError> {
        let _hold = interrupt::Hold::new()?;
        let folder = TempDir::with_prefix("tabuleiro-").map_err(FileError::of(&env::temp_dir()));
        Ok(Self { folder: folder.map_err(SubmissionError::NoTemporaryFolder)?, _hold })
    }

    /// Fails if the folder's disk is mounted so that no program that is built there can run.
    pub fn require_programs_to_run(&self) -> Result<(), SubmissionError> {
        #[cfg(target_os = "linux")]
        if rustix::fs::statvfs(self.path())
            .is_ok_and(|disk| disk.f_flag.contains(rustix::fs::StatVfsMountFlags::NOEXEC))
        {
            let cause = crate::classroom::messages::submissions::no_exec();
            let error = FileError::new(&env::temp_dir(), cause);
            return Err(SubmissionError::NoTemporaryFolder(error));
        }
        Ok(())
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// An empty folder within the scratch folder.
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
            ..Program::default()
        }
    }
}

impl Drop for Scratch {
    /// A program may have taken away our right to enter a folder, or to empty it.
    fn drop(&mut self) {
        while fs::remove_dir_all(self.path()).is_err() && unlock_folders(self.path()) {}
    }
}

/// Tells whether any folder that can be reached was locked. Those within it are reached next time.
pub(super) fn unlock_folders(top: &Path) -> bool {
    let folders = WalkDir::new(top).into_iter().flatten().filter(|it| it.file_type().is_dir());
    folders.filter(|folder| unlock(folder.path()).unwrap_or(false)).count() > 0
}

#[cfg(unix)]
fn unlock(folder: &Path) -> io::Result<bool> {
    use std::os::unix::fs::PermissionsExt;
    const ALL_FOR_THE_OWNER: u32 = 0o700;
    if folder.metadata()?.permissions().mode() & ALL_FOR_THE_OWNER == ALL_FOR_THE_OWNER {
        return Ok(false);
    }
    fs::set_permissions(folder, fs::Permissions::from_mode(ALL_FOR_THE_OWNER))?;
    Ok(true)
}

/// Windows removes a folder whatever its attributes say.
#[cfg(not(unix))]
fn unlock(_: &Path) -> io::Result<bool> {
    Ok(false)
}
