//! The prompts of a guided game: Enter does what is due, and a rematch follows the win.

use std::io;

use super::console::Console;
use super::ending::Ending;
use super::game_view::{GameView, Occasion};
use super::interview::{Choice, find};
use crate::game::race::Race;
use crate::game::{Due, Game, Move};
use crate::messages::{Lang, Message, OneOf, prompt as words, questions};
use crate::play::{Record, Step, Table};
use crate::render::seat_name;
use crate::shell::{Lineup, Session, seat_called};

/// What is remembered between the prompts of one game and its rematches.
#[derive(Default)]
pub struct Guide {
    view: GameView,
    occasion: Occasion,
    ending: Ending,
    has_declined_rematch: bool,
}

/// What a line stands for in a guided game, though it is no command.
pub enum Shorthand {
    Step(Step),
    /// A choice is due, and the line names no opponent.
    NoChoice,
    Rematch(bool),
    /// One Enter too many after the win, which answers nothing.
    Nothing,
}

impl Guide {
    /// For a game that was begun elsewhere.
    pub fn joining(console: &Console) -> Self {
        Self { view: GameView::after_the_last_move(console), ..Self::default() }
    }

    /// Has the next [`Self::show`] draw the same screen again.
    pub fn redraw(&mut self) {
        self.occasion = Occasion::Redraw;
    }

    /// Shows the guided game, if there is one, and gives the prompt that is to follow.
    pub fn show(&mut self, console: &mut Console) -> io::Result<String> {
        let occasion = std::mem::take(&mut self.occasion);
        let Some(record) = console.guided_game() else {
            console.stage.clear()?;
            console.show_page()?;
            return Ok(plain_prompt(&console.session));
        };
        self.has_declined_rematch &= record.game().is_over();
        let prompt = self.prompt(record.table(), console.lang());
        if console.editor.has_lines_waiting() {
            // The answers to a paste are gathered, so that none takes the place of another.
            self.occasion = Occasion::AfterAPaste;
        } else {
            console.keep_game();
            self.view
                .update(console, occasion, |page, record| self.ending.last_words(page, record))?;
        }
        Ok(prompt)
    }

    fn prompt(&self, table: &Table, lang: Lang) -> String {
        let game = &table.game;
        let who = seat_name(table, game.turn(), lang);
        let invitation = match game.due() {
            Due::Nothing if self.has_declined_rematch => return "$ ".into(),
            Due::Nothing => questions::rematch().text(lang),
            Due::Roll => words::roll(game.round(), who).text(lang),
            Due::Card => words::draw(game.round(), who).text(lang),
            Due::Choice => {
                let numbers = game.opponents().map(|seat| seat + 1);
                words::choose(who, OneOf(numbers.collect())).text(lang)
            }
        };
        format!("{invitation} $ ")
    }

    pub fn answer_rematch(&mut self, console: &mut Console, plays_again: bool) {
        let Some(record) = console.guided_game() else { return };
        if plays_again {
            self.ending.count_win(record.game());
            self.view = GameView::default();
            let lineup = Lineup::for_a_rematch(record);
            let has_only_labels =
                !record.game().is_race() && lineup.names.len() < record.game().seats();
            console.start_guided(&lineup);
            if has_only_labels {
                console.tell(words::seats_move_up());
            }
        } else {
            console.tell(questions::no_rematch());
        }
        self.has_declined_rematch = !plays_again;
    }
}

/// The prompt outside guided play, which names whose turn it is as the game's lines do.
pub fn plain_prompt(session: &Session) -> String {
    match session.record() {
        Some(record) if !record.game().is_over() => {
            let who =
                seat_name(record.table(), record.game().turn(), session.languages().narration);
            format!("{who} $ ")
        }
        _ => "$ ".into(),
    }
}

pub fn shorthand(table: &Table, line: &str, lang: Lang) -> Option<Shorthand> {
    let answer = line.trim();
    match (&table.game, table.game.due()) {
        (_, Due::Roll) if answer.is_empty() => Some(Shorthand::Step(Step::Roll)),
        (_, Due::Card) if answer.is_empty() => Some(Shorthand::Step(Step::Draw)),
        (Game::Race(race), Due::Choice) => choice(table, race, answer),
        (_, Due::Nothing) if answer.is_empty() => Some(Shorthand::Nothing),
        (_, Due::Nothing) => {
            let choices = [
                Choice::in_both_languages(true, questions::yes(), lang),
                Choice::in_both_languages(false, questions::no(), lang),
            ];
            Some(Shorthand::Rematch(find(&choices, answer)?.value))
        }
        _ => None,
    }
}

fn choice(table: &Table, race: &Race, answer: &str) -> Option<Shorthand> {
    let has_one_option = table.game.seats() == 2;
    let colour = match seat_called(table, answer) {
        Some(seat) if seat == race.turn() => return Some(Shorthand::NoChoice),
        Some(seat) => race.player(seat).colour,
        None if answer.is_empty() && has_one_option => race.leading_opponent(),
        None if answer.bytes().all(|byte| byte.is_ascii_digit()) => {
            return Some(Shorthand::NoChoice);
        }
        None => return None,
    };
    Some(Shorthand::Step(Step::Typed(Move::Choose(colour))))
}

/// Says what to type at a choice.
pub fn ask_for_a_number(console: &mut Console) {
    let lang = console.lang();
    let Some(table) = console.guided_game().map(Record::table) else { return };
    let opponents = table.game.opponents();
    let options = opponents.map(|seat| format!("{} ({})", seat + 1, seat_name(table, seat, lang)));
    let options = OneOf(options.collect());
    console.tell(words::type_a_number(options));
}
