//! Keeps each unfinished game in a save of its own, for `resume`.
//!
//! A shell holds a lock for the game that it is playing, so no other shell takes that game or
//! writes over it. The system drops the lock when a shell dies.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::shell::{Record, save};
use crate::text::file;

pub struct Autosave {
    folder: Option<PathBuf>,
    slot: Option<Slot>,
}

/// One game's file, and the right to write it.
struct Slot {
    path: PathBuf,
    /// What the file holds.
    text: String,
    _lock: File,
}

impl Autosave {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, slot: None }
    }

    /// Leaves the present game's file as it is. The next move starts another.
    pub fn new_game(&mut self) {
        // The game that was left last is the one to resume, however old its last move is.
        if let Some(slot) = self.slot.take() {
            File::options()
                .append(true)
                .open(&slot.path)
                .and_then(|file| file.set_modified(SystemTime::now()))
                .ok();
        }
    }

    pub fn keep(&mut self, record: &Record) -> Result<(), file::Error> {
        let Some(folder) = &self.folder else { return Ok(()) };
        if !worth_resuming(record) {
            let Some(slot) = self.slot.take() else { return Ok(()) };
            return fs::remove_file(&slot.path)
                .map_err(|error| file::Error::new(&slot.path, error));
        }
        let slot = match &mut self.slot {
            Some(slot) => slot,
            empty => {
                empty.insert(Slot::create(folder).map_err(|error| file::Error::new(folder, error))?)
            }
        };
        let text = save::text(record);
        if text != slot.text {
            file::write(&slot.path, text.as_bytes())?;
            slot.text = text;
        }
        Ok(())
    }

    pub fn has_unfinished(&self) -> bool {
        self.latest().is_some()
    }

    /// Takes over the latest unfinished game that no shell is playing, this one included.
    pub fn resume(&mut self) -> Option<Record> {
        let (slot, record) = self.latest()?;
        self.new_game();
        self.slot = Some(slot);
        Some(record)
    }

    fn latest(&self) -> Option<(Slot, Record)> {
        let paths = self.folder.as_ref()?.read_dir().ok()?.flatten().map(|entry| entry.path());
        let saves =
            paths.filter(|path| path.extension().is_some_and(|extension| extension == "save"));
        let mut saves: Vec<_> =
            saves.filter_map(|path| Some((path.metadata().ok()?.modified().ok()?, path))).collect();
        saves.sort();
        saves.into_iter().rev().find_map(|(_, path)| {
            let slot = Slot::lock(path).ok()?;
            let record = save::read(&slot.path).ok().filter(worth_resuming)?;
            Some((slot, record))
        })
    }
}

fn worth_resuming(record: &Record) -> bool {
    record.has_move() && !record.game().is_over()
}

impl Slot {
    fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        Self::lock(folder.join(format!("{now}-{}.save", std::process::id())))
    }

    /// The lock is a file of its own, because each write replaces the save with a new file.
    fn lock(path: PathBuf) -> io::Result<Self> {
        let lock = File::create(path.with_extension("lock"))?;
        match lock.try_lock() {
            Err(busy @ TryLockError::WouldBlock) => Err(busy.into()),
            // A file system without locks still gets its games kept.
            _ => Ok(Self { path, text: String::new(), _lock: lock }),
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        fs::remove_file(self.path.with_extension("lock")).ok();
    }
}
