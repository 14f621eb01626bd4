//! The 40-square game: two dice, special squares, and lucky, unlucky and normal players.

mod colour;
mod dice;
mod error;
mod event;
mod kind;
mod moves;
mod reach;
mod track;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

pub use colour::Colour;
pub use dice::Dice;
pub use error::Error;
pub use event::Event;
pub(crate) use kind::OwnKind;
pub use kind::{Kind, Lucky, Normal, PlayerKind, Unlucky};
pub(crate) use reach::{Distances, can_finish};
pub(crate) use track::{Square, Track};

use super::Due;

pub(crate) const MAX_PLAYERS: usize = 6;

/// A 40-square game. Each move tells its `sink` what happens, in order. Its `Display` is what
/// `show` prints.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    track: Arc<Track>,
    players: Vec<Player>,
    /// By seat, the rules of those whose kind is [`Kind::Own`].
    own_kinds: BTreeMap<usize, OwnKind>,
    turn: usize,
    round: u64,
    due: Due,
    /// The play in progress began with doubles.
    doubles: bool,
}

/// How one player of a [`Race`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// Who the player is.
    pub colour: Colour,
    /// The player's present kind.
    pub kind: Kind,
    /// Where the piece is, from 0 to the finish.
    pub square: u8,
    /// Whether the player will sit out their next turn.
    pub sits_out: bool,
    /// How many times the player has rolled.
    pub plays: u64,
}

impl Player {
    fn new(colour: Colour, kind: Kind) -> Self {
        Self { colour, kind, square: 0, sits_out: false, plays: 0 }
    }
}

impl Race {
    /// Seats 2 to 6 players, of distinct colours and at least two kinds, on square 0. A kind of
    /// your own takes a seat afterwards, by [`Self::seat_kind`].
    pub fn new(players: &[(Colour, Kind)]) -> Result<Self, Error> {
        Self::on(Track::classic(), players)
    }

    pub(crate) fn on(track: Arc<Track>, players: &[(Colour, Kind)]) -> Result<Self, Error> {
        let fewest = track.fewest_players();
        if !(fewest..=MAX_PLAYERS).contains(&players.len()) {
            return Err(if track.is_classic { Error::Players } else { Error::Seats(fewest) });
        }
        for (seat, &(colour, _)) in players.iter().enumerate() {
            if players[..seat].iter().any(|&(earlier, _)| earlier == colour) {
                return Err(Error::RepeatedColour(colour));
            }
        }
        if players.iter().any(|&(_, kind)| kind == Kind::Own) {
            return Err(Error::OwnKindWithoutRules);
        }
        if track.one_die && players.iter().any(|&(_, kind)| kind != Kind::Normal) {
            return Err(Error::OneDie);
        }
        let (_, first_kind) = players[0];
        if track.is_classic && players.iter().all(|&(_, kind)| kind == first_kind) {
            return Err(Error::OneKind);
        }
        Ok(Self::unchecked(track, players))
    }

    /// Seats `players` without asking whether they may start a game.
    pub(crate) fn unchecked(track: Arc<Track>, players: &[(Colour, Kind)]) -> Self {
        Self {
            track,
            players: players.iter().map(|&(colour, kind)| Player::new(colour, kind)).collect(),
            own_kinds: BTreeMap::new(),
            turn: 0,
            round: 1,
            due: Due::Roll,
            doubles: false,
        }
    }

    /// Makes `colour` a player of a kind of your own, until a surprise card changes it.
    ///
    /// ```
    /// use tabuleiro::game::Due;
    /// use tabuleiro::game::race::{Colour, Dice, Kind, PlayerKind, Race};
    ///
    /// /// Rolls little, but one luck square takes it all the way.
    /// struct Dreamer;
    ///
    /// impl PlayerKind for Dreamer {
    ///     fn sums(&self) -> std::ops::RangeInclusive<u8> {
    ///         2..=5
    ///     }
    ///
    ///     fn luck_bonus(&self) -> u8 {
    ///         40
    ///     }
    /// }
    ///
    /// let mut race = Race::new(&[(Colour::Blue, Kind::Normal), (Colour::Green, Kind::Lucky)])?;
    /// race.seat_kind(Colour::Blue, Dreamer)?;
    /// assert!(race.roll(Dice::new(2, 4)?, |_| {}).is_err());
    /// race.roll(Dice::new(2, 3)?, |_| {})?;
    /// assert_eq!((race.due(), race.turn()), (Due::Nothing, 0));
    /// # Ok::<(), tabuleiro::game::race::Error>(())
    /// ```
    pub fn seat_kind(
        &mut self,
        colour: Colour,
        kind: impl PlayerKind + Send + Sync + RefUnwindSafe + 'static,
    ) -> Result<(), Error> {
        let seat = self.seat_of(colour)?;
        self.set_own_kind(seat, OwnKind(Arc::new(kind)));
        Ok(())
    }

