//! A race in a few bytes, so that millions of rolls can be played on it.
//!
//! Each way that a piece can stand has a number, its *row*. That is where the table of outcomes
//! keeps what each roll does to such a piece.

use std::hint::select_unpredictable;

use crate::game::Due;
use crate::game::race::{Kind, MAX_PLAYERS, Race};

/// All about one player that decides how the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub square: u8,
    pub kind: PieceKind,
    pub sits_out: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceKind {
    BuiltIn(Kind),
    /// The kind from outside the crate that this seat has.
    OwnOf(u8),
}

impl PieceKind {
    pub const COUNT: usize = Kind::ALL.len() + MAX_PLAYERS;

    /// Every kind, in the order of their numbers.
    pub fn all() -> impl Iterator<Item = Self> {
        Kind::ALL.map(Self::BuiltIn).into_iter().chain((0..MAX_PLAYERS as u8).map(Self::OwnOf))
    }

    pub fn number(self) -> u16 {
        match self {
            Self::BuiltIn(kind) => kind as u16,
            Self::OwnOf(seat) => Kind::ALL.len() as u16 + u16::from(seat),
        }
    }

    /// The name that a race has for it.
    pub fn in_a_race(self) -> Kind {
        match self {
            Self::BuiltIn(kind) => kind,
            Self::OwnOf(_) => Kind::Own,
        }
    }
}

/// Whether a piece has a turn to lose, and when.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stance {
    Free,
    /// The piece has lost its next turn, but doubles have left it a roll in this turn.
    RollsFirst,
    /// The piece sits out when the turn next comes to it.
    SitsOut,
}

pub const STANCES: [Stance; 3] = [Stance::Free, Stance::RollsFirst, Stance::SitsOut];

const ROWS_PER_KIND: u16 = STANCES.len() as u16;
const ROWS_PER_SQUARE: u16 = PieceKind::COUNT as u16 * ROWS_PER_KIND;

impl Piece {
    pub fn all_of(race: &Race) -> impl Iterator<Item = Self> {
        race.players().zip(0..).map(|(player, seat)| Self {
            square: player.square,
            kind: match player.kind {
                Kind::Own => PieceKind::OwnOf(seat),
                kind => PieceKind::BuiltIn(kind),
            },
            sits_out: player.sits_out,
        })
    }

    /// Rows are ordered by square, then by kind, then by stance.
    pub fn row(self, has_turn: bool) -> u16 {
        let stance = match (self.sits_out, has_turn) {
            (false, _) => Stance::Free,
            (true, true) => Stance::RollsFirst,
            (true, false) => Stance::SitsOut,
        };
        u16::from(self.square) * ROWS_PER_SQUARE
            + self.kind.number() * ROWS_PER_KIND
            + stance as u16
    }
}

/// What becomes of the mover's piece and of the turn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Change {
    pub row: u16,
    /// 1 if the turn passes, and 0 if the mover keeps it.
    pub seats_on: u8,
    /// If the roll concerns an opponent, the square where that opponent ends up.
    pub opponent_square: u8,
}

/// A power of two, so that `% SLOTS` is free and spares every index its bounds check.
const SLOTS: usize = MAX_PLAYERS.next_power_of_two();

/// The row of each seat's piece, and whose turn it is.
#[derive(Clone, Copy)]
pub struct Position {
    rows: [u16; SLOTS],
    turn: u8,
    seats: u8,
}

impl Position {
    pub fn new(pieces: impl Iterator<Item = Piece>, turn: usize) -> Self {
        let mut position = Self { rows: [0; SLOTS], turn: turn as u8, seats: 0 };
        for (seat, piece) in pieces.enumerate() {
            position.rows[seat] = piece.row(seat == turn);
            position.seats += 1;
        }
        position
    }

    /// Each position that can follow the card or the choice that is due. They are equally likely.
    pub fn all_of(race: &Race) -> Vec<Self> {
        let cards = if race.due() == Due::Card { race.cards().len() } else { 1 };
        let mut positions = Vec::new();
        for card in 0..cards {
            let mut after = race.clone();
            finish_play(&mut after, card);
            positions.push(Self::new(Piece::all_of(&after), after.turn()));
        }
        positions
    }

    #[inline]
    pub fn turn(&self) -> usize {
        usize::from(self.turn) % SLOTS
    }

    #[inline]
    pub fn row(&self, seat: usize) -> usize {
        self.rows[seat].into()
    }

    #[inline]
    pub fn square(&self, seat: usize) -> usize {
        (self.rows[seat] / ROWS_PER_SQUARE).into()
    }

    /// Moves a piece, and leaves its kind and its stance as they are.
    #[inline]
    pub fn set_square(&mut self, seat: usize, square: u8) {
        let within_square = self.rows[seat] % ROWS_PER_SQUARE;
        self.rows[seat] = u16::from(square) * ROWS_PER_SQUARE + within_square;
    }

    #[inline]
    pub fn apply(&mut self, change: Change) {
        self.rows[self.turn()] = change.row;
        let next = self.turn + change.seats_on;
        self.turn = select_unpredictable(next == self.seats, 0, next);
    }

    /// The opponent furthest ahead or else furthest behind, the earliest seat on a tie.
    ///
    /// This function has no branch, since the processor could not guess any of them.
    #[inline]
    pub fn outermost_opponent(&self, ahead: bool) -> usize {
        // Flipping every bit of a square's number turns the order of the squares around.
        let flip = if ahead { usize::from(u8::MAX) } else { 0 };
        let mut least = usize::MAX;
        for seat in 0..usize::from(self.seats).min(SLOTS) {
            let rank = (self.square(seat) ^ flip) * SLOTS + seat;
            least = least.min(select_unpredictable(seat == self.turn(), usize::MAX, rank));
        }
        least % SLOTS
    }
}

/// Takes the `card` of that number, or sends the leader back, if either is due.
pub fn finish_play(race: &mut Race, card: usize) {
    let made = match race.due() {
        Due::Card => race.draw(race.cards()[card], |_| {}),
        Due::Choice => race.choose(race.leading_opponent(), |_| {}),
        Due::Roll | Due::Nothing => Ok(()),
    };
    made.expect("the move is the one that is due");
}
