//! The trap game's lines.

use std::fmt::{self, Write};

use super::Page;
use crate::game::trap::{Board, Event, Player, Rows};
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

/// A row for each player, in `order` or else in that of the edition, and one for the traps.
pub fn rows(board: &Board, order: Option<Rows>) -> String {
    let players = board.players();
    let first = match order.unwrap_or(board.edition().terms().rows) {
        Rows::ByLabel => 0,
        // The winning roll passes the turn too.
        Rows::NextFirst => board.turn() + usize::from(!board.is_running()),
    };
    let digits = if players.len() < 10 { 1 } else { 2 };
    let (mut text, mut track) = (String::new(), ".".repeat(board.size() as usize + 1));
    for player in players[first..].iter().chain(&players[..first]) {
        let ((before, after), label) = (track[1..].split_at(player.pos() as usize), player.label());
        writeln!(text, "player{label:_<digits$}: {before}{}{after}", label % 10).ok();
    }
    for &trap in board.traps() {
        track.replace_range(trap as usize..=trap as usize, "x");
    }
    writeln!(text, "traps_{:_<digits$}: {track}", "").ok();
    text
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "player{}", self.label())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&rows(self, None))
    }
}
