//! The 40-square game: two dice, special squares, and lucky, unlucky and normal players.

mod colour;
mod dice;
mod error;
mod event;
mod kind;
mod position;
mod square;

use arrayvec::ArrayVec;

pub use colour::Colour;
pub use dice::Dice;
pub use error::Error;
pub use event::Event;
pub use kind::{Kind, Lucky, Normal, PlayerKind, Unlucky};
pub(crate) use position::{Piece, Position};
pub(crate) use square::{FINISH, Square};

use super::Due;

pub(crate) const MAX_PLAYERS: usize = 6;

/// A 40-square game. Each move tells its `sink` what happens, in order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    position: Position,
    colours: ArrayVec<Colour, MAX_PLAYERS>,
    plays: [u64; MAX_PLAYERS],
    round: u64,
}

/// How one player of a [`Race`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Who the player is.
    pub colour: Colour,
    /// The player's present kind.
    pub kind: Kind,
    /// Where the piece is, from 0 to 40.
    pub square: u8,
    /// Whether the player will sit out their next turn.
    pub sits_out: bool,
    /// How many times the player has rolled.
    pub plays: u64,
}

impl Race {
    /// Seats 2 to 6 players, of distinct colours and at least two kinds, on square 0.
    pub fn new(players: &[(Colour, Kind)]) -> Result<Self, Error> {
        if !(2..=MAX_PLAYERS).contains(&players.len()) {
            return Err(Error::Players);
        }
        let mut colours = ArrayVec::new();
        let mut pieces = ArrayVec::<_, MAX_PLAYERS>::new();
        for &(colour, kind) in players {
            if colours.contains(&colour) {
                return Err(Error::RepeatedColour(colour));
            }
            colours.push(colour);
            pieces.push(Piece { square: 0, kind, sits_out: false });
        }
        if pieces.iter().all(|piece| piece.kind == pieces[0].kind) {
            return Err(Error::OneKind);
        }
        Ok(Self { position: Position::new(&pieces), colours, plays: [0; MAX_PLAYERS], round: 1 })
    }

    /// Plays `dice` for the player whose turn it is.
    pub fn roll(&mut self, dice: Dice, sink: impl FnMut(Event)) -> Result<(), Error> {
        self.expect(Due::Roll)?;
        let kind = self.position.mover().kind;
        if !kind.rules().can_roll(dice) {
            return Err(Error::ImpossibleRoll(kind));
        }
        self.plays[self.position.turn()] += 1;
        self.position.roll(dice, &mut counting(&mut self.round, sink));
        Ok(())
    }

    /// Plays as if dice that are not doubles had ended on `square`, ahead or behind.
    pub fn goto(&mut self, square: u32, sink: impl FnMut(Event)) -> Result<(), Error> {
        if !(1..=FINISH.into()).contains(&square) {
            return Err(Error::OffBoard);
        }
        self.expect(Due::Roll)?;
        self.plays[self.position.turn()] += 1;
        self.position.goto(square as u8, &mut counting(&mut self.round, sink));
        Ok(())
    }

    /// Takes the surprise card that is due, which shows `kind`.
    pub fn draw(&mut self, kind: Kind, sink: impl FnMut(Event)) -> Result<(), Error> {
        self.expect(Due::Card)?;
        if kind == self.position.mover().kind {
            return Err(Error::SameKind(kind));
        }
        self.position.draw(kind, &mut counting(&mut self.round, sink));
        Ok(())
    }

    /// Makes the choice that is due: `colour` goes back to the start.
    pub fn choose(&mut self, colour: Colour, sink: impl FnMut(Event)) -> Result<(), Error> {
        let seat = self.seat_of(colour)?;
        self.expect(Due::Choice)?;
        if seat == self.turn() {
            return Err(Error::OwnPiece(colour));
        }
        self.position.send_back(seat, &mut counting(&mut self.round, sink));
        Ok(())
    }

    /// The players, in seat order.
    pub fn players(&self) -> impl ExactSizeIterator<Item = Player> {
        (0..self.colours.len()).map(|seat| self.player(seat))
    }

    /// The seat of the player to move or, once the game is over, of the winner.
    pub fn turn(&self) -> usize {
        self.position.turn()
    }

    /// What the game waits for.
    pub fn due(&self) -> Due {
        self.position.due()
    }

    /// The number of the present round, from 1.
    pub fn round(&self) -> u64 {
        self.round
    }

    pub(crate) fn player(&self, seat: usize) -> Player {
        let Piece { square, kind, sits_out } = self.position.piece(seat);
        Player { colour: self.colours[seat], kind, square, sits_out, plays: self.plays[seat] }
    }

    pub(crate) fn seat_of(&self, colour: Colour) -> Result<usize, Error> {
        self.colours.iter().position(|&seated| seated == colour).ok_or(Error::NotPlaying(colour))
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn expect(&self, wanted: Due) -> Result<(), Error> {
        match self.due() {
            due if due == wanted => Ok(()),
            Due::Roll => Err(Error::RollDue),
            Due::Card => Err(Error::CardDue),
            Due::Choice => Err(Error::ChoiceDue),
            Due::Nothing => Err(Error::Over),
        }
    }
}

/// Passes events on to `sink`, and adds the rounds that they start to `round`.
fn counting(round: &mut u64, mut sink: impl FnMut(Event)) -> impl FnMut(Event) {
    move |event| {
        *round += u64::from(event == Event::RoundStarted);
        sink(event);
    }
}
