//! Guided play once a game is set up: Enter does what is due, and the board comes every round.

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

/// How far a game has come. The board is drawn whenever this changes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stage {
    round: u64,
    pub is_over: bool,
}

impl Stage {
    pub fn of(record: &Record) -> Self {
        Self { round: record.game().round(), is_over: record.game().is_over() }
    }
}

/// Draws the board if the game has left the stage that was `drawn`. At its end, offers a rematch.
pub fn comment(console: &mut Console, drawn: Option<Stage>) -> Result<(), InputError> {
    if console.guided_game().map(Stage::of) == drawn {
        return Ok(());
    }
    // A rematch between bots is over as soon as it starts, so this may go round several times.
    while let Session { record: Some(record), page, .. } = &mut console.session
        && record.is_guided()
    {
        render::board(page, record.table());
        let lineup = Lineup::of(record);
        if !record.game().is_over() || !questions::ask_for_rematch(console)? {
            break;
        }
        lineup.start(console);
    }
    Ok(())
}

/// The prompt, which names whose turn it is. A guided choice also gets its list, on the page.
pub fn prompt(page: &mut Page, record: &Record) -> String {
    let game = record.game();
    let lang = page.languages.messages;
    let who = seat_name(record.table(), game.turn(), page.lang());
    let invitation = match game.due() {
        Due::Nothing => return "$ ".into(),
        _ if !record.is_guided() => who,
        Due::Roll => words::roll(who).text(lang),
        Due::Card => words::draw(who).text(lang),
        Due::Choice => {
            list_opponents(page, record.table());
            let numbers = game.opponents().map(|seat| seat + 1);
            words::choose(who, OneOf(numbers.collect())).text(lang)
        }
    };
    format!("{invitation} $ ")
}

fn list_opponents(page: &mut Page, table: &Table) {
    let game = &table.game;
    for seat in game.opponents() {
        let piece = format!("  {}", render::piece(page, game, seat));
        let who = Who::new(page, table, seat).text(page.lang());
        page.tell(words::opponent(piece, who, game.square(seat)));
    }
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
