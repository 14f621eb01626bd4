//! Keeps each unfinished game in a save of its own, for `resume`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::lock::Lock;
use crate::files::{self, FileError};
use crate::play::Record;
use crate::shell::save;

pub struct Autosave {
    /// Where the games are kept. `None` if the user has no home folder.
    folder: Option<PathBuf>,
    /// The slot of the game in progress, once that game has a move.
    slot: Option<Slot>,
    /// If the game in progress is a test's, how many of its steps the test took. Such a game is
    /// kept only once the user has moved in it.
    steps_of_a_test: Option<usize>,
    /// As it was at the last [`Self::mark`].
    mark: Mark,
}

#[derive(Default)]
struct Mark {
    steps_of_a_test: Option<usize>,
    /// The file that the game had then, and each file that has been made since.
    files: Vec<PathBuf>,
}

/// One game's file, and the right to write it.
pub struct Slot {
    path: PathBuf,
    /// What the file holds.
    text: String,
    _lock: Lock,
}

/// A game that no shell is playing.
pub struct Unfinished {
    /// When it was last played.
    pub time: SystemTime,
    pub game: Result<Resumable, FileError>,
}

pub struct Resumable {
    pub slot: Slot,
    pub record: Record,
}

impl Autosave {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, slot: None, steps_of_a_test: None, mark: Mark::default() }
    }

    /// Leaves the present game's file as it is. The next move starts another.
    pub fn new_game(&mut self) {
        self.steps_of_a_test = None;
        // The game that was left last is the one to resume, however old its last move is.
        if let Some(slot) = self.slot.take()
            && let Ok(file) = File::options().append(true).open(&slot.path)
        {
            file.set_modified(SystemTime::now()).ok();
        }
    }

    /// Like [`Self::new_game`], for the game of a test.
    pub fn new_test_game(&mut self, record: &Record) {
        self.new_game();
        self.steps_of_a_test = Some(record.play_steps().len());
    }

    /// Whether the game in progress is in a file, just as `record` has it.
    pub fn has_kept(&self, record: &Record) -> bool {
        self.slot.as_ref().is_some_and(|slot| slot.text == save::text(record))
    }

    /// Takes note of how things stand, for [`Self::go_back_to_mark`].
    pub fn mark(&mut self) {
        let files = self.slot.iter().map(|slot| slot.path.clone()).collect();
        self.mark = Mark { steps_of_a_test: self.steps_of_a_test, files };
    }

    /// Keeps `record`, the game from the time of the mark, in the place of all that was kept since.
    pub fn go_back_to_mark(&mut self, record: Option<&Record>) -> Result<(), FileError> {
        let Mark { steps_of_a_test, files } = std::mem::take(&mut self.mark);
        self.slot = None;
        self.steps_of_a_test = steps_of_a_test;
        record.map_or(Ok(()), |record| self.keep(record))?;
        for file in files {
            // The file of a game that was won is gone already.
            fs::remove_file(file).ok();
        }
        Ok(())
    }

    pub fn take_over(&mut self, slot: Slot) {
        self.new_game();
        self.slot = Some(slot);
    }

    /// Writes the game in progress or, if it is over or has no move, removes its file.
    pub fn keep(&mut self, record: &Record) -> Result<(), FileError> {
        let Some(folder) = &self.folder else { return Ok(()) };
        if let Some(steps) = self.steps_of_a_test.take()
            && record.play_steps().len() <= steps
        {
            self.steps_of_a_test = Some(record.play_steps().len());
            return Ok(());
        }
        if !is_worth_resuming(record) {
            let Some(slot) = self.slot.take() else { return Ok(()) };
            return fs::remove_file(&slot.path).map_err(FileError::of(&slot.path));
        }
        let slot = match &mut self.slot {
            Some(slot) => slot,
            empty => {
                let slot = Slot::create(folder).map_err(FileError::of(folder))?;
                self.mark.files.push(slot.path.clone());
                empty.insert(slot)
            }
        };
        let text = save::text(record);
        if text != slot.text {
            files::write(&slot.path, text.as_bytes())?;
            slot.text = text;
        }
        Ok(())
    }

    /// The unfinished games that no shell is playing, the latest first. Damaged ones are among
    /// them.
    pub fn unfinished(&self) -> impl Iterator<Item = Unfinished> + use<> {
        let mut saves = self.folder.as_deref().map(saves_in).unwrap_or_default();
        saves.sort();
        saves.into_iter().rev().filter_map(|(time, path)| {
            let game = open(&path).transpose()?;
            Some(Unfinished { time, game })
        })
    }
}

/// Each save in `folder`, after the time at which it was written.
fn saves_in(folder: &Path) -> Vec<(SystemTime, PathBuf)> {
    let Ok(entries) = folder.read_dir() else { return Vec::new() };
    let mut saves = Vec::new();
    for entry in entries.flatten().filter(|entry| files::extension(&entry.path()) == "save") {
        let time = entry.metadata().and_then(|metadata| metadata.modified());
        saves.push((time.unwrap_or(SystemTime::UNIX_EPOCH), entry.path()));
    }
    saves
}

/// The game at `path`, unless another shell is playing it or there is nothing left to play.
fn open(path: &Path) -> Result<Option<Resumable>, FileError> {
    let slot = match Slot::lock(path) {
        Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Ok(None),
        slot => slot.map_err(FileError::of(path))?,
    };
    let record = save::read(path)?;
    Ok(if is_worth_resuming(&record) { Some(Resumable { slot, record }) } else { None })
}

fn is_worth_resuming(record: &Record) -> bool {
    record.has_move() && !record.game().is_over()
}

impl Slot {
    fn create(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        Self::lock(&folder.join(format!("{now}-{}.save", std::process::id())))
    }

    /// The lock is a file of its own, because each write replaces the save with a new file.
    fn lock(path: &Path) -> io::Result<Self> {
        let lock = Lock::acquire(&path.with_extension("lock"))?;
        Ok(Self { path: path.into(), text: String::new(), _lock: lock })
    }
}
