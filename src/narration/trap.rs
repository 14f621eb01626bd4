//! The trap game's lines.

use std::fmt;

use super::Page;
use crate::game::trap::{Board, Event, Player};
use crate::game::{self, Move};
use crate::play::Played;

impl Page {
    pub(super) fn trap_played(&mut self, played: &Played, board: &Board) {
        let who = &board.players()[played.seat];
        match played.play {
            Move::AddTrap(square) if played.by_chance => {
                say!(self, "armadilha na casa {square}", "trap on square {square}")
            }
            Move::D20(die) if played.by_chance => {
                let value = die.value();
                say!(self, "{who} tirou {value}", "{who} rolled {value}");
            }
            _ => {}
        }
        for &event in played.events {
            if let game::Event::Trap(event) = event {
                self.trap_event(who, event);
            }
        }
    }

    fn trap_event(&mut self, who: &Player, event: Event) {
        match event {
            Event::Walked(square) => {
                say!(self, "{who} andou para {square}", "{who} moved to {square}")
            }
            Event::Trapped => {
                say!(self, "{who} caiu em uma armadilha", "{who} fell into a trap")
            }
            Event::StillTrapped => say!(self, "{who} continua preso", "{who} is still trapped"),
            Event::Freed => say!(self, "{who} se libertou", "{who} broke free"),
            Event::Won => say!(self, "{who} ganhou", "{who} won"),
        }
    }

    pub(super) fn trap_status(&mut self, board: &Board) {
        let who = &board.players()[board.turn()];
        let square = who.pos();
        if board.is_running() {
            say!(self, "Vez de {who}, na casa {square}", "Turn of {who}, on square {square}");
        } else {
            self.trap_event(who, Event::Won);
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "player{}", self.label())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let digits = if self.players().len() < 10 { 1 } else { 2 };
        let mut track = ".".repeat(self.size() as usize + 1);
        for player in self.players() {
            let (before, after) = track[1..].split_at(player.pos() as usize);
            let label = player.label();
            writeln!(f, "player{label:_<digits$}: {before}{}{after}", label % 10)?;
        }
        for &trap in self.traps() {
            track.replace_range(trap as usize..=trap as usize, "x");
        }
        writeln!(f, "traps_{:_<digits$}: {track}", "")
    }
}
