//! The line editor: history, Tab completion and pasted lines.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::io::{self, Write};
use std::path::PathBuf;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context};

use crate::interrupt;
use crate::narration::Languages;
use crate::play::Table;
use crate::shell::complete;
use crate::text::{Lang, MAX_LINE, clip, file, fold, printable, tr};

/// Why there is no line.
pub enum NoLine {
    /// Ctrl-C.
    Cancel,
    /// Ctrl-D, or `end`.
    Leave,
    /// The user wants the question before this one.
    Back,
    Broken(io::Error),
}

impl From<io::Error> for NoLine {
    fn from(error: io::Error) -> Self {
        Self::Broken(error)
    }
}

pub struct Editor {
    editor: rustyline::Editor<Offer, FileHistory>,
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

    pub fn has_lines_waiting(&self) -> bool {
        !self.pasted.is_empty()
    }

    pub fn clear_screen(&mut self) -> io::Result<()> {
        self.editor.clear_screen().map_err(io::Error::other)
    }

    pub fn read(&mut self, prompt: &str, offer: Offer, lang: Lang) -> Result<String, NoLine> {
        self.editor.set_helper(Some(offer));
        // Ctrl-C during a command also gives up the rest of a paste.
        if interrupt::clear() {
            self.pasted.clear();
        }
        loop {
            if let Some(line) = self.pasted.pop_front() {
                writeln!(io::stdout(), "{prompt}{}", clip(&line, 200))?;
                return Ok(line);
            }
            match self.read_line(prompt) {
                Ok(text) if text.contains('\n') => {
                    // A blank line in a paste is no press of Enter, which would roll in guided play.
                    self.pasted = text
                        .lines()
                        .filter(|line| !line.trim().is_empty())
                        .map(String::from)
                        .collect();
                }
                Ok(line) => return Ok(line),
                Err(ReadlineError::Interrupted) => return Err(NoLine::Cancel),
                Err(ReadlineError::Eof) => return Err(NoLine::Leave),
                Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                    let cause = tr!(
                        lang,
                        "o terminal enviou bytes que não são UTF-8; digite a linha de novo",
                        "the terminal sent bytes that are not UTF-8; type the line again"
                    );
                    writeln!(io::stdout(), "fail: {cause}")?;
                }
                Err(error) => return Err(io::Error::other(error).into()),
            }
        }
    }

    fn read_line(&mut self, prompt: &str) -> rustyline::Result<String> {
        // On these terminals the editor only reads a line, and Ctrl-C would not end its wait.
        #[cfg(unix)]
        if std::env::var("TERM")
            .is_ok_and(|term| ["dumb", "cons25", "emacs"].contains(&&*fold(&term)))
        {
            write!(io::stdout(), "{prompt}").and_then(|()| io::stdout().flush())?;
            if super::keys::is_cancelled_before_a_line() {
                writeln!(io::stdout())?;
                return Err(ReadlineError::Interrupted);
            }
            return self.editor.readline("");
        }
        self.editor.readline(prompt)
    }

    /// Adds `line` to the history. It is appended at once, so two shells keep each other's lines.
    pub fn remember(&mut self, line: &str) -> Result<(), file::Error> {
        let worth_keeping = line.len() <= MAX_LINE && !line.trim().is_empty();
        let added =
            worth_keeping && matches!(self.editor.add_history_entry(printable(line)), Ok(true));
        let Some(path) = self.history.as_ref().filter(|_| added) else { return Ok(()) };
        path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(file::Error::of(path))?;
        self.editor.append_history(path).map_err(|error| match error {
            ReadlineError::Io(error) => file::Error::of(path)(error),
            error => file::Error::of(path)(io::Error::other(error)),
        })
    }
}

/// What Tab completes to, and what is shown in grey ahead of the cursor.
pub enum Offer {
    Commands(Option<Box<Table>>, Languages),
    /// The answers to a question.
    Words(Vec<String>),
}

impl Offer {
    fn options(&self, typed: &str) -> (usize, Vec<String>) {
        match self {
            Self::Commands(table, languages) => complete(typed, table.as_deref(), *languages),
            Self::Words(words) => (
                0,
                words.iter().filter(|word| fold(word).starts_with(&fold(typed))).cloned().collect(),
            ),
        }
    }
}

impl rustyline::completion::Completer for Offer {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.options(&line[..cursor]))
    }
}

impl rustyline::hint::Hinter for Offer {
    type Hint = String;

    /// Without colour a hint would look typed, so there is none.
    fn hint(&self, line: &str, cursor: usize, _: &Context) -> Option<String> {
        let wanted = cursor == line.len() && line.len() < 200 && super::has_colour();
        let (start, options) = wanted.then(|| self.options(line))?;
        let typed = line[start..].chars().count();
        let rest = options.first().filter(|_| typed > 0 && options.len() == 1)?.chars().skip(typed);
        Some(rest.collect())
    }
}

impl rustyline::highlight::Highlighter for Offer {
    fn highlight_hint<'a>(&self, hint: &'a str) -> Cow<'a, str> {
        let grey = anstyle::Ansi256Color(244).on_default();
        format!("{grey}{hint}{grey:#}").into()
    }
}

impl rustyline::validate::Validator for Offer {}
impl rustyline::Helper for Offer {}
