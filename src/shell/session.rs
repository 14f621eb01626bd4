//! Carries commands out. Each one refuses before it changes or prints anything.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::actions::InGame;
use super::line::{command_text, echo};
use super::parse::{Context, parse};
use super::{Access, Action, Command, CommandError, Play, Resume, Verb, help, save, track_file};
use crate::chance::Chance;
use crate::files;
use crate::game::Game;
use crate::messages::narration::Line;
use crate::messages::{Lang, Languages, Message, Named, commands as words};
use crate::play::{Record, SetUp, Settings, Step, Table};
use crate::render::{self, Page};
use crate::text::{MAX_LINE, printable};

/// One shell: the game in progress, its history and its dice.
#[derive(Debug)]
pub struct Session {
    pub(crate) page: Page,
    pub(crate) record: Option<Record>,
    pub(crate) settings: Settings,
    /// The generator until the first game takes it over.
    chance: Chance,
    access: Access,
}

/// A line that a [`Session`] refused. It displays as the cause, and what would work.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// What the caller should do after a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Continue,
    /// Go on, with another game in the place of the last.
    NewGame,
    Play(Play),
    Resume(Resume),
    Replay(PathBuf),
    Clear,
    End,
}

impl Session {
    /// A shell whose chance comes from `seed`. It never reads or writes a file.
    pub fn new(seed: u64) -> Self {
        Self::with(seed, Languages::PIPE, Settings::default(), Access::Nothing)
    }

    /// Runs one line, and returns what it prints.
    ///
    /// # Errors
    ///
    /// If the line is refused. That changes nothing, and the session can go on.
    pub fn run(&mut self, line: &str) -> Result<String, Error> {
        match self.execute(line) {
            Ok(_) => Ok(self.page.take()),
            Err(error) => Err(Error(error.text(self.page.languages.messages))),
        }
    }

    /// The game in progress, if one has begun.
    pub fn game(&self) -> Option<&Game> {
        self.record.as_ref().map(Record::game)
    }

    pub(crate) fn with(
        seed: u64,
        languages: Languages,
        settings: Settings,
        access: Access,
    ) -> Self {
        let page = Page::new(languages);
        Self { page, record: None, settings, chance: Chance::new(seed), access }
    }

    /// A shell that answers for the rules: seed 0, and no access to files.
    pub(crate) fn sealed(languages: Languages, settings: &Settings) -> Self {
        Self::with(0, languages, settings.clone(), Access::Nothing)
    }

    /// Runs one line as the course's solvers do: its echo, then its output or its `fail:` line, all
    /// on the page.
    pub(crate) fn echo_and_answer(&mut self, line: &str) -> Result<Next, CommandError> {
        let outcome = match command_text(line) {
            _ if line.len() > MAX_LINE => {
                self.page.line(format!("${}", echo(line).unwrap_or_default()));
                Err(CommandError::Overlong)
            }
            Some(text) => {
                self.page.text.push('$');
                self.page.line(printable(text));
                self.execute_command(text)
            }
            None => Ok(Next::Continue),
        };
        outcome.inspect_err(|error| self.fail(error))
    }

    /// A shell with the same game and the same dice, which reaches no file.
    pub(crate) fn snapshot(&self) -> Self {
        let sealed = Self::sealed(self.page.languages, &self.settings);
        Self { record: self.record.clone(), chance: self.chance.clone(), ..sealed }
    }

    /// What a transcript would hold as the answer to `line` here, with its messages in `lang`.
    pub(crate) fn transcript_answer(&self, line: &str, lang: Lang) -> String {
        let mut copy = self.snapshot();
        copy.page.languages.messages = lang;
        if let Err(error) = copy.execute(line) {
            copy.fail(&error);
        }
        copy.page.text
    }

