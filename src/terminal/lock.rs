//! A lock that keeps two shells from playing one game. The system drops it when a shell dies.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// A locked file, which is removed when this is dropped.
pub struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    /// Fails with [`io::ErrorKind::WouldBlock`] if somebody else holds it.
    pub fn acquire(path: &Path) -> io::Result<Self> {
        let file = File::create(path)?;
        // Any other error is from a file system without locks, which still gets its games kept.
        if let Err(busy @ TryLockError::WouldBlock) = file.try_lock() {
            return Err(busy.into());
        }
        Ok(Self { path: path.into(), _file: file })
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}
