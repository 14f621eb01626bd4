//! Reads a script on a thread of its own, so that the shell can tell a pause from the end.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

use crate::text::Lines;

/// Lines that already stand in a pipe arrive within this time, even if their writer was blocked.
const PAUSE: Duration = Duration::from_millis(250);

pub struct Input {
    batches: Receiver<io::Result<String>>,
    /// All of a regular file stands there from the start, however slow its disk is.
    can_pause: bool,
}

pub enum Arrival {
    /// Whole lines, each ending in LF.
    Lines(String),
    Pause,
    End,
}

impl Input {
    /// Starts to read the file at `path`, where `-` is the standard input.
    pub fn open(path: &Path) -> io::Result<Self> {
        let source: Box<dyn Read + Send> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let (sender, receiver) = mpsc::sync_channel(1);
        std::thread::Builder::new().spawn(move || {
            if let Err(error) = send_lines(source, &sender) {
                sender.send(Err(error)).ok();
            }
        })?;
        Ok(Self { batches: receiver, can_pause: !path.is_file() })
    }

    pub fn next(&self) -> io::Result<Arrival> {
        match self.batches.recv_timeout(if self.can_pause { PAUSE } else { Duration::MAX }) {
            Ok(lines) => lines.map(Arrival::Lines),
            Err(RecvTimeoutError::Timeout) => Ok(Arrival::Pause),
            Err(RecvTimeoutError::Disconnected) => Ok(Arrival::End),
        }
    }
}

fn send_lines(source: impl Read, sender: &SyncSender<io::Result<String>>) -> io::Result<()> {
    let mut lines = Lines::new(source)?;
    while let Some(batch) = lines.next_batch()? {
        if sender.send(Ok(batch.into_owned())).is_err() {
            break;
        }
    }
    Ok(())
}
