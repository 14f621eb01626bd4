//! Carries commands out. Each one refuses before it changes or prints anything.

use std::borrow::Cow;
use std::path::Path;

use super::command::{Command, Context, Resume};
use super::refusal::Refusal;
use super::verb::{Verb, command_text};
use super::{export, help, notation, save, track_file};
use crate::analysis::{self, AnalysisError, Plan, Tally};
use crate::chance::Chance;
use crate::game::{Due, Game, Move};
use crate::narration::{Languages, Page, say};
use crate::play::{Record, SetUp, Settings, Step, Table};
use crate::text::{Lang, MAX_LINE, Worded, clip, file, printable};

/// One shell: the game in progress, its history and its dice.
#[derive(Debug)]
pub struct Session {
    page: Page,
    record: Option<Record>,
    settings: Settings,
    /// The generator until the first game takes it over.
    chance: Chance,
    access: Access,
}

/// A line that a [`Session`] refused. It displays as the cause, and what would work.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.words(*.1))]
pub struct Error(Refusal, Lang);

/// What a session may reach outside itself.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Access {
    Nothing,
    Read,
    Write,
    /// With the way to run a simulation that a person can watch.
    Terminal(fn(&Game, Plan) -> Result<Tally, AnalysisError>),
}

/// What the caller should do after a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Continue,
    /// Go on, with another game in the place of the last.
    NewGame,
    Play,
    Resume(Resume),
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
        self.execute(line).map_err(|refusal| Error(refusal, self.page.messages))?;
        Ok(std::mem::take(&mut self.page.text))
    }

    /// The game in progress, if one has begun.
    pub fn game(&self) -> Option<&Game> {
        self.record().map(Record::game)
    }

    pub(crate) fn with(
        seed: u64,
        languages: Languages,
        settings: Settings,
        access: Access,
    ) -> Self {
        Self {
            page: Page::new(languages),
            record: None,
            settings,
            chance: Chance::new(seed),
            access,
        }
    }

    /// A shell for transcripts and lessons: seed 0, and no access to files.
    pub(crate) fn sealed(languages: Languages, settings: &Settings) -> Self {
        Self::with(0, languages, settings.clone(), Access::Nothing)
    }

    pub(crate) fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// The output that has not been taken yet.
    pub(crate) fn page(&mut self) -> &mut Page {
        &mut self.page
    }

    pub(crate) fn settings(&mut self) -> &mut Settings {
        &mut self.settings
    }

    /// Makes the game a guided one, with the steps so far as its set-up.
    pub(crate) fn guide(&mut self) {
        self.record.iter_mut().for_each(Record::make_guided);
    }

    /// Runs one line as the course's solvers do: its echo, then its output, all on the page.
    pub(crate) fn echo_and_answer(&mut self, line: &str) -> Option<Next> {
        if let Some(text) = echo(line) {
            self.page.text.push('$');
            self.page.line(text);
        }
        let outcome = self.execute(line);
        self.tell(outcome)
    }

    /// Makes a refusal a `fail:` line on the page.
    pub(crate) fn tell(&mut self, outcome: Result<Next, Refusal>) -> Option<Next> {
        outcome.map_err(|refusal| self.fail(&refusal)).ok()
    }

    pub(crate) fn fail(&mut self, cause: &dyn Worded) {
        self.page.line(format!("fail: {}", cause.words(self.page.messages)));
    }

    /// Runs one line, and adds its output to the page.
    pub(crate) fn execute(&mut self, line: &str) -> Result<Next, Refusal> {
        if line.len() > MAX_LINE {
            return Err(Refusal::Overlong);
        }
        let Some(text) = command_text(line) else { return Ok(Next::Continue) };
        let is_piped = !matches!(self.access, Access::Terminal(_));
        let context = Context { record: self.record(), edition: self.settings.edition, is_piped };
        match Command::parse(text, context).and_then(|command| self.obey(command)) {
            Err(Refusal::Game(error)) if error.is_game_over() => {
                self.page.line(error.words(self.page.lang));
                Ok(Next::Continue)
            }
            outcome => outcome,
        }
    }

    pub(crate) fn obey(&mut self, command: Command) -> Result<Next, Refusal> {
        match command {
            Command::Init(set_up) => return self.start(&set_up, &self.settings.clone(), &[]),
            Command::Seed(seed) if self.record.is_none() => self.chance = Chance::new(seed),
            Command::Rules => {
                self.page.rules(self.record.as_ref().map(Record::game), &self.settings)
            }
            Command::Load(path) => {
                self.access.allows_reading()?;
                self.restore(save::read(&path)?);
                return Ok(Next::NewGame);
            }
            Command::Edition(edition) => self.settings.edition = edition,
            Command::Track(None) => self.page.text += &track_file::text(&self.settings.track),
            Command::Track(Some(name)) => {
                if track_file::built_in(&name).is_none() {
                    self.access.allows_reading()?;
                }
                self.settings.track = track_file::open(&name)?;
            }
            Command::Lang(lang) => (self.page.lang, self.page.messages) = (lang, lang),
            Command::Help(topic) => help::help(topic, &mut self.page),
            Command::Play => return self.access.at_terminal(Verb::Play, Next::Play),
            Command::Resume(which) => {
                return self.access.at_terminal(Verb::Resume, Next::Resume(which));
            }
            Command::Clear => return self.access.at_terminal(Verb::Clear, Next::Clear),
            Command::End => return Ok(Next::End),
            Command::Step(step) => self.take(step)?,
            Command::Seed(seed) => self.take(Step::seed(seed))?,
            Command::Name(seat, name) => self.begun()?.0.set_name(seat, name.as_deref()),
            Command::Undo(count) => self.undo(count)?,
            Command::Redo(count) => {
                let (record, page) = self.begun()?;
                (0..count).for_each(|_| record.redo(&mut |played| page.played(played)));
            }
            Command::Show => {
                let rows = self.settings.row_order;
                self.begun().map(|(record, page)| page.show(record.table(), rows))?;
            }
            Command::Board => self.begun().map(|(record, page)| page.board(record.table()))?,
            Command::Log => self.log()?,
            Command::Odds { json } => self.odds(json)?,
            Command::Hint => self.hint()?,
            Command::Simulate(games) => self.simulate(games)?,
            Command::Save(path) => self.save(&path)?,
            Command::Export(path) => self.export(&path)?,
        }
        Ok(Next::Continue)
    }

    /// Starts a game in the place of the present one. The `names`, by seat, hold from its first line.
    pub(crate) fn start(
        &mut self,
        set_up: &SetUp,
        settings: &Settings,
        names: &[(usize, String)],
    ) -> Result<Next, Refusal> {
        let mut chance = self.record().map_or(&self.chance, |it| &it.table().chance).clone();
        let game = set_up.start(settings, &mut chance)?;
        let dealt = set_up.dealt_seats(settings);
        let mut table = Table::new(game, chance);
        table.names.extend(names.iter().cloned());
        self.page.opening(&table, &dealt);
        self.record = Some(Record::new(table));
        Ok(Next::NewGame)
    }

    /// Puts a game from a save in the place of the present one.
    pub(crate) fn restore(&mut self, record: Record) {
        say!(self.page, ["jogo carregado"], ["game loaded"]);
        self.page.status(record.table());
        self.record = Some(record);
    }

    /// The game in progress, and the page to tell of it on.
    pub(crate) fn begun(&mut self) -> Result<(&mut Record, &mut Page), Refusal> {
        let Some(record) = &mut self.record else { return Err(Refusal::NoGame) };
        Ok((record, &mut self.page))
    }

    fn take(&mut self, step: Step) -> Result<(), Refusal> {
        let (record, page) = self.begun()?;
        Ok(record.take(step, &mut |played| page.played(played))?)
    }

    fn undo(&mut self, count: usize) -> Result<(), Refusal> {
        let (record, page) = self.begun()?;
        for &step in record.play_steps().iter().rev().take(count) {
            let line = notation::step_line(record.game(), step, page.lang);
            say!(page, ["desfeito: ", line], ["undone: ", line]);
        }
        record.undo(count);
        page.status(record.table());
        Ok(())
    }

    fn log(&mut self) -> Result<(), Refusal> {
        let ((record, page), mut number) = (self.begun()?, 0_usize);
        record.replay(&mut |played| {
            number += 1;
            let game = &played.table.game;
            let line = notation::step_line(game, Step::Typed(played.play), page.lang);
            let (who, square) = (page.who(played.table, played.seat), game.square(played.seat));
            match played.play {
                Move::AddTrap(_) => page.line(format!("{number}. {line}")),
                _ => say!(
                    page,
                    [number, ". ", who, ": ", line, " (casa ", square, ")"],
                    [number, ". ", who, ": ", line, " (square ", square, ")"]
                ),
            }
        });
        if number == 0 {
            say!(page, ["nenhuma jogada ainda"], ["no moves yet"]);
        }
        Ok(())
    }

    fn odds(&mut self, json: bool) -> Result<(), Refusal> {
        let (record, page) = self.begun()?;
        let odds = analysis::odds(record.game()).map_err(Refusal::Halted)?;
        if json {
            page.odds_json(record.game(), &odds)
        } else {
            page.odds(record.table(), &odds)
        }
        Ok(())
    }

    fn hint(&mut self) -> Result<(), Refusal> {
        let (record, page) = self.begun()?;
        match record.game() {
            Game::Race(race) if race.due() == Due::Choice => {
                page.hint(record.table(), &analysis::hint(race).map_err(Refusal::Halted)?);
                Ok(())
            }
            _ => Err(Refusal::NoChoice),
        }
    }

    fn simulate(&mut self, games: u64) -> Result<(), Refusal> {
        let (access, (record, page)) = (self.access, self.begun()?);
        let tally = match access {
            Access::Terminal(simulate) => simulate(record.game(), Plan::new(games)),
            _ => analysis::simulate(record.game(), Plan::new(games), &|_| true),
        };
        page.simulation(record.table(), &tally.map_err(Refusal::Halted)?, games);
        Ok(())
    }

    fn save(&mut self, path: &Path) -> Result<(), Refusal> {
        self.access.allows_writing()?;
        let ((record, page), name) = (self.begun()?, file::name(path));
        save::write(path, record)?;
        say!(page, ["jogo salvo em ", name], ["game saved in ", name]);
        Ok(())
    }

    fn export(&mut self, path: &Path) -> Result<(), Refusal> {
        self.access.allows_writing()?;
        let ((record, page), name) = (self.begun()?, file::name(path));
        export::write(path, record, page.lang)?;
        say!(page, ["transcrição salva em ", name], ["transcript saved in ", name]);
        Ok(())
    }
}

impl Access {
    fn allows_reading(self) -> Result<(), Refusal> {
        if let Self::Nothing = self { Err(Refusal::MayNotUseFiles) } else { Ok(()) }
    }

    fn allows_writing(self) -> Result<(), Refusal> {
        if let Self::Read = self { Err(Refusal::MayNotWrite) } else { self.allows_reading() }
    }

    fn at_terminal(self, verb: Verb, next: Next) -> Result<Next, Refusal> {
        if let Self::Terminal(_) = self { Ok(next) } else { Err(Refusal::NeedsTerminal(verb)) }
    }
}

/// What is echoed after `$` for `line`, if anything is.
pub(crate) fn echo(line: &str) -> Option<Cow<'_, str>> {
    if line.len() > MAX_LINE {
        return Some(clip(command_text(line).unwrap_or(line), 60).into());
    }
    command_text(line).map(printable)
}
