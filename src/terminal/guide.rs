//! Guided play once a game is set up: Enter does what is due, and the board follows every move.

use std::collections::BTreeMap;

use super::console::Console;
use super::editor::InputError;
use super::lineup::Lineup;
use super::questions;
use crate::game::race::Race;
use crate::game::{Due, Game, Move};
use crate::messages::{Message, OneOf, prompt as words};
use crate::play::{Record, Step, Table};
use crate::render::{self, Page, Who, seat_name};
use crate::shell::{CommandError, Session, seat_called};

/// What is remembered between the prompts of one game and its rematches.
#[derive(Default)]
pub struct Guide {
    /// The position whose board was drawn last.
    drawn: Option<Game>,
    /// The games that each seat won before this one.
    earlier_wins: BTreeMap<usize, u32>,
}

impl Guide {
    /// Draws the board if the position has changed. At the end of the game, offers a rematch.
    pub fn comment(&mut self, console: &mut Console) -> Result<(), InputError> {
        // A rematch between bots is over as soon as it starts, so this may go round several times.
        while let Session { record: Some(record), page, .. } = &mut console.session
            && record.is_guided()
            && self.drawn.as_ref() != Some(record.game())
        {
            self.drawn = Some(record.game().clone());
            render::guided::board(page, record);
            if !record.game().is_over() {
                break;
            }
            let mut wins = self.earlier_wins.clone();
            *wins.entry(record.game().turn()).or_default() += 1;
            if !self.earlier_wins.is_empty() {
                tell_score(page, record.table(), &wins);
            }
            let lineup = Lineup::of(record);
            if questions::ask_for_rematch(console)? {
                *self = Self { drawn: None, earlier_wins: wins };
                lineup.start(console);
            }
        }
        Ok(())
    }

    /// Has the board drawn again, unless the game is over: that would offer its rematch again.
    pub fn screen_was_cleared(&mut self) {
        self.drawn.take_if(|game| !game.is_over());
    }
}

fn tell_score(page: &mut Page, table: &Table, wins: &BTreeMap<usize, u32>) {
    let mut entries = Vec::new();
    for seat in 0..table.game.seats() {
        let who = Who::new(page, table, seat).text(page.lang());
        entries.push(format!("{who} {}", wins.get(&seat).unwrap_or(&0)));
    }
    page.tell(words::score(entries.join(", ")));
}

/// The prompt, which names whose turn it is and, in a guided game, what to press.
pub fn prompt(page: &Page, record: &Record) -> String {
    let game = record.game();
    let lang = page.languages.messages;
    let who = seat_name(record.table(), game.turn(), page.lang());
    let invitation = match game.due() {
        Due::Nothing => return "$ ".into(),
        _ if !record.is_guided() => who,
        Due::Roll => words::roll(game.round(), who).text(lang),
        Due::Card => words::draw(game.round(), who).text(lang),
        Due::Choice => {
            let numbers = game.opponents().map(|seat| seat + 1);
            words::choose(who, OneOf(numbers.collect())).text(lang)
        }
    };
    format!("{invitation} $ ")
}

/// The step that `line` stands for without a command: a bare Enter or, in a choice, a player.
pub fn shorthand(table: &Table, line: &str) -> Option<Result<Step, CommandError>> {
    let answer = line.trim();
    match (&table.game, table.game.due()) {
        (_, Due::Roll) if answer.is_empty() => Some(Ok(Step::Roll)),
        (_, Due::Card) if answer.is_empty() => Some(Ok(Step::Draw)),
        (Game::Race(race), Due::Choice) => choice(table, race, answer),
        _ => None,
    }
}

fn choice(table: &Table, race: &Race, answer: &str) -> Option<Result<Step, CommandError>> {
    let has_one_option = table.game.seats() == 2;
    let colour = match seat_called(table, answer) {
        Some(seat) => race.player(seat).colour,
        None if answer.is_empty() && has_one_option => race.leading_opponent(),
        None if answer.bytes().all(|byte| byte.is_ascii_digit()) => {
            return Some(Err(CommandError::bare_choose(race)));
        }
        None => return None,
    };
    Some(Ok(Step::Typed(Move::Choose(colour))))
}
