use std::hint::select_unpredictable;

use super::square::Landing;
use super::{Dice, Event, FINISH, Kind, MAX_PLAYERS, Square};
use crate::game::Due;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Piece {
    pub square: u8,
    pub kind: Kind,
    pub sits_out: bool,
}

/// Room for every seat. With a power of two, a seat can be brought within bounds without a branch.
const ROOM: usize = MAX_PLAYERS.next_power_of_two();

/// All that decides how a 40-square game goes on, and the rules that move it on.
///
/// The moves here trust their caller and count nothing. [`Race`](super::Race) checks those that
/// come from outside, and counts plays and rounds. They are also the inner loop of a simulation,
/// so they are inlined, and they compute what chance decides where a branch would be mispredicted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    squares: [u8; ROOM],
    kinds: [Kind; ROOM],
    /// What a luck square gives to each seat's kind.
    bonuses: [u8; ROOM],
    sits_out: [bool; ROOM],
    seats: u8,
    turn: u8,
    due: Due,
    /// How many seats on the turn goes when the play ends: 1, or 0 after doubles.
    pass: u8,
}

impl Position {
    /// The position in which the first of `pieces` is about to roll.
    pub fn new(pieces: &[Piece]) -> Self {
        let all: [Piece; ROOM] = std::array::from_fn(|seat| pieces[seat % pieces.len()]);
        Self {
            squares: all.map(|piece| piece.square),
            kinds: all.map(|piece| piece.kind),
            bonuses: all.map(|piece| piece.kind.rules().luck_bonus()),
            sits_out: all.map(|piece| piece.sits_out),
            seats: pieces.len() as u8,
            turn: 0,
            due: Due::Roll,
            pass: 1,
        }
    }

    pub fn piece(&self, seat: usize) -> Piece {
        Piece { square: self.squares[seat], kind: self.kinds[seat], sits_out: self.sits_out[seat] }
    }

    pub fn turn(&self) -> usize {
        usize::from(self.turn) % ROOM
    }

    pub fn due(&self) -> Due {
        self.due
    }

    /// The piece of the player whose turn it is.
    pub fn mover(&self) -> Piece {
        self.piece(self.turn())
    }

    /// The opponent furthest ahead, the earliest seat on a tie: whom a computer player sends back.
    #[inline(always)]
    pub fn leading_opponent(&self) -> usize {
        self.first_by(|seat| {
            select_unpredictable(seat == self.turn(), u8::MAX, FINISH - self.squares[seat])
        })
    }

    #[inline(always)]
    pub fn roll(&mut self, dice: Dice, sink: &mut impl FnMut(Event)) {
        let here = self.walk(dice, sink);
        self.act(here, sink);
    }

    pub fn goto(&mut self, square: u8, sink: &mut impl FnMut(Event)) {
        self.pass = 1;
        let here = self.land(square, sink);
        self.act(here, sink);
    }

    /// The first half of a roll: what concerns the mover's piece alone.
    #[inline(always)]
    pub fn walk(&mut self, dice: Dice, sink: &mut impl FnMut(Event)) -> Square {
        sink(Event::Rolled(dice));
        self.pass = u8::from(!dice.is_double());
        self.land(self.mover().square + dice.sum(), sink)
    }

    #[inline(always)]
    fn land(&mut self, reach: u8, sink: &mut impl FnMut(Event)) -> Square {
        let (landing, turn) = (Landing::at(reach), self.turn());
        let (square, here, bonus) =
            (landing.number, landing.square, landing.luck & self.bonuses[turn]);
        self.squares[turn] = square + bonus;
        self.sits_out[turn] |= landing.sit_out;
        sink(Event::Walked(square));
        match here {
            Square::SitOut => sink(Event::MustSitOut(square)),
            Square::Luck if bonus > 0 => sink(Event::Advanced(square + bonus)),
            Square::Luck => sink(Event::NoLuck),
            _ => {}
        }
        here
    }

    /// The second half of a roll that ended `here`: what concerns the other players.
    #[inline(always)]
    pub fn act(&mut self, here: Square, sink: &mut impl FnMut(Event)) {
        match here {
            Square::Plain | Square::SitOut | Square::Luck => {}
            Square::Magic => self.swap_with_rearmost(sink),
            Square::Surprise => return self.wait_for(Due::Card, sink),
            Square::SendBack => return self.wait_for(Due::Choice, sink),
            Square::Finish => return self.wait_for(Due::Nothing, sink),
        }
        self.end_play(sink);
    }

    #[inline(always)]
    pub fn draw(&mut self, kind: Kind, sink: &mut impl FnMut(Event)) {
        self.kinds[self.turn()] = kind;
        self.bonuses[self.turn()] = kind.rules().luck_bonus();
        sink(Event::Became(kind));
        self.end_play(sink);
    }

    #[inline(always)]
    pub fn send_back(&mut self, seat: usize, sink: &mut impl FnMut(Event)) {
        self.squares[seat] = 0;
        sink(Event::SentBack(seat));
        self.end_play(sink);
    }

    fn wait_for(&mut self, due: Due, sink: &mut impl FnMut(Event)) {
        self.due = due;
        sink(Event::Awaits(due));
    }

    #[inline(always)]
    fn swap_with_rearmost(&mut self, sink: &mut impl FnMut(Event)) {
        let (turn, rearmost) = (self.turn(), self.first_by(|seat| self.squares[seat]));
        self.squares.swap(turn, rearmost);
        let moved = self.squares[turn] != self.squares[rearmost];
        sink(if moved { Event::Swapped(rearmost) } else { Event::Stayed });
    }

    /// The seat with the least `key`, the earliest on a tie.
    #[inline(always)]
    fn first_by(&self, key: impl Fn(usize) -> u8) -> usize {
        let ranks =
            (0..ROOM).take(self.seats.into()).map(|seat| usize::from(key(seat)) * ROOM + seat);
        ranks.fold(usize::MAX, usize::min) % ROOM
    }

    #[inline(always)]
    fn end_play(&mut self, sink: &mut impl FnMut(Event)) {
        self.due = Due::Roll;
        loop {
            let next = self.turn + self.pass;
            self.turn = select_unpredictable(next == self.seats, 0, next);
            if next == self.seats {
                sink(Event::RoundStarted);
            }
            if u8::from(self.sits_out[self.turn()]) & self.pass == 0 {
                break;
            }
            self.sits_out[self.turn()] = false;
            sink(Event::SatOut(self.turn()));
        }
        sink(if self.pass == 0 { Event::RollsAgain } else { Event::TurnStarted(self.turn()) });
    }
}
