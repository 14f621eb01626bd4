//! The line editor: its history, and pasted lines.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config};

use super::offer::Offer;
use super::wake;
use crate::files::FileError;
use crate::interrupt;
use crate::messages::{Lang, prompt as words};
use crate::text::{MAX_LINE, clip, printable};

const HISTORY_LINES: usize = 1000;

/// The keys of a paste follow each other much faster than this.
const TIME_TO_TYPE: Duration = Duration::from_secs(1);

/// A line that has been sent already is read within this time.
const TIME_TO_ARRIVE: Duration = Duration::from_millis(250);

/// Why there is no line. Only the last is ever shown.
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("the user pressed Ctrl-C")]
    Cancelled,
    #[error("the user pressed Ctrl-D, or typed `end`")]
    Left,
    #[error("the user wants the question before this one")]
    Back,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// What was entered at one prompt.
pub enum Input {
    /// A line that came as keys.
    Line {
        text: String,
        /// The prompt had to wait for it, so it was not pasted along with the line before.
        is_by_hand: bool,
    },
    /// Several lines at once.
    Paste(String),
    /// One of the lines that were handed to [`Editor::queue`].
    Queued(String),
}

pub struct Editor {
    editor: rustyline::Editor<Offer, FileHistory>,
    history: Option<PathBuf>,
    /// The lines of a paste that are still to run.
    pasted: VecDeque<String>,
}

impl Editor {
    pub fn new(history: Option<PathBuf>) -> io::Result<Self> {
        let config = Config::builder()
            .completion_type(CompletionType::List)
            // Without a timeout, a lone Esc would swallow the next key.
            .keyseq_timeout(Some(50))
            .max_history_size(HISTORY_LINES)
            .map_err(to_io_error)?
            .build();
        let mut editor = rustyline::Editor::with_config(config).map_err(to_io_error)?;
        if let Some(path) = &history
            && let Err(ReadlineError::Io(error)) = editor.load_history(path)
            && error.kind() == io::ErrorKind::InvalidData
        {
            // A damaged file would fail every later write too, so set it aside.
            std::fs::rename(path, path.with_extension("damaged")).ok();
        }
        Ok(Self { editor, history, pasted: VecDeque::new() })
    }

    pub fn has_lines_waiting(&self) -> bool {
        !self.pasted.is_empty()
    }

    pub fn clear_screen(&mut self) -> io::Result<()> {
        self.editor.clear_screen().map_err(to_io_error)
    }

    /// Has the next prompts take the lines of a paste, one each.
    pub fn queue(&mut self, paste: &str) {
        // A blank line in a paste is no press of Enter, which would roll in guided play.
        let lines = paste.lines().filter(|line| !line.trim().is_empty());
        self.pasted = lines.map(String::from).collect();
    }

    pub fn read(&mut self, prompt: &str, offer: Offer, lang: Lang) -> Result<Input, InputError> {
        self.editor.set_helper(Some(offer));
        // Ctrl-C during a command also gives up the rest of a paste.
        if interrupt::clear() {
            self.pasted.clear();
        }
        loop {
            if let Some(line) = self.pasted.pop_front() {
                writeln!(io::stdout(), "{prompt}{}", clip(&line, 200))?;
                return Ok(Input::Queued(line));
            }
            let start = Instant::now();
            match self.read_text(prompt) {
                Ok(text) if text.contains('\n') => return Ok(Input::Paste(text)),
                Ok(text) => {
                    return Ok(Input::Line { text, is_by_hand: start.elapsed() > TIME_TO_TYPE });
                }
                Err(ReadlineError::Interrupted) => return Err(InputError::Cancelled),
                Err(ReadlineError::Eof) => return Err(InputError::Left),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    writeln!(io::stdout(), "fail: {}", words::not_utf8().as_str(lang))?;
                }
                Err(error) => return Err(to_io_error(error).into()),
            }
        }
    }

    /// The next line, if its keys have been sent already.
    pub fn read_waiting_line(&mut self) -> Option<String> {
        #[cfg(windows)]
        if !crossterm::event::poll(TIME_TO_ARRIVE).ok()? {
            return None;
        }
        // The editor keeps such keys in a buffer of its own, so it has to be asked.
        let start = Instant::now();
        let (line, _) = wake::unless(|| start.elapsed() > TIME_TO_ARRIVE, || self.read_text(""));
        line.ok()
    }

    /// What is typed or pasted up to Enter.
    fn read_text(&mut self, prompt: &str) -> rustyline::Result<String> {
        // On such a terminal rustyline only reads a line, and Ctrl-C would not end its wait.
        #[cfg(unix)]
        if super::screen::is_dumb() {
            write!(io::stdout(), "{prompt}")?;
            io::stdout().flush()?;
            if super::keys::is_cancelled_before_a_line() {
                writeln!(io::stdout())?;
                return Err(ReadlineError::Interrupted);
            }
            return self.editor.readline("");
        }
        self.editor.readline(prompt)
    }

    /// Adds `line` to the history. It is appended at once, so two shells keep each other's lines.
    pub fn remember(&mut self, line: &str) -> Result<(), FileError> {
        if line.len() > MAX_LINE || line.trim().is_empty() {
            return Ok(());
        }
        let is_new = self.editor.add_history_entry(printable(line)).unwrap_or(false);
        match self.history.clone() {
            Some(path) if is_new => self.append_history(&path).map_err(FileError::of(&path)),
            _ => Ok(()),
        }
    }

    fn append_history(&mut self, path: &Path) -> io::Result<()> {
        if let Some(folder) = path.parent() {
            std::fs::create_dir_all(folder)?;
        }
        self.editor.append_history(path).map_err(to_io_error)
    }
}

fn to_io_error(error: ReadlineError) -> io::Error {
    match error {
        ReadlineError::Io(error) => error,
        other => io::Error::other(other),
    }
}
