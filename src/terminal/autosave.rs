//! Keeps each unfinished game in a save of its own, for `resume`.
//!
//! A shell holds a lock for the game that it is playing, so no other shell takes that game or
//! writes over it. The system drops the lock when a shell dies.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::play::Record;
use crate::shell::save;
use crate::text::file;

pub struct Autosave {
    folder: Option<PathBuf>,
    slot: Option<Slot>,
}

/// One game's file, and the right to write it.
pub struct Slot {
    path: PathBuf,
    /// What the file holds.
    text: String,
    _lock: File,
}

/// A game that no shell is playing.
pub struct Unfinished {
    pub time: SystemTime,
    pub game: Result<(Slot, Record), file::Error>,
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
            return fs::remove_file(&slot.path).map_err(file::Error::of(&slot.path));
        }
        let slot = match &mut self.slot {
            Some(slot) => slot,
            empty => empty.insert(Slot::create(folder).map_err(file::Error::of(folder))?),
        };
        let text = save::text(record);
        if text != slot.text {
            file::write(&slot.path, text.as_bytes())?;
            slot.text = text;
        }
        Ok(())
    }

    pub fn take_over(&mut self, slot: Slot) {
        self.new_game();
        self.slot = Some(slot);
    }

    /// The unfinished games that no shell is playing, the latest first. Damaged ones are among them.
    pub fn unfinished(&self) -> impl Iterator<Item = Unfinished> + use<> {
        let entries = self.folder.iter().flat_map(|folder| folder.read_dir()).flatten().flatten();
        let time = |entry: &fs::DirEntry| {
            entry.metadata().and_then(|it| it.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
        };
        let mut saves: Vec<_> = entries.map(|entry| (time(&entry), entry.path())).collect();
        saves.retain(|(_, path)| file::extension(path) == "save");
        saves.sort();
        saves.into_iter().rev().filter_map(|(time, path)| {
            let game = match Slot::lock(path.clone()) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return None,
                slot => slot
                    .map_err(file::Error::of(&path))
                    .and_then(|slot| Ok((slot, save::read(&path)?))),
            };
            let is_listed = !game.as_ref().is_ok_and(|(_, record)| !worth_resuming(record));
            is_listed.then_some(Unfinished { time, game })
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
