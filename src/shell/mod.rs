//! The shell: a line goes in, and text or a refusal comes out.

mod actions;
mod commands;
mod completion;
mod export;
mod forecasts;
mod notation;
#[cfg(test)]
mod properties;
mod refusal;
pub(crate) mod save;
mod words;

pub(crate) use crate::play::Record;
pub(crate) use completion::complete;
pub(crate) use notation::{init_line, targets};
pub(crate) use refusal::Refusal;
pub(crate) use words::command_text;

use std::borrow::Cow;

use crate::analysis::{self, Plan, Tally};
use crate::chance::Chance;
use crate::game::Game;
use crate::narration::{Lang, Page, say};
use crate::text::{MAX_LINE, clip, printable};
use commands::{Action, Command};
use words::Values;

/// One shell: the game in progress, its history and its dice.
#[derive(Debug)]
pub struct Session {
    pub(crate) page: Page,
    pub(crate) record: Option<Record>,
    /// The generator until the first game takes it over.
    chance: Chance,
    access: Access,
    /// Runs `simulate`. A terminal puts in one with a progress bar.
    pub(crate) simulator: fn(&Game, Plan) -> Result<Tally, analysis::Halt>,
}

/// A line that a [`Session`] refused. It displays as the cause, and what would work.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Error(Refusal);

/// What a session may reach outside itself. Each level includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Access {
    Nothing,
    Read,
    Write,
    Terminal,
}

impl Access {
    fn allows(self, wanted: Self) -> Result<(), Refusal> {
        match self {
            _ if self >= wanted => Ok(()),
            Self::Nothing => {
                Err(Refusal::NoFiles("replayed transcript may not read or write files"))
            }
            _ => Err(Refusal::NoFiles("script given to `simulate` may not write files")),
        }
    }
}

/// What the caller should do after a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Continue,
    /// Go on, with another game in the place of the last.
    NewGame,
    Play,
    Resume,
    End,
}

impl Session {
    /// A shell whose chance comes from `seed`. It never reads or writes a file.
    pub fn new(seed: u64) -> Self {
        Self::with(seed, Lang::Pt, Access::Nothing)
    }

    /// Runs one line, and returns what it prints.
    ///
    /// # Errors
    ///
    /// If the line is refused. That changes nothing, and the session can go on.
    pub fn run(&mut self, line: &str) -> Result<String, Error> {
        self.execute(line).map_err(Error)?;
        Ok(std::mem::take(&mut self.page.text))
    }

    /// The game in progress, if one has begun.
    pub fn game(&self) -> Option<&Game> {
        self.record.as_ref().map(Record::game)
    }

    pub(crate) fn with(seed: u64, lang: Lang, access: Access) -> Self {
        let simulator = |game: &Game, plan| analysis::simulate(game, plan, &|_| true);
        Self { page: Page::new(lang), record: None, chance: Chance::new(seed), access, simulator }
    }

    /// Runs one line as the course's solvers do: its echo, then its output, all on the page.
    pub(crate) fn echo_and_answer(&mut self, line: &str) -> Option<Next> {
        if let Some(text) = echo(line) {
            self.page.text.push('$');
            self.page.text.push_str(&text);
            self.page.text.push('\n');
        }
        self.answer(line)
    }

    /// Runs one line. A refusal becomes a `fail:` line on the page, and gives `None`.
    pub(crate) fn answer(&mut self, line: &str) -> Option<Next> {
        match self.execute(line) {
            Ok(next) => return Some(next),
            Err(refusal) => self.page.line(format_args!("fail: {refusal}")),
        }
        None
    }

    /// Runs one line, and adds its output to the page.
    pub(crate) fn execute(&mut self, line: &str) -> Result<Next, Refusal> {
        if line.len() > MAX_LINE {
            return Err(Refusal::Overlong);
        }
        let Some(text) = command_text(line) else { return Ok(Next::Continue) };
        match self.dispatch(text) {
            Err(Refusal::Game(error)) if error.is_game_over() => {
                self.page.line(error);
                Ok(Next::Continue)
            }
            // Passing the whole result on would copy a refusal's worth of bytes for every command.
            Err(refusal) => Err(refusal),
            Ok(next) => Ok(next),
        }
    }

    /// Puts a game from a save in the place of the present one.
    pub(crate) fn restore(&mut self, record: Record) {
        say!(self.page, "jogo carregado", "game loaded");
        self.page.status(record.game());
        self.record = Some(record);
    }

    fn dispatch(&mut self, text: &str) -> Result<Next, Refusal> {
        let (command, mut values) = Command::parse(text)?;
        match command.action {
            Action::Shell(act) => act(self, &mut values),
            Action::Step(read) => {
                let game = self.record()?.game();
                command.check_game(game)?;
                let step = read(game, &mut values)?;
                let (record, page) = self.begun(&mut values)?;
                record.take(step, &mut |played| page.played(played))?;
                Ok(Next::Continue)
            }
        }
    }

    fn record(&self) -> Result<&Record, Refusal> {
        let Some(record) = &self.record else { return Err(Refusal::NoGame) };
        Ok(record)
    }

    /// The game and the page, for a command that has read all the values that it takes.
    fn begun(&mut self, values: &mut Values) -> Result<(&mut Record, &mut Page), Refusal> {
        let Some(record) = &mut self.record else { return Err(Refusal::NoGame) };
        values.finish()?;
        Ok((record, &mut self.page))
    }
}

/// Whether `text` starts with the name of a command.
pub(crate) fn is_command(text: &str) -> bool {
    Command::lookup(words::split_word(text).0).is_some()
}

/// Whether `text` is a command that ends a session.
pub(crate) fn is_end(text: &str) -> bool {
    Command::lookup(text).is_some_and(|command| command.name == "end")
}

/// What is echoed after `$` for `line`, if anything is.
pub(crate) fn echo(line: &str) -> Option<Cow<'_, str>> {
    if line.len() > MAX_LINE {
        return Some(clip(command_text(line).unwrap_or(line), 60).into());
    }
    command_text(line).map(printable)
}
