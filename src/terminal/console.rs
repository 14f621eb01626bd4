//! A session at a terminal: it shows the page, reads lines, and keeps the game and the history.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use etcetera::BaseStrategy;

use super::autosave::Autosave;
use super::editor::{Editor, InputError};
use super::offer::Offer;
use super::{keys, screen};
use crate::files::FileError;
use crate::messages::{Lang, Message, prompt as words};
use crate::play::Record;
use crate::shell::Session;
use crate::text::wrap;

/// How long a bot's move waits to be shown.
const PAUSE: Duration = Duration::from_millis(600);

pub struct Console {
    pub session: Session,
    pub editor: Editor,
    pub autosave: Autosave,
    /// In guided play, each bot's move comes after a pause.
    pauses: bool,
    has_warned: bool,
}

impl Console {
    pub fn new(mut session: Session, pauses: bool) -> io::Result<Self> {
        session.page.screen = Some(screen::measure());
        let folder = state_folder();
        Ok(Self {
            session,
            editor: Editor::new(folder.as_ref().map(|folder| folder.join("history")))?,
            autosave: Autosave::new(folder.map(|folder| folder.join("games"))),
            pauses,
            has_warned: false,
        })
    }

    /// The language of questions and messages.
    pub fn lang(&self) -> Lang {
        self.session.page.languages.messages
    }

    pub fn tell(&mut self, message: impl Message) {
        self.session.page.tell(message);
    }

    /// The game in progress, if it is a guided one.
    pub fn guided_game(&self) -> Option<&Record> {
        self.session.record.as_ref().filter(|record| record.is_guided())
    }

    /// Shows the page, and then waits for a line.
    pub fn read(&mut self, prompt: &str, offer: Offer) -> Result<String, InputError> {
        self.show_page()?;
        let line = self.editor.read(prompt, offer, self.lang());
        // The window may have been resized meanwhile.
        self.session.page.screen = Some(screen::measure());
        line
    }

    pub fn add_to_history(&mut self, line: &str) {
        if let Err(error) = self.editor.remember(line) {
            self.warn(error);
        }
    }

    /// Shows the page, but keeps the game first, so that no move that was seen can be lost.
    pub fn show_page(&mut self) -> io::Result<()> {
        if let Some(record) = &self.session.record
            && let Err(error) = self.autosave.keep(record)
        {
            self.warn(error);
        }
        let wants_pauses = self.pauses && !self.editor.has_lines_waiting();
        let page = &mut self.session.page;
        let text = page.take();
        let pauses = std::mem::take(&mut page.pauses);

        let mut shown = 0;
        for pause in pauses.into_iter().filter(|_| wants_pauses) {
            print(&text[shown..pause], page.width())?;
            shown = pause;
            if keys::pressed_within(PAUSE)? {
                break;
            }
        }
        print(&text[shown..], page.width())
    }

    /// Says once that the state folder cannot be written.
    fn warn(&mut self, error: FileError) {
        if !self.has_warned {
            self.has_warned = true;
            self.tell(words::cannot_keep(error));
        }
    }
}

fn print(text: &str, width: usize) -> io::Result<()> {
    let mut stdout = anstream::stdout();
    for line in text.lines() {
        if is_row_of_show(line) {
            writeln!(stdout, "{line}")?;
        } else {
            writeln!(stdout, "{}", wrap(line, width))?;
        }
    }
    stdout.flush()
}

/// Breaking such a row at its one space would only part it from its title.
fn is_row_of_show(line: &str) -> bool {
    line.split_once(": ").is_some_and(|(_, row)| row.contains("..") && !row.contains(' '))
}

/// `XDG_STATE_HOME` counts on every system, and not only where it is the custom.
fn state_folder() -> Option<PathBuf> {
    let base = match std::env::var_os("XDG_STATE_HOME").map(PathBuf::from) {
        Some(folder) if folder.is_absolute() => folder,
        _ => {
            let usual = etcetera::base_strategy::choose_native_strategy().ok()?;
            usual.state_dir().unwrap_or_else(|| usual.data_dir())
        }
    };
    Some(base.join("tabuleiro"))
}
