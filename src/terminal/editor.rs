//! The line editor: its history, and pasted lines.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config};

use super::hotkeys::{self, Hotkey, Hotkeys};
use super::offer::{Helper, Offer};
use super::stage::View;
use super::{screen, wake};
use crate::files::FileError;
use crate::interrupt;
use crate::messages::{Lang, prompt as words};
use crate::text::{MAX_LINE, printable};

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
    /// Nothing yet. The screen is to be drawn again, and the prompt with it.
    Redraw,
}

/// Why the editor has stopped reading before Enter.
enum NoLine {
    Woken,
    Key(Hotkey),
    Editor(ReadlineError),
}

pub struct Editor {
    editor: rustyline::Editor<Helper, FileHistory>,
    hotkeys: Hotkeys,
    /// What had been typed when the editor last stopped reading before Enter.
    unfinished: String,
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
        let hotkeys = Hotkeys::bind(&mut editor);
        Ok(Self { editor, hotkeys, unfinished: String::new(), history, pasted: VecDeque::new() })
    }

    pub fn has_lines_waiting(&self) -> bool {
        !self.pasted.is_empty()
    }

    pub fn clear_screen(&mut self) -> io::Result<()> {
        if screen::is_dumb() {
            return Ok(());
        }
        self.editor.clear_screen().map_err(to_io_error)
    }

    /// Has the next prompts take the lines of a paste, one each.
    pub fn queue(&mut self, paste: &str) {
        // A blank line in a paste is no press of Enter, which would roll in guided play.
        let lines = paste.lines().filter(|line| !line.trim().is_empty());
        self.pasted = lines.map(String::from).collect();
    }

    /// If the prompt `is_under_a_game`, a screen that needs drawing again ends the wait. What has
    /// been typed by then is back at the next prompt.
    pub fn read(
        &mut self,
        prompt: &str,
        offer: Offer,
        lang: Lang,
        is_under_a_game: bool,
    ) -> Result<Input, InputError> {
        self.editor.set_helper(Some(Helper::new(offer)));
        // Ctrl-C during a command also gives up the rest of a paste.
        if interrupt::clear() {
            self.pasted.clear();
        }
        if let Some(line) = self.pasted.pop_front() {
            return Ok(Input::Queued(line));
        }
        let has_frames = is_under_a_game && !screen::is_dumb();
        let view = View::now();
        let start = Instant::now();
        match self.read_unless(prompt, || has_frames && View::now() != view) {
            Ok(text) if text.contains('\n') => Ok(Input::Paste(text)),
            Ok(text) => Ok(Input::Line { text, is_by_hand: start.elapsed() > TIME_TO_TYPE }),
            Err(NoLine::Woken) => Ok(Input::Redraw),
            Err(NoLine::Key(Hotkey::Redraw)) => {
                if !has_frames {
                    self.clear_screen()?;
                }
                Ok(Input::Redraw)
            }
            Err(NoLine::Key(Hotkey::Suspend)) => {
                hotkeys::suspend()?;
                Ok(Input::Redraw)
            }
            Err(NoLine::Editor(error)) => survive(error, lang).map(|()| Input::Redraw),
        }
    }

    /// Reads up to Enter, unless there `is_reason` to stop first.
    fn read_unless(
        &mut self,
        prompt: &str,
        is_reason: impl Fn() -> bool + Sync,
    ) -> Result<String, NoLine> {
        // A signal that ends the program is held back until the terminal is as it was.
        let _hold = interrupt::Hold::new().map_err(|error| NoLine::Editor(error.into()))?;
        let (outcome, was_woken) =
            wake::unless(|| interrupt::must_end() || is_reason(), || self.read_text(prompt));
        let no_line = match (outcome, self.hotkeys.take()) {
            (Ok(text), _) => return Ok(text),
            (Err(_), Some(key)) => NoLine::Key(key),
            (Err(_), None) if was_woken => NoLine::Woken,
            (Err(error @ ReadlineError::Interrupted), None) => return Err(NoLine::Editor(error)),
            (Err(error), None) => NoLine::Editor(error),
        };
        self.unfinished = self.editor.helper().map(Helper::typed).unwrap_or_default();
        Err(no_line)
    }

    /// The next line, if its keys have been sent already.
    pub fn read_waiting_line(&mut self) -> Option<String> {
        #[cfg(windows)]
        if !crossterm::event::poll(TIME_TO_ARRIVE).ok()? {
            return None;
        }
        // The editor keeps such keys in a buffer of its own, so it has to be asked.
        let start = Instant::now();
        self.read_unless("", || start.elapsed() > TIME_TO_ARRIVE).ok()
    }

    /// What is typed or pasted up to Enter.
    fn read_text(&mut self, prompt: &str) -> rustyline::Result<String> {
        // On such a terminal rustyline only reads a line, and Ctrl-C would not end its wait.
        #[cfg(unix)]
        if screen::is_dumb() {
            write!(io::stdout(), "{prompt}")?;
            io::stdout().flush()?;
            if super::keys::is_cancelled_before_a_line() {
                writeln!(io::stdout())?;
                return Err(ReadlineError::Interrupted);
            }
            return self.editor.readline("");
        }
        self.editor.readline_with_initial(prompt, (&std::mem::take(&mut self.unfinished), ""))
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

/// Tells what ends the prompt from what only ends one try to read a line.
fn survive(error: ReadlineError, lang: Lang) -> Result<(), InputError> {
    use io::ErrorKind::{Interrupted, InvalidData, WouldBlock};
    let error = match error {
        ReadlineError::Interrupted => return Err(InputError::Cancelled),
        ReadlineError::Eof => return Err(InputError::Left),
        ReadlineError::Signal(_) => return Ok(()),
        other => to_io_error(other),
    };
    match error.kind() {
        InvalidData => writeln!(io::stdout(), "fail: {}", words::not_utf8().as_str(lang))?,
        WouldBlock => screen::make_blocking(),
        Interrupted => {}
        _ => return Err(error.into()),
    }
    Ok(())
}

fn to_io_error(error: ReadlineError) -> io::Error {
    match error {
        ReadlineError::Io(error) => error,
        #[cfg(unix)]
        ReadlineError::Errno(number) => number.into(),
        other => io::Error::other(other),
    }
}