    /// Does `work` on an empty page, reading and answering as in a pipe.
    pub(crate) fn as_in_a_pipe<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let text = self.page.take();
        let screen = self.page.screen.take();
        let access = std::mem::replace(&mut self.access, Access::WriteFiles);
        let result = work(self);
        self.page.text = text;
        self.page.screen = screen;
        self.access = access;
        result
    }

    /// Puts a `fail:` line on the page.
    pub(crate) fn fail(&mut self, error: &dyn Message) {
        self.page.line(format!("fail: {}", error.text(self.page.languages.messages)));
    }

    /// Runs one line, and adds its output to the page.
    pub(crate) fn execute(&mut self, line: &str) -> Result<Next, CommandError> {
        match command_text(line) {
            _ if line.len() > MAX_LINE => Err(CommandError::Overlong),
            Some(text) => self.execute_command(text),
            None => Ok(Next::Continue),
        }
    }

    fn execute_command(&mut self, text: &str) -> Result<Next, CommandError> {
        let context = Context {
            record: self.record.as_ref(),
            edition: self.settings.edition,
            is_piped: !self.access.is_terminal(),
        };
        match parse(text, context).and_then(|command| self.obey(command)) {
            // For the course, `game is over` is an ordinary answer, with no `fail:` before it.
            Err(error) if error.is_game_over() => {
                self.page.say(Line::Over());
                Ok(Next::Continue)
            }
            outcome => outcome,
        }
    }

    pub(crate) fn obey(&mut self, command: Command) -> Result<Next, CommandError> {
        match command {
            Command::InGame(action) => self.perform(action)?,
            Command::Seed(seed) => self.seed(seed)?,
            Command::Rules => {
                let game = self.record.as_ref().map(Record::game);
                render::rules::explain(&mut self.page, game, &self.settings);
            }
            Command::Edition(edition) => {
                self.settings.edition = edition;
                self.page.confirm(words::edition_chosen(edition.names()));
            }
            Command::Track(None) => self.page.text += &track_file::text(&self.settings.track),
            Command::Track(Some(name)) => self.choose_track(&name)?,
            Command::Lang(lang) => {
                self.page.languages = Languages::all(lang);
                self.page.confirm(words::lang_chosen());
            }
            Command::Help(None) => help::list(&mut self.page),
            Command::Help(Some(verb)) => help::explain(&mut self.page, verb),
            Command::Init(set_up) => {
                self.start(&set_up, &self.settings.clone(), BTreeMap::new())?;
                return Ok(Next::NewGame);
            }
            Command::Load(path) => {
                self.access.require_reading()?;
                self.restore(save::read(&path)?);
                return Ok(Next::NewGame);
            }
            Command::Play(how) => return self.ask_terminal(Verb::Play, Next::Play(how)),
            Command::Resume(which) => return self.ask_terminal(Verb::Resume, Next::Resume(which)),
            Command::Replay(path) => return self.ask_terminal(Verb::Replay, Next::Replay(path)),
            Command::Clear => return self.ask_terminal(Verb::Clear, Next::Clear),
            Command::End => return Ok(Next::End),
        }
        Ok(Next::Continue)
    }

    /// Starts a game in the place of the present one. The `names`, by seat, hold from its first
    /// line.
    pub(crate) fn start(
        &mut self,
        set_up: &SetUp,
        settings: &Settings,
        names: BTreeMap<usize, String>,
    ) -> Result<(), CommandError> {
        // The new game goes on with the dice of the last, so that one seed fixes a whole script.
        let mut chance = match &self.record {
            Some(record) => record.table().chance.clone(),
            None => self.chance.clone(),
        };
        let game = set_up.start(settings, &mut chance)?;
        let mut table = Table::new(game, chance);
        table.names = names;
        self.page.has_guided_game = false;
        render::opening(&mut self.page, &table, &set_up.dealt_seats(settings));
        self.record = Some(Record::new(table));
        Ok(())
    }

    /// Puts a game from a save in the place of the present one.
    pub(crate) fn restore(&mut self, record: Record) {
        self.page.narrate(words::loaded());
        self.take_up(record);
    }

    /// Goes on with `record` in the place of the present game, and says where it stands.
    pub(crate) fn take_up(&mut self, record: Record) {
        self.page.has_guided_game = record.is_guided();
        render::status(&mut self.page, record.table());
        self.record = Some(record);
    }

    fn perform(&mut self, action: Action) -> Result<(), CommandError> {
        let Some(record) = &mut self.record else { return Err(CommandError::NoGame) };
        let page = &mut self.page;
        InGame { record, page, settings: &self.settings, access: self.access }.perform(action)
    }

    /// During a game a seed is a step, so that undo and saves know of it.
    fn seed(&mut self, seed: u64) -> Result<(), CommandError> {
        if self.record.is_some() {
            self.perform(Action::Step(Step::seed(seed)))?;
        } else {
            self.chance = Chance::new(seed);
        }
        self.page.confirm(words::seed_chosen(seed));
        Ok(())
    }

    fn choose_track(&mut self, name: &Path) -> Result<(), CommandError> {
        self.settings.track = match self.access.require_reading() {
            Ok(()) => track_file::open(name)?,
            Err(refusal) => track_file::built_in(name).ok_or(refusal)?,
        };
        self.page.confirm(words::track_chosen(files::name(name), self.settings.track.finish()));
        Ok(())
    }

    /// Leaves a command to the terminal, if there is one.
    fn ask_terminal(&self, verb: Verb, next: Next) -> Result<Next, CommandError> {
        self.access.require_terminal(verb)?;
        Ok(next)
    }
}