    /// How the player in `seat` plays now, whether the kind is built in or your own.
    ///
    /// # Panics
    ///
    /// If the race has no such seat.
    pub fn rules_of(&self, seat: usize) -> &dyn PlayerKind {
        match self.own_kind(seat) {
            Some(own) => &*own.0,
            None => self.players[seat].kind.rules(),
        }
    }

    /// The cards that the player to move can draw on a surprise square. They are equally likely.
    pub fn cards(&self) -> &'static [Kind] {
        self.mover().kind.cards()
    }

    /// The players, in seat order.
    pub fn players(&self) -> impl ExactSizeIterator<Item = Player> {
        self.players.iter().copied()
    }

    /// The seat of the player to move or, once the game is over, of the winner.
    pub fn turn(&self) -> usize {
        self.turn
    }

    /// What the game waits for.
    pub fn due(&self) -> Due {
        self.due
    }

    /// The number of the present round, from 1.
    pub fn round(&self) -> u64 {
        self.round
    }

    pub(crate) fn track(&self) -> &Arc<Track> {
        &self.track
    }

    pub(crate) fn player(&self, seat: usize) -> Player {
        self.players[seat]
    }

    /// The player whose turn it is.
    pub(crate) fn mover(&self) -> &Player {
        &self.players[self.turn]
    }

    fn mover_mut(&mut self) -> &mut Player {
        &mut self.players[self.turn]
    }

    fn mover_rules(&self) -> &dyn PlayerKind {
        self.rules_of(self.turn)
    }

    /// The kind of the player in `seat`, while that is one from outside the crate.
    pub(crate) fn own_kind(&self, seat: usize) -> Option<&OwnKind> {
        if self.players.get(seat)?.kind == Kind::Own { self.own_kinds.get(&seat) } else { None }
    }

    pub(crate) fn set_own_kind(&mut self, seat: usize, kind: OwnKind) {
        self.players[seat].kind = Kind::Own;
        self.own_kinds.insert(seat, kind);
    }

    /// Every roll that the player in `seat` can make. They are equally likely.
    pub(crate) fn rolls_of(&self, seat: usize) -> Vec<Dice> {
        if self.track.one_die {
            self.track.rolls(Kind::Normal)
        } else {
            self.rules_of(seat).rolls()
        }
    }

    /// The same position, on a track whose square of this `number` does nothing.
    pub(crate) fn with_plain_square(&self, number: u8) -> Self {
        let mut track = Track::clone(&self.track);
        track.put(Square::Plain, &[number]);
        Self { track: Arc::new(track), ..self.clone() }
    }

    pub(crate) fn seat_of(&self, colour: Colour) -> Result<usize, Error> {
        self.players().position(|player| player.colour == colour).ok_or(Error::NotPlaying(colour))
    }

    /// The opponent furthest ahead, the earliest seat on a tie: whom a computer player sends back.
    pub(crate) fn leading_opponent(&self) -> Colour {
        let leader = self.opponents().min_by_key(|player| Reverse(player.square));
        leader.unwrap_or(*self.mover()).colour
    }

    /// The seat furthest behind, the earliest on a tie. It may be the mover's.
    fn rearmost_seat(&self) -> usize {
        let seats = 0..self.players.len();
        seats.min_by_key(|&seat| self.players[seat].square).unwrap_or(self.turn)
    }

    pub(crate) fn opponents(&self) -> impl Iterator<Item = Player> {
        self.players().filter(|player| player.colour != self.mover().colour)
    }

    /// Gives the roll to the first seat, and lends out the players so that any position can be
    /// tried.
    pub(crate) fn arrange(&mut self) -> &mut [Player] {
        self.turn = 0;
        self.due = Due::Roll;
        &mut self.players
    }

    /// Refuses a move of the `wanted` sort, unless that is what the game waits for.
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
