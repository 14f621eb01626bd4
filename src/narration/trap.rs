//! The trap game's lines.

use super::Page;
use crate::game::trap::Event;
use crate::game::{self, Move};
use crate::play::{Played, Table};

impl Page {
    pub(super) fn trap_played(&mut self, played: &Played) {
        let who = self.who(played.table, played.seat);
        match played.play {
            Move::AddTrap(square) if played.by_chance => {
                say!(self, ["armadilha na casa ", square], ["trap on square ", square])
            }
            Move::Roll(value) if played.by_chance => {
                say!(self, [who, " tirou ", value], [who, " rolled ", value]);
            }
            _ => {}
        }
        for &event in played.events {
            let game::Event::Trap(event) = event else { continue };
            match event {
                Event::Walked(square) => {
                    say!(self, [who, " andou para ", square], [who, " moved to ", square])
                }
                Event::Trapped => {
                    say!(self, [who, " caiu em uma armadilha"], [who, " fell into a trap"])
                }
                Event::StillTrapped => {
                    say!(self, [who, " continua preso"], [who, " is still trapped"])
                }
                Event::Freed => say!(self, [who, " se libertou"], [who, " broke free"]),
                Event::Won => self.trap_status(played.table),
            }
        }
    }

    pub(super) fn trap_status(&mut self, table: &Table) {
        let game = &table.game;
        let (who, square) = (self.who(table, game.turn()), game.square(game.turn()));
        if game.is_over() {
            say!(self, [who, " ganhou"], [who, " won"]);
        } else {
            say!(
                self,
                ["Vez de ", who, ", na casa ", square],
                ["Turn of ", who, ", on square ", square]
            );
        }
    }
}
