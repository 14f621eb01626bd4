//! The trap game's lines.

use super::{Page, Who};
use crate::game::trap::Event;
use crate::game::{self, Move};
use crate::messages::narration as words;
use crate::play::{Played, Table};

pub fn played(page: &mut Page, played: &Played) {
    let who = Who::new(page, played.table, played.seat);
    // A value that was typed is in the command's echo already.
    match played.play {
        Move::AddTrap(square) if played.by_chance => page.narrate(words::trap_placed(square)),
        Move::Roll(value) if played.by_chance => page.narrate(words::rolled(who, value)),
        _ => {}
    }
    for &event in played.events {
        let game::Event::Trap(event) = event else { continue };
        match event {
            Event::Walked(square) => page.narrate(words::walked(who, square)),
            Event::Trapped => page.narrate(words::trapped(who)),
            Event::StillTrapped => page.narrate(words::still_trapped(who)),
            Event::Freed => page.narrate(words::freed(who)),
            Event::Won => page.narrate(words::won(who)),
        }
    }
}

pub fn status(page: &mut Page, table: &Table) {
    let game = &table.game;
    let who = Who::new(page, table, game.turn());
    if game.is_over() {
        page.narrate(words::won(who));
    } else {
        page.narrate(words::turn_on_square(who, game.square(game.turn())));
    }
}
