//! A lock that keeps two shells from playing one game. The system drops it when a shell dies.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

/// A locked file, which is removed when this is dropped.
pub struct Lock {
    path: PathBuf,
    _file: Handle,
}

impl Lock {
    /// Fails with [`io::ErrorKind::WouldBlock`] if somebody else holds it.
    pub fn acquire(path: &Path) -> io::Result<Self> {
        loop {
            let file = File::create(path)?;
            // Any other error is from a file system without locks, which still gets its games kept.
            if let Err(busy @ TryLockError::WouldBlock) = file.try_lock() {
                return Err(busy.into());
            }
            // The last holder may have removed the file between our opening it and locking it. A
            // lock on that file would keep nobody out, so we try again with a new one.
            let locked = Handle::from_file(file)?;
            match Handle::from_path(path) {
                Ok(present) if present == locked => {
                    return Ok(Self { path: path.into(), _file: locked });
                }
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
    }
}

impl Drop for Lock {
    /// The file is removed first and unlocked after, so whoever locks it next sees that it is gone.
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}
