//! The shell at a terminal: the prompt, guided play, and games kept as they go.

mod autosave;
mod editor;
mod guide;
mod progress;
mod questions;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use etcetera::BaseStrategy;

pub use progress::simulate;

use crate::interrupt;
use crate::narration::{Lang, say};
use crate::shell::{Access, Next, Session};
use autosave::Autosave;
use editor::{Editor, Stop};

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Runs the prompt until the user leaves. `first` is a command to start with.
pub fn run(seed: u64, lang: Lang, first: Option<&str>) -> io::Result<()> {
    let folder = state_folder();
    let mut terminal = Terminal {
        session: Session::with(seed, lang, Access::Terminal),
        editor: Editor::new(folder.as_ref().map(|folder| folder.join("history")))?,
        autosave: Autosave::new(folder.map(|folder| folder.join("games"))),
        warned: false,
    };
    terminal.session.page.colour =
        anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    terminal.session.simulator = simulate;
    interrupt::catch(interrupt::CTRL_C)?;
    let mut outcome = match first {
        Some(command) => terminal.obey(command),
        None => terminal.welcome(),
    };
    loop {
        match outcome {
            Ok(()) | Err(Stop::Cancel) => outcome = terminal.prompt(),
            Err(Stop::Leave) => return terminal.flush(),
            Err(Stop::Broken(error)) => return Err(error),
        }
    }
}

fn state_folder() -> Option<PathBuf> {
    let chosen =
        std::env::var_os("XDG_STATE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
    let usual = || {
        let base = etcetera::base_strategy::choose_native_strategy().ok()?;
        Some(base.state_dir().unwrap_or_else(|| base.data_dir()))
    };
    Some(chosen.or_else(usual)?.join("tabuleiro"))
}

struct Terminal {
    session: Session,
    editor: Editor,
    autosave: Autosave,
    warned: bool,
}

impl Terminal {
    fn welcome(&mut self) -> Result<(), Stop> {
        let page = &mut self.session.page;
        say!(
            page,
            "tabuleiro: digite play para um jogo guiado, ou help para ver os comandos.",
            "tabuleiro: type play for a guided game, or help for the commands."
        );
        if self.autosave.has_unfinished() {
            say!(
                page,
                "Há um jogo por terminar: digite resume para continuar.",
                "There is an unfinished game: type resume to go on with it."
            );
        } else {
            say!(
                page,
                "Ou comece já: init 2 10 (armadilhas) ou init azul verde (40 casas), e roll.",
                "Or start now: init 2 10 (traps) or init azul verde (40 squares), then roll."
            );
        }
        Ok(())
    }

    /// Reads one command and carries it out.
    fn prompt(&mut self) -> Result<(), Stop> {
        self.editor.completes_for(self.session.game(), self.session.page.lang);
        let guided = self
            .session
            .record
            .as_ref()
            .filter(|record| record.is_guided() && !record.game().is_over());
        let prompt = guided
            .map_or("$ ".into(), |record| guide::prompt(record.game(), &mut self.session.page));
        let line = self.read(&prompt)?;
        if let Err(error) = self.editor.remember(&line) {
            self.warn(&error);
        }
        let line =
            self.guided().and_then(|record| guide::shorthand(record.game(), &line)).unwrap_or(line);
        self.obey(&line)
    }

    fn obey(&mut self, line: &str) -> Result<(), Stop> {
        let mut before = self.guided().map(guide::Stage::of);
        self.session.page.width =
            terminal_size::terminal_size().map_or(80, |(width, _)| width.0.into());
        match self.session.answer(line) {
            None | Some(Next::Continue) => {}
            Some(Next::End) => return Err(Stop::Leave),
            Some(next) => {
                before = None;
                match next {
                    Next::Play => self.ask_for_game()?,
                    Next::Resume if !self.resume() => return Ok(()),
                    Next::Resume => {}
                    _ => self.autosave.new_game(),
                }
            }
        }
        self.guide(before)
    }

    fn resume(&mut self) -> bool {
        let found = self.autosave.resume().map(|record| self.session.restore(record)).is_some();
        if !found {
            self.session.page.line("fail: there is no other unfinished game; `play` starts one");
        }
        found
    }

    fn guided(&self) -> Option<&crate::shell::Record> {
        self.session.record.as_ref().filter(|record| record.is_guided())
    }

    fn read(&mut self, prompt: &str) -> Result<String, Stop> {
        self.flush()?;
        self.editor.read(prompt)
    }

    /// Shows the page, but keeps the game first, so that no move that was seen can be lost.
    fn flush(&mut self) -> io::Result<()> {
        if let Some(Err(error)) =
            self.session.record.as_ref().map(|record| self.autosave.keep(record))
        {
            self.warn(&error);
        }
        let mut stdout = anstream::stdout();
        stdout.write_all(std::mem::take(&mut self.session.page.text).as_bytes())?;
        stdout.flush()
    }

    fn warn(&mut self, error: &dyn std::error::Error) {
        if !std::mem::replace(&mut self.warned, true) {
            self.session.page.line(format_args!(
                "warning: play goes on, but history and `resume` may miss it: {error}"
            ));
        }
    }
}
