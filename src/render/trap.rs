//! The trap game's lines.

use super::{Form, Page, Who};
use crate::game::trap::{Board, Event, RowOrder};
use crate::game::{self, Move};
use crate::messages::narration::Line;
use crate::messages::{Number, Value};
use crate::play::{Played, Table};

pub fn played(page: &mut Page, played: &Played) {
    let who = Who::new(page, played.table, played.seat);
    // A value that was typed is in the command's echo already.
    match played.play {
        Move::AddTrap(square) if played.by_chance => page.say(Line::TrapPlaced(square.into())),
        Move::Roll(value) if played.by_chance => page.say(Line::Rolled(who, value.into())),
        _ => {}
    }
    for &event in played.events {
        let game::Event::Trap(event) = event else { continue };
        page.say(match event {
            Event::Walked(square) => Line::Walked(who, square.into()),
            Event::Trapped => Line::Trapped(who),
            Event::StillTrapped => Line::StillTrapped(who),
            Event::Freed => Line::Freed(who),
            Event::Won => Line::Won(who),
        });
    }
}

/// The board draws its own picture, as the statement asks. This adds what each row means.
pub fn show(page: &mut Page, board: &Board, order: RowOrder) {
    page.picture(board.picture(order));
    let Some(meanings) = &mut page.meanings else { return };
    for player in board.players_in(order) {
        let label = Value::Player(player.label().to_string());
        meanings.push(Form::PlayerRow.with(vec![label, Number::from(player.pos()).into()]));
    }
    let mut traps = board.traps().to_vec();
    traps.sort_unstable();
    let squares = traps.into_iter().map(|square| Number::from(square).into());
    meanings.push(Form::TrapRow.with(squares.collect()));
}

pub fn status(page: &mut Page, table: &Table) {
    let game = &table.game;
    let who = Who::new(page, table, game.turn());
    if game.is_over() {
        page.say(Line::Won(who));
    } else {
        page.say(Line::TurnOnSquare(who, game.square(game.turn()).into()));
    }
}
