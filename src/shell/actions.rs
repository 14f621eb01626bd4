//! The commands that work on the game in progress.

use std::path::Path;

use super::notation::step_words;
use super::{Access, Action, CommandError, Question, Verb, save};
use crate::analysis::{self, Plan};
use crate::files;
use crate::game::{Due, Game, Move};
use crate::messages::{Lang, commands as words};
use crate::play::{Played, Record, Settings, Step, story};
use crate::progress::Progress;
use crate::render::{self, Chronicle, Page, Who, data};

/// A game in progress, and the parts of its session that a command may use.
pub struct InGame<'a> {
    pub record: &'a mut Record,
    pub page: &'a mut Page,
    pub settings: &'a Settings,
    pub access: Access,
}

impl InGame<'_> {
    pub fn perform(&mut self, action: Action) -> Result<(), CommandError> {
        match action {
            Action::Step(step) => self.take(step)?,
            Action::Name { seat, name } => self.name(seat, name.as_deref()),
            Action::Undo(count) => self.undo(count),
            Action::Redo(count) => self.redo(count),
            Action::Show => self.show(),
            Action::Board => render::board(self.page, self.record.table()),
            Action::Log if self.page.screen.is_some() => {
                Chronicle::of(self.page, self.record).tell(self.page)
            }
            Action::Log => self.list_commands(),
            Action::Odds { question, json } => self.odds(question, json)?,
            Action::Hint => self.hint()?,
            Action::Simulate { games } => self.simulate(games)?,
            Action::Save(path) => self.save(&path)?,
        }
        Ok(())
    }

    /// What puts a move into words.
    fn narrator(&self) -> fn(&mut Page, &Played) {
        if is_guided_screen(self.page, self.record) { |_, _| {} } else { render::played }
    }

    fn take(&mut self, step: Step) -> Result<(), CommandError> {
        let narrator = self.narrator();
        self.record.take(step, &mut |played| narrator(self.page, played))?;
        if let Step::Bot { seat, on } = step {
            let who = Who::new(self.page, self.record.table(), seat.into());
            if on {
                self.page.confirm(words::played_by_computer(who));
            } else {
                self.page.confirm(words::played_by_person(who));
            }
        }
        Ok(())
    }

    fn name(&mut self, seat: usize, name: Option<&str>) {
        self.record.set_name(seat, name);
        let id = render::seat_id(self.record.game(), seat, self.page.languages.narration);
        let who = Who::new(self.page, self.record.table(), seat);
        self.page.confirm(words::now_called(id, who));
    }

    fn undo(&mut self, count: usize) {
        for &step in self.record.play_steps().iter().rev().take(count) {
            let command = shown_step(self.page, self.record.game(), step);
            self.page.narrate(words::undone(command));
        }
        self.record.undo(count);
        status(self.page, self.record);
    }

    fn redo(&mut self, count: usize) {
        let narrator = self.narrator();
        for _ in 0..count {
            self.record.redo(&mut |played| narrator(self.page, played));
        }
    }

    fn show(&mut self) {
        render::show(self.page, self.record.table(), self.settings.row_order);
        self.record.add_aside(Verb::Show.name().into());
    }

    /// The `log` of a pipe.
    fn list_commands(&mut self) {
        let page = &mut *self.page;
        let mut number: usize = 0;
        self.record.replay(&mut |played| {
            number += 1;
            let game = &played.table.game;
            let command = shown_step(page, game, Step::Typed(played.play));
            if let Move::AddTrap(_) = played.play {
                page.line(format!("{number}. {command}"));
            } else {
                let who = Who::new(page, played.table, played.seat);
                page.narrate(words::logged_move(number, who, command, game.square(played.seat)));
            }
        });
        if number == 0 {
            page.narrate(words::no_moves());
        }
    }

    fn odds(&mut self, question: Question, json: bool) -> Result<(), CommandError> {
        let progress = self.progress();
        let Self { page, record, .. } = self;
        let game = record.game();
        match (question, json) {
            (Question::FromHere, false) => {
                render::odds::odds(page, record.table(), &analysis::odds(game)?)
            }
            (Question::FromHere, true) => data::odds_json(page, game, &analysis::odds(game)?),
            (Question::Squares, false) => {
                render::squares::draw(page, record.table(), &analysis::squares(game, &progress)?);
            }
            (Question::Squares, true) => {
                data::squares_json(page, game, &analysis::squares(game, &progress)?);
            }
            (Question::Story, false) => {
                render::story::draw(page, record, &story(record, &progress)?)
            }
            (Question::Story, true) => {
                data::story_json(page, game, &analysis::odds(game)?, &story(record, &progress)?);
            }
        }
        Ok(())
    }

    fn progress(&self) -> Progress {
        Progress::new(self.page.screen.is_some())
    }

    fn hint(&mut self) -> Result<(), CommandError> {
        let race = match self.record.game() {
            Game::Race(race) if race.due() == Due::Choice => race,
            _ => return Err(CommandError::NoChoice),
        };
        render::odds::hint(self.page, self.record.table(), &analysis::hint(race)?);
        Ok(())
    }

    fn simulate(&mut self, games: u64) -> Result<(), CommandError> {
        let tally = self.progress().simulate(self.record.game(), Plan::new(games))?;
        render::odds::simulation(self.page, self.record.table(), &tally, games);
        Ok(())
    }

    fn save(&mut self, path: &Path) -> Result<(), CommandError> {
        self.access.require_writing()?;
        save::write(path, self.record)?;
        self.page.narrate(words::saved(files::name(path)));
        Ok(())
    }
}

/// Says where the game stands.
pub fn status(page: &mut Page, record: &Record) {
    if !is_guided_screen(page, record) {
        render::status(page, record.table());
    }
}

/// The screen of guided play shows the moves and the position by itself. A pipe gets every line,
/// even of a guided game.
fn is_guided_screen(page: &Page, record: &Record) -> bool {
    record.is_guided() && page.screen.is_some()
}

/// The command for `step`. A pipe gets its English name in either language, as transcripts hold it.
fn shown_step(page: &Page, game: &Game, step: Step) -> String {
    let lang_of_the_name = if page.screen.is_some() { page.lang() } else { Lang::En };
    step_words(game, step, page.languages.narration).line(lang_of_the_name)
}
