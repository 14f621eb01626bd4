//! Carries commands out. Each one refuses before it changes anything, or else gives a reply.

use std::path::Path;

use super::actions::{self, InGame};
use super::line::command_text;
use super::notation::typed_move_line;
use super::parse::{Context, parse};
use super::{
    Access, Action, Command, CommandError, Lineup, Next, Reply, Verb, help, save, track_file,
};
use crate::chance::Chance;
use crate::files;
use crate::game::Game;
use crate::messages::narration::Line;
use crate::messages::{Languages, Message, Named, commands as words};
use crate::play::{PlayError, Record, SetUp, Settings, Step, Table};
use crate::render::{self, Page, Screen};
use crate::text::{MAX_LINE, quote};

/// One shell: the game in progress, its history and its dice.
#[derive(Debug)]
pub struct Session {
    record: Option<Record>,
    settings: Settings,
    /// The generator for the next game. Without one, that game goes on with the dice of the present
    /// game, so that one seed fixes a whole script.
    chance: Option<Chance>,
    languages: Languages,
    /// Only a shell at a terminal has one.
    screen: Option<Screen>,
    access: Access,
}

/// A line that a [`Session`] refused. It displays as the cause, and what would work.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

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
            Ok(reply) => Ok(reply.page.into_text()),
            Err(error) => Err(Error(error.text(self.languages.messages))),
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
        Self {
            record: None,
            settings,
            chance: Some(Chance::new(seed)),
            languages,
            screen: None,
            access,
        }
    }

    /// A shell that answers for the rules: seed 0, and no access to files.
    pub(crate) fn sealed(languages: Languages, settings: &Settings) -> Self {
        Self::with(0, languages, settings.clone(), Access::Nothing)
    }

    /// A shell with the same game and the same dice, which answers as in a pipe and reaches no file.
    pub(crate) fn sealed_copy(&self, languages: Languages) -> Self {
        Self { languages, screen: None, access: Access::Nothing, ..self.copy() }
    }

    pub(crate) fn copy(&self) -> Self {
        Self {
            record: self.record.clone(),
            settings: self.settings.clone(),
            chance: self.chance.clone(),
            ..*self
        }
    }

    pub(crate) fn into_record(self) -> Option<Record> {
        self.record
    }

    pub(crate) fn languages(&self) -> Languages {
        self.languages
    }

    pub(crate) fn set_access(&mut self, access: Access) {
        self.access = access;
    }

    pub(crate) fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn set_settings(&mut self, settings: Settings) {
        self.settings = settings;
    }

    /// Makes this a shell at a terminal, or tells it the terminal's new size.
    pub(crate) fn set_screen(&mut self, screen: Screen) {
        self.screen = Some(screen);
    }

    /// An empty page for this shell's reader. A guided game has one language for everything.
    pub(crate) fn page(&self) -> Page {
        let is_guided = self.screen.is_some() && self.record().is_some_and(Record::is_guided);
        let languages =
            if is_guided { Languages::all(self.languages.messages) } else { self.languages };
        Page::new(languages, self.screen)
    }

    /// Reads a line, and carries its command out.
    pub(crate) fn execute(&mut self, line: &str) -> Result<Reply, CommandError> {
        let mut page = self.page();
        let next = self.execute_on(&mut page, line)?;
        Ok(Reply { page, next })
    }

    /// Like [`Self::execute`], for a reader who brings a page of their own.
    pub(crate) fn execute_on(&mut self, page: &mut Page, line: &str) -> Result<Next, CommandError> {
        if line.len() > MAX_LINE {
            return Err(CommandError::Overlong);
        }
        let Some(text) = command_text(line) else { return Ok(Next::Continue) };
        let outcome = parse(text, self.context()).and_then(|command| self.obey_on(page, command));
        if let (Err(CommandError::Play(PlayError::Rules(_))), Some(record)) =
            (&outcome, &mut self.record)
            && let Some(refused) = typed_move_line(record.table(), text)
        {
            record.add_aside(refused);
        }
        match outcome {
            // For the course, `game is over` is an ordinary answer, with no `fail:` before it.
            Err(error) if error.is_game_over() => {
                page.say(Line::Over());
                Ok(Next::Continue)
            }
            outcome => outcome,
        }
    }

    /// Whether `line` reads as a command here, although the rules may still refuse it.
    pub(crate) fn understands(&self, line: &str) -> bool {
        command_text(line).is_some_and(|text| parse(text, self.context()).is_ok())
    }

    fn context(&self) -> Context<'_> {
        Context {
            record: self.record.as_ref(),
            edition: self.settings.edition,
            is_piped: self.screen.is_none(),
        }
    }

    /// Carries out a command that was not typed as a line.
    pub(crate) fn obey(&mut self, command: Command) -> Result<Reply, CommandError> {
        let mut page = self.page();
        let next = self.obey_on(&mut page, command)?;
        Ok(Reply { page, next })
    }

    fn obey_on(&mut self, page: &mut Page, command: Command) -> Result<Next, CommandError> {
        match command {
            Command::InGame(action) => self.perform(page, action)?,
            Command::Seed(seed) => self.seed(page, seed)?,
            Command::Rules => render::rules::explain(page, self.game(), &self.settings),
            Command::Edition(edition) => {
                self.settings.edition = edition;
                page.confirm(words::edition_chosen(edition.names()));
            }
            Command::Track(None) => page.line(track_file::text(&self.settings.track).trim_end()),
            Command::Track(Some(name)) => {
                self.choose_track(page, &name)?;
                return Ok(Next::NewTrack);
            }
            Command::ChangeTrack(line) => {
                self.settings.track = track_file::changed(&self.settings.track, &line)?;
                page.confirm(words::track_changed(quote(&line)));
            }
            Command::Lang(lang) => {
                self.languages = Languages::all(lang);
                page.confirm(words::lang_chosen().as_str(lang));
            }
            Command::Help(None) => help::list(page),
            Command::Help(Some(verb)) => help::explain(page, verb),
            Command::Init(set_up) => {
                self.start(page, &set_up)?;
                return Ok(Next::NewGame);
            }
            Command::Load(path) => {
                self.access.require_reading()?;
                page.append(self.restore(save::read(&path)?));
                return Ok(Next::NewGame);
            }
            Command::Export(path) => {
                self.access.require_writing()?;
                return Ok(Next::Export(path));
            }
            Command::Play(how) => return self.ask_terminal(Verb::Play, Next::Play(how)),
            Command::Resume(which) => return self.ask_terminal(Verb::Resume, Next::Resume(which)),
            Command::Replay(what) => return self.ask_terminal(Verb::Replay, Next::Replay(what)),
            Command::Clear => return self.ask_terminal(Verb::Clear, Next::Clear),
            Command::End => return Ok(Next::End),
        }
        Ok(Next::Continue)
    }

    /// Starts a game in the place of the present one, and says its opening lines.
    fn start(&mut self, page: &mut Page, set_up: &SetUp) -> Result<(), CommandError> {
        let table = self.new_table(set_up, &self.settings)?;
        // The page may have been made for a guided game, which this one is not.
        page.languages = self.languages;
        render::opening(page, &table, &set_up.dealt_seats(&self.settings));
        self.replace_game(Record::new(table));
        Ok(())
    }

    /// Starts a guided game in the place of the present one. Its screen needs no opening lines.
    pub(crate) fn start_guided(&mut self, lineup: &Lineup) -> Result<(), CommandError> {
        let mut table = self.new_table(&lineup.set_up, &lineup.settings)?;
        table.names = lineup.names.clone();
        let mut record = Record::new(table);
        for step in lineup.steps() {
            record.take(step, &mut |_| {})?;
        }
        record.make_guided();
        self.replace_game(record);
        Ok(())
    }

    fn replace_game(&mut self, record: Record) {
        self.record = Some(record);
        self.chance = None;
    }

    fn dice_of_the_next_game(&self) -> Chance {
        let of_the_game = self.record().map(|record| &record.table().chance);
        self.chance.as_ref().or(of_the_game).expect("only a game takes the generator over").clone()
    }

    fn new_table(&self, set_up: &SetUp, settings: &Settings) -> Result<Table, CommandError> {
        let mut chance = self.dice_of_the_next_game();
        let game = set_up.start(settings, &mut chance)?;
        Ok(Table::new(game, chance))
    }

    /// Puts a game from a save in the place of the present one.
    pub(crate) fn restore(&mut self, record: Record) -> Page {
        let mut page = self.page();
        page.narrate(words::loaded());
        self.replace_game(record);
        page.append(self.status());
        page
    }

    /// Goes on with the game of a test. That game's dice are known, so later games keep ours.
    pub(crate) fn take_up_test(&mut self, record: Record) {
        self.chance = Some(self.dice_of_the_next_game());
        self.record = Some(record);
    }

    /// Says where the game stands.
    pub(crate) fn status(&self) -> Page {
        let mut page = self.page();
        if let Some(record) = &self.record {
            actions::status(&mut page, record);
        }
        page
    }

    fn perform(&mut self, page: &mut Page, action: Action) -> Result<(), CommandError> {
        let Some(record) = &mut self.record else { return Err(CommandError::NoGame) };
        InGame { record, page, settings: &self.settings, access: self.access }.perform(action)
    }

    /// During a game a seed is a step, so that undo and saves know of it.
    fn seed(&mut self, page: &mut Page, seed: u64) -> Result<(), CommandError> {
        if self.record.is_some() {
            self.perform(page, Action::Step(Step::Seed(seed)))?;
            self.chance = None;
        } else {
            self.chance = Some(Chance::new(seed));
        }
        page.confirm(words::seed_chosen(seed));
        Ok(())
    }

    fn choose_track(&mut self, page: &mut Page, name: &Path) -> Result<(), CommandError> {
        self.settings.track = match self.access.require_reading() {
            Ok(()) => track_file::open(name)?,
            Err(refusal) => track_file::built_in(name).ok_or(refusal)?,
        };
        page.confirm(words::track_chosen(files::name(name), self.settings.track.finish()));
        Ok(())
    }

    /// Leaves a command to the terminal, if there is one.
    fn ask_terminal(&self, verb: Verb, next: Next) -> Result<Next, CommandError> {
        if self.screen.is_some() { Ok(next) } else { Err(CommandError::NeedsTerminal(verb)) }
    }
}
