//! The shell at a terminal: the prompt, guided play, and games kept as they go.

mod autosave;
mod editor;
mod guide;
mod keys;
mod progress;
mod questions;
mod resume;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::Duration;

use etcetera::BaseStrategy;

pub use progress::{bar, simulate};

use crate::interrupt;
use crate::narration::{Languages, Page, Screen, flow};
use crate::play::Record;
use crate::shell::{Command, Next, Refusal, Session};
use crate::text::{Lang, Worded, columns, tr};
use autosave::Autosave;
use editor::{Editor, NoLine, Offer};

/// How long a bot's move waits to be shown.
const PAUSE: Duration = Duration::from_millis(600);

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Runs the prompt until the user leaves. `first` is a command to start with.
pub fn run(session: Session, first: Option<Command>, pauses: bool) -> io::Result<()> {
    let folder = state_folder();
    let mut terminal = Terminal {
        session,
        editor: Editor::new(folder.as_ref().map(|folder| folder.join("history")))?,
        autosave: Autosave::new(folder.map(|folder| folder.join("games"))),
        warned: false,
        pauses,
    };
    interrupt::catch_ctrl_c()?;
    terminal.measure_screen();
    let mut outcome = match first {
        Some(command) => terminal.follow(|session| session.obey(command)),
        None => terminal.welcome(),
    };
    loop {
        match outcome {
            Ok(()) | Err(NoLine::Cancel | NoLine::Back) => outcome = terminal.prompt(),
            Err(NoLine::Leave) => return terminal.flush(),
            Err(NoLine::Broken(error)) => return Err(error),
        }
    }
}

fn has_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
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
    /// In guided play, each bot's move comes after a pause.
    pauses: bool,
}

impl Terminal {
    fn page(&mut self) -> &mut Page {
        self.session.page()
    }

    /// The language of questions and messages.
    fn lang(&mut self) -> Lang {
        self.page().messages
    }

    fn welcome(&mut self) -> Result<(), NoLine> {
        let lang = self.lang();
        let second = if self.autosave.unfinished().next().is_some() {
            lang.pick(
                "Há um jogo por terminar: digite continuar para voltar a ele.",
                "There is an unfinished game: type resume to go on with it.",
            )
        } else {
            lang.pick(
                "Ou desafie já o computador: iniciar azul verde, depois robô verde e rolar.",
                "Or take on the computer now: init azul verde, then bot verde, then roll.",
            )
        };
        self.page().line(tr!(
            lang,
            "tabuleiro: digite jogar para um jogo guiado, ou ajuda para ver os comandos.\n{second}",
            "tabuleiro: type play for a guided game, or help for the commands.\n{second}"
        ));
        Ok(())
    }

    /// Reads one command and carries it out.
    fn prompt(&mut self) -> Result<(), NoLine> {
        let languages = Languages { narration: self.page().lang, messages: self.lang() };
        let table = self.session.record().map(|record| Box::new(record.table().clone()));
        let prompt =
            self.session.begun().map_or("$ ".into(), |(record, page)| guide::prompt(record, page));
        let line = self.read(&prompt, Offer::Commands(table, languages))?;
        if let Err(error) = self.editor.remember(&line) {
            self.warn(&error);
        }
        match self.guided().and_then(|record| guide::shorthand(record.table(), &line)) {
            Some(command) => self.follow(|session| session.obey(command?)),
            None => self.follow(|session| session.execute(&line)),
        }
    }

    /// Has the session do something, and then does what only a terminal can.
    fn follow(
        &mut self,
        act: impl FnOnce(&mut Session) -> Result<Next, Refusal>,
    ) -> Result<(), NoLine> {
        let mut before = self.guided().map(guide::Stage::of);
        let outcome = act(&mut self.session);
        match self.session.tell(outcome) {
            None | Some(Next::Continue) => return self.guide(before),
            Some(Next::End) => return Err(NoLine::Leave),
            Some(Next::NewGame) => self.autosave.new_game(),
            Some(Next::Play) => self.ask_for_game()?,
            Some(Next::Resume(which)) if !self.resume(which) => return Ok(()),
            Some(Next::Resume(_)) => {}
            Some(Next::Clear) => {
                self.editor.clear_screen()?;
                before = before.filter(guide::Stage::is_over);
                return self.guide(before);
            }
        }
        self.guide(None)
    }

    fn guided(&self) -> Option<&Record> {
        self.session.record().filter(|record| record.is_guided())
    }

    fn read(&mut self, prompt: &str, offer: Offer) -> Result<String, NoLine> {
        self.flush()?;
        let lang = self.lang();
        let line = self.editor.read(prompt, offer, lang);
        self.measure_screen();
        line
    }

    fn measure_screen(&mut self) {
        let size = terminal_size::terminal_size();
        let (width, height) =
            size.map_or((80, 24), |(width, height)| (width.0.into(), height.0.into()));
        self.page().screen = Some(Screen { width, height, colour: has_colour() });
    }

    /// Shows the page, but keeps the game first, so that no move that was seen can be lost.
    fn flush(&mut self) -> io::Result<()> {
        if let Some(Err(error)) = self.session.record().map(|record| self.autosave.keep(record)) {
            self.warn(&error);
        }
        let mut pauses = self.pauses && self.guided().is_some() && !self.editor.has_lines_waiting();
        let page = self.page();
        let (text, mut start) = (std::mem::take(&mut page.text), 0);
        let mut stdout = anstream::stdout();
        for end in std::mem::take(&mut page.bot_moves).into_iter().chain([text.len()]) {
            for line in text[std::mem::replace(&mut start, end)..end].lines() {
                writeln!(stdout, "{}", wrap(line, page.width()))?;
            }
            stdout.flush()?;
            pauses = pauses && end < text.len() && !keys::pressed_within(PAUSE)?;
        }
        Ok(())
    }

    fn warn(&mut self, error: &dyn Worded) {
        if !std::mem::replace(&mut self.warned, true) {
            let (lang, cause) = (self.lang(), error.words(self.lang()));
            self.page().line(tr!(
                lang,
                "aviso: o jogo continua, mas o histórico e `continuar` podem perdê-lo: {cause}",
                "warning: play goes on, but history and `resume` may miss it: {cause}"
            ));
        }
    }
}

/// Breaks a long line between words. A row of `show` has no words to break between.
fn wrap(line: &str, width: usize) -> String {
    let is_row =
        line.split_once(": ").is_some_and(|(_, row)| row.contains("..") && !row.contains(' '));
    if columns(line) <= width || is_row { line.into() } else { flow(line.split(' '), " ", width) }
}
