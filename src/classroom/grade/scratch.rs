//! A temporary folder in which students' code is unpacked, built and run.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;
use walkdir::WalkDir;

use super::SubmissionError;
use crate::files::FileError;
use crate::interrupt;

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
