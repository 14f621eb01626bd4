//! A session at a terminal: it shows the page, reads lines, and keeps the game and the history.

use std::io::{self, Write};
use std::path::PathBuf;

use etcetera::BaseStrategy;

use super::autosave::Autosave;
use super::editor::{Editor, Input, InputError};
use super::offer::Offer;
use super::screen;
use super::stage::Stage;
use crate::files::FileError;
use crate::messages::{Lang, Message, prompt as words};
use crate::play::Record;
use crate::render::Page;
use crate::shell::{Lineup, Session};
use crate::text::clip;
use crate::transcript::Audience;

pub struct Console {
    pub session: Session,
    /// What has not been shown yet.
    pub page: Page,
    pub editor: Editor,
    pub autosave: Autosave,
    pub stage: Stage,
    /// In guided play, each bot's move comes after a pause.
    pub pauses: bool,
    has_warned: bool,
}

impl Console {
    pub fn new(mut session: Session, pauses: bool) -> io::Result<Self> {
        session.set_screen(screen::measure());
        let folder = state_folder();
        Ok(Self {
            page: session.page(),
            session,
            editor: Editor::new(folder.as_ref().map(|folder| folder.join("history")))?,
            autosave: Autosave::new(folder.map(|folder| folder.join("games"))),
            stage: Stage::default(),
            pauses,
            has_warned: false,
        })
    }

    /// The language of questions and messages.
    pub fn lang(&self) -> Lang {
        self.session.page().languages.messages
    }

    pub fn tell(&mut self, message: impl Message) {
        self.page.line(message.text(self.lang()));
    }

    /// Adds a `fail:` line.
    pub fn fail(&mut self, cause: &dyn Message) {
        let mut page = self.session.page();
        page.fail(cause);
        self.page.append(page);
    }

    /// Empties the page, and gives its text as it fits the screen now.
    pub fn take_text(&mut self) -> String {
        let mut page = self.session.page();
        page.append(std::mem::replace(&mut self.page, page.blank()));
        page.into_text()
    }

    /// Starts a guided game in the place of the present game.
    pub fn start_guided(&mut self, lineup: &Lineup) {
        self.autosave.new_game();
        if let Err(error) = self.session.start_guided(lineup) {
            self.fail(&error);
        }
    }

    /// The game in progress, if it is a guided one.
    pub fn guided_game(&self) -> Option<&Record> {
        self.session.record().filter(|record| record.is_guided())
    }

    /// Waits for a line. If the prompt `is_under_a_game`, the caller draws that game when asked to.
    pub fn read(
        &mut self,
        prompt: &str,
        offer: Offer,
        is_under_a_game: bool,
    ) -> Result<Input, InputError> {
        let line = self.editor.read(prompt, offer, self.lang(), is_under_a_game);
        if let Ok(Input::Queued(line)) = &line
            && !is_under_a_game
        {
            print(&format!("{prompt}{}\n", clip(line, 200)))?;
        }
        // The window may have been resized meanwhile.
        self.session.set_screen(screen::measure());
        line
    }

    pub fn add_to_history(&mut self, line: &str) {
        if let Err(error) = self.editor.remember(line) {
            self.warn(error);
        }
    }

    /// Writes the game for `resume`.
    pub fn keep_game(&mut self) {
        if let Some(record) = self.session.record()
            && let Err(error) = self.autosave.keep(record)
        {
            self.warn(error);
        }
    }

    /// Shows the page, in the place of any frame of guided play.
    pub fn show_page(&mut self) -> io::Result<()> {
        // The game is written before it is shown, so that no move seen can be lost. A paste is
        // written once, at its end, since a save grows with its game.
        if !self.editor.has_lines_waiting() {
            self.keep_game();
        }
        if !self.page.is_empty() {
            self.stage.clear()?;
        }
        print(&self.take_text())
    }

    /// Shows the last words under what is on the screen.
    pub fn close(mut self) -> io::Result<()> {
        if let Some(record) = self.session.record() {
            match self.autosave.keep(record) {
                Ok(()) if self.autosave.has_kept(record) => self.tell(words::game_kept()),
                Ok(()) => {}
                Err(error) => self.tell(words::game_not_kept(error)),
            }
        }
        print(&self.take_text())
    }

    /// Says once that the state folder cannot be written.
    pub fn warn(&mut self, error: FileError) {
        if !self.has_warned {
            self.has_warned = true;
            self.tell(words::cannot_keep(error));
        }
    }
}

impl Audience for Console {
    /// The command stands behind its prompt already, so its echo is left out.
    fn answer(&mut self, printed: &str) {
        let (_echo, answer) = printed.split_once('\n').unwrap_or_default();
        self.page.picture(answer.into());
    }

    fn complaint(&mut self, cause: &dyn Message) {
        self.fail(cause);
    }
}

pub fn print(text: &str) -> io::Result<()> {
    let mut stdout = anstream::stdout();
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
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
