use std::cmp::Reverse;

use super::{Dice, Event, FINISH, Kind, MAX_PLAYERS, Square};
use crate::game::Due;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub square: u8,
    pub kind: Kind,
    pub sits_out: bool,
}

/// All that decides how a 40-square game goes on, and the rules that move it on.
///
/// The moves here trust their caller and count nothing. [`Race`](super::Race) checks those that
/// come from outside, and counts plays and rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pieces: [Piece; MAX_PLAYERS],
    seats: usize,
    turn: usize,
    due: Due,
    /// Doubles earned a roll, which waits until the square has acted.
    rolls_again: bool,
}

impl Position {
    /// The position in which the first of `pieces` is about to roll.
    pub fn new(pieces: &[Piece]) -> Self {
        let mut all = [pieces[0]; MAX_PLAYERS];
        all[..pieces.len()].copy_from_slice(pieces);
        Self { pieces: all, seats: pieces.len(), turn: 0, due: Due::Roll, rolls_again: false }
    }

    pub fn piece(&self, seat: usize) -> Piece {
        self.pieces[seat]
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    pub fn due(&self) -> Due {
        self.due
    }

    /// The piece of the player whose turn it is.
    pub fn mover(&self) -> Piece {
        self.pieces[self.turn]
    }

    /// The seats that the mover may send back.
    pub fn opponents(&self) -> impl Iterator<Item = usize> {
        (0..self.seats).filter(|&seat| seat != self.turn)
    }

    /// The opponent furthest ahead, the earliest seat on a tie: whom a computer player sends back.
    pub fn leading_opponent(&self) -> usize {
        let leader = self.opponents().min_by_key(|&seat| Reverse(self.pieces[seat].square));
        leader.expect("a game has two players or more")
    }

    pub fn roll(&mut self, dice: Dice, sink: &mut impl FnMut(Event)) {
        sink(Event::Rolled(dice));
        self.rolls_again = dice.is_double();
        self.land(self.mover().square + dice.sum(), sink);
    }

    /// Ends the mover's walk on `square`, and lets that square act.
    pub fn land(&mut self, square: u8, sink: &mut impl FnMut(Event)) {
        let square = square.min(FINISH);
        let piece = &mut self.pieces[self.turn];
        piece.square = square;
        sink(Event::Walked(square));
        match Square::at(square) {
            Square::Plain => {}
            Square::SitOut => {
                piece.sits_out = true;
                sink(Event::MustSitOut(square));
            }
            Square::Luck => {
                let bonus = piece.kind.rules().luck_bonus();
                piece.square += bonus;
                sink(if bonus > 0 { Event::Advanced(piece.square) } else { Event::NoLuck });
            }
            Square::Magic => self.swap_with_rearmost(sink),
            Square::Surprise => return self.wait_for(Due::Card, sink),
            Square::SendBack => return self.wait_for(Due::Choice, sink),
            Square::Finish => return self.wait_for(Due::Nothing, sink),
        }
        self.end_play(sink);
    }

    pub fn draw(&mut self, kind: Kind, sink: &mut impl FnMut(Event)) {
        self.pieces[self.turn].kind = kind;
        sink(Event::Became(kind));
        self.end_play(sink);
    }

    pub fn send_back(&mut self, seat: usize, sink: &mut impl FnMut(Event)) {
        self.pieces[seat].square = 0;
        sink(Event::SentBack(seat));
        self.end_play(sink);
    }

    fn wait_for(&mut self, due: Due, sink: &mut impl FnMut(Event)) {
        self.due = due;
        sink(Event::Awaits(due));
    }

    fn swap_with_rearmost(&mut self, sink: &mut impl FnMut(Event)) {
        let here = self.mover().square;
        let behind = self.opponents().filter(|&seat| self.pieces[seat].square < here);
        let Some(seat) = behind.min_by_key(|&seat| self.pieces[seat].square) else {
            return sink(Event::Stayed);
        };
        self.pieces[self.turn].square = std::mem::replace(&mut self.pieces[seat].square, here);
        sink(Event::Swapped(seat));
    }

    fn end_play(&mut self, sink: &mut impl FnMut(Event)) {
        self.due = Due::Roll;
        if std::mem::take(&mut self.rolls_again) {
            return sink(Event::RollsAgain);
        }
        loop {
            self.turn += 1;
            if self.turn == self.seats {
                self.turn = 0;
                sink(Event::RoundStarted);
            }
            if !std::mem::take(&mut self.pieces[self.turn].sits_out) {
                return sink(Event::TurnStarted(self.turn));
            }
            sink(Event::SatOut(self.turn));
        }
    }
}
