//! The line editor: history, Tab completion and pasted lines.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::path::PathBuf;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context};

use crate::game::Game;
use crate::interrupt;
use crate::narration::Lang;
use crate::shell::complete;
use crate::text::{MAX_LINE, clip, file, printable};

/// Why there is no line.
pub enum Stop {
    /// Ctrl-C.
    Cancel,
    /// Ctrl-D, or `end`.
    Leave,
    Broken(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Broken(error)
    }
}

pub struct Editor {
    editor: rustyline::Editor<Moment, FileHistory>,
    history: Option<PathBuf>,
    /// The lines of a paste that are still to run.
    pasted: VecDeque<String>,
}

impl Editor {
    pub fn new(history: Option<PathBuf>) -> io::Result<Self> {
        // Without a timeout, a lone Esc would swallow the next key.
        let config =
            Config::builder().completion_type(CompletionType::List).keyseq_timeout(Some(50));
        let editor = config
            .max_history_size(1000)
            .and_then(|config| rustyline::Editor::with_config(config.build()));
        let mut editor = editor.map_err(io::Error::other)?;
        if let Some(path) = &history
            && let Err(ReadlineError::Io(error)) = editor.load_history(path)
            && error.kind() == io::ErrorKind::InvalidData
        {
            // A damaged file would fail every later write too, so set it aside.
            std::fs::rename(path, path.with_extension("damaged")).ok();
        }
        Ok(Self { editor, history, pasted: VecDeque::new() })
    }

    pub fn completes_for(&mut self, game: Option<&Game>, lang: Lang) {
        self.editor.set_helper(Some(Moment { game: game.cloned(), lang }));
    }

    pub fn completes_nothing(&mut self) {
        self.editor.set_helper(None);
    }

    pub fn read(&mut self, prompt: &str) -> Result<String, Stop> {
        // Ctrl-C during a command also gives up the rest of a paste.
        if interrupt::clear() {
            self.pasted.clear();
        }
        loop {
            if let Some(line) = self.pasted.pop_front() {
                writeln!(io::stdout(), "{prompt}{}", clip(&line, 200))?;
                return Ok(line);
            }
            match self.editor.readline(prompt) {
                Ok(text) if text.contains('\n') => {
                    // A blank line in a paste is no press of Enter, which would roll in guided play.
                    self.pasted = text
                        .lines()
                        .filter(|line| !line.trim().is_empty())
                        .map(String::from)
                        .collect();
                }
                Ok(line) => return Ok(line),
                Err(ReadlineError::Interrupted) => return Err(Stop::Cancel),
                Err(ReadlineError::Eof) => return Err(Stop::Leave),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    writeln!(
                        io::stdout(),
                        "fail: the terminal sent bytes that are not UTF-8; type the line again"
                    )?;
                }
                Err(error) => return Err(io::Error::other(error).into()),
            }
        }
    }

    /// Adds `line` to the history. It is appended at once, so two shells keep each other's lines.
    pub fn remember(&mut self, line: &str) -> Result<(), file::Error> {
        let worth_keeping = line.len() <= MAX_LINE && !line.trim().is_empty();
        let added =
            worth_keeping && matches!(self.editor.add_history_entry(printable(line)), Ok(true));
        let Some(path) = self.history.as_ref().filter(|_| added) else { return Ok(()) };
        path.parent()
            .map_or(Ok(()), std::fs::create_dir_all)
            .map_err(|error| file::Error::new(path, error))?;
        self.editor.append_history(path).map_err(|error| file::Error::new(path, error))
    }
}

/// What completion needs to know.
struct Moment {
    game: Option<Game>,
    lang: Lang,
}

impl rustyline::completion::Completer for Moment {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(complete(&line[..cursor], self.game.as_ref(), self.lang))
    }
}

impl rustyline::hint::Hinter for Moment {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Moment {}
impl rustyline::validate::Validator for Moment {}
impl rustyline::Helper for Moment {}
