//! What each roll does to each piece of a race, found by playing it through the rules.
//!
//! Nothing here knows what a square does. Most rolls change only the mover's piece. The others have
//! a *sequel*, which is tried with every card, or with the opponent concerned on every square.

use std::collections::HashMap;

use super::position::{Change, Piece, PieceKind, Position, STANCES, Stance, finish_play};
use crate::game::Due;
use crate::game::race::{Colour, Dice, Event, Kind, Race};

/// The landing of a turn that moves no piece.
pub const NOWHERE: u8 = u8::MAX;

/// What one roll does to one piece.
#[derive(Clone, Copy)]
pub struct Outcome {
    /// The change is empty unless the `end` is [`End::Done`].
    pub change: Change,
    /// The square on which the dice ended.
    pub landing: u8,
    pub end: End,
    /// The number of its sequel, if it has one.
    sequel: u16,
}

/// How a roll ends: at once, or in a sequel that depends on a card or on one opponent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    Done,
    Won,
    Card,
    /// The square concerns the opponent furthest behind.
    Rearmost,
    /// The square concerns the opponent furthest ahead.
    Leader,
}

impl End {
    /// What an event depends on, besides the mover's piece.
    fn of(event: Event) -> Self {
        use Event::*;
        match event {
            Rolled(_) | Walked(_) | MustSitOut(_) | Advanced(_) | NoLuck => Self::Done,
            EarnedRoll(_) | Retreated(_) | NoBadLuck | Jumped(..) | Overshot(_) => Self::Done,
            RollsAgain | RoundStarted | SatOut(_) | TurnStarted(_) => Self::Done,
            Awaits(Due::Roll) => Self::Done,
            Awaits(Due::Nothing) => Self::Won,
            Awaits(Due::Card) | Became(_) => Self::Card,
            Swapped(_) | Stayed => Self::Rearmost,
            Awaits(Due::Choice) | SentBack(_) => Self::Leader,
        }
    }
}

/// The table of outcomes. It has a row for each way that a piece can stand.
#[derive(Default)]
pub struct Outcomes {
    /// The piece of each row.
    pieces: Vec<Piece>,
    rows: Vec<Row>,
    /// Those of all rows, one row after another.
    outcomes: Vec<Outcome>,
    /// Each has a change for every card, or for every square of the opponent.
    sequels: Vec<Vec<Change>>,
    pub has_cards: bool,
    pub has_lost_turns: bool,
}

/// Where the outcomes of one row are.
#[derive(Clone, Copy)]
struct Row {
    first: u32,
    /// A piece that sits this turn out has no roll, and one outcome.
    rolls: u32,
}

impl Outcomes {
    /// The outcomes on the track of `race`.
    pub fn new(race: &Race) -> Self {
        let mut builder = Builder::new(race);
        for square in 0..race.track().finish() {
            for kind in PieceKind::all() {
                let rolls = builder.take_kind(kind, race);
                for stance in STANCES {
                    builder.add_row(square, kind, stance, &rolls);
                }
            }
        }
        builder.table
    }

    /// How many rolls the mover has. With none, outcome 0 sits the turn out.
    #[inline]
    pub fn rolls(&self, position: &Position) -> usize {
        self.rows[position.row(position.turn())].rolls as usize
    }

    #[inline]
    pub fn outcome(&self, position: &Position, roll: usize) -> Outcome {
        self.outcomes[self.rows[position.row(position.turn())].first as usize + roll]
    }

    pub fn piece(&self, position: &Position, seat: usize) -> Piece {
        self.pieces[position.row(seat)]
    }

    /// What the cards that follow `outcome` do. They are equally likely.
    #[inline]
    pub fn cards(&self, outcome: Outcome) -> &[Change] {
        &self.sequels[usize::from(outcome.sequel)]
    }

    /// Plays the sequel of an `outcome` that concerns an opponent.
    #[inline]
    pub fn meet(&self, position: &mut Position, outcome: Outcome) {
        let opponent = position.outermost_opponent(outcome.end == End::Leader);
        let change = self.sequels[usize::from(outcome.sequel)][position.square(opponent)];
        position.set_square(opponent, change.opponent_square);
        position.apply(change);
    }

    /// Passes the turn on to somebody who rolls.
    pub fn skip_lost_turns(&self, position: &mut Position) {
        while self.rolls(position) == 0 {
            position.apply(self.outcome(position, 0).change);
        }
    }
}

/// Fills the table by playing each roll in a race of its own.
struct Builder {
    table: Outcomes,
    /// A race whose first seat is the mover, and whose second, if the real race has more, the
    /// opponent.
    trial: Race,
    /// The number of each sequel so far, since many rolls share one.
    sequel_numbers: HashMap<Vec<Change>, u16>,
}

/// What a sequel depends on: which card is drawn, and where the opponent stands.
#[derive(Clone, Copy, Default)]
struct Circumstance {
    card: usize,
    opponent_square: u8,
}

impl Builder {
    fn new(race: &Race) -> Self {
        let players = [(Colour::Blue, Kind::Normal), (Colour::Green, Kind::Normal)];
        let seats = race.players().len().min(players.len());
        let trial = Race::unchecked(race.track().clone(), &players[..seats]);
        Self { table: Outcomes::default(), trial, sequel_numbers: HashMap::new() }
    }

    /// Gives `kind` to the mover, and tells its rolls. A kind that `race` does not have has none.
    fn take_kind(&mut self, kind: PieceKind, race: &Race) -> Vec<Dice> {
        match kind {
            PieceKind::BuiltIn(kind) => self.trial.arrange()[0].kind = kind,
            PieceKind::OwnOf(seat) => {
                let Some(own) = race.own_kind(seat.into()) else { return Vec::new() };
                self.trial.set_own_kind(0, own.clone());
            }
        }
        self.trial.rolls_of(0)
    }

    fn add_row(&mut self, square: u8, kind: PieceKind, stance: Stance, rolls: &[Dice]) {
        let piece = Piece { square, kind, sits_out: stance != Stance::Free };
        let rolls = if stance == Stance::SitsOut { &[] } else { rolls };
        let first = self.table.outcomes.len() as u32;
        self.table.pieces.push(piece);
        self.table.rows.push(Row { first, rolls: rolls.len() as u32 });

        if rolls.is_empty() {
            let rested = Piece { sits_out: false, ..piece };
            let change = Change { row: rested.row(false), seats_on: 1, opponent_square: 0 };
            self.table.outcomes.push(Outcome {
                change,
                landing: NOWHERE,
                end: End::Done,
                sequel: 0,
            });
        }
        for &dice in rolls {
            let outcome = self.outcome_of(piece, dice);
            self.table.outcomes.push(outcome);
        }
    }

    fn outcome_of(&mut self, piece: Piece, dice: Dice) -> Outcome {
        let outcome = self.play(piece, dice, Circumstance::default());
        self.table.has_lost_turns |= self.trial.player(0).sits_out && !piece.sits_out;
        self.table.has_cards |= outcome.end == End::Card;

        let is_alone = self.trial.players().len() == 1;
        if outcome.end == End::Done || (outcome.end == End::Rearmost && is_alone) {
            return Outcome { end: End::Done, ..outcome };
        }
        let mut changes = Vec::new();
        for circumstance in self.circumstances(piece, outcome.end) {
            changes.push(self.play(piece, dice, circumstance).change);
        }
        let no_change = Change { row: piece.row(true), seats_on: 0, opponent_square: 0 };
        Outcome { change: no_change, sequel: self.number_of(changes), ..outcome }
    }

    fn circumstances(&self, piece: Piece, end: End) -> Vec<Circumstance> {
        match end {
            End::Done | End::Won => Vec::new(),
            End::Card => (0..piece.kind.in_a_race().cards().len())
                .map(|card| Circumstance { card, opponent_square: 0 })
                .collect(),
            End::Rearmost | End::Leader => (0..self.trial.track().finish())
                .map(|opponent_square| Circumstance { card: 0, opponent_square })
                .collect(),
        }
    }

    fn number_of(&mut self, sequel: Vec<Change>) -> u16 {
        if let Some(&number) = self.sequel_numbers.get(&sequel) {
            return number;
        }
        let number = self.table.sequels.len() as u16;
        self.table.sequels.push(sequel.clone());
        self.sequel_numbers.insert(sequel, number);
        number
    }

    /// One play of `piece` by the rules.
    fn play(&mut self, piece: Piece, dice: Dice, circumstance: Circumstance) -> Outcome {
        let normal = PieceKind::BuiltIn(Kind::Normal);
        let opponent =
            Piece { square: circumstance.opponent_square, kind: normal, sits_out: false };
        for (player, piece) in self.trial.arrange().iter_mut().zip([piece, opponent]) {
            player.square = piece.square;
            player.kind = piece.kind.in_a_race();
            player.sits_out = piece.sits_out;
        }

        let mut landing = NOWHERE;
        let mut end = End::Done;
        let rolled = self.trial.roll(dice, |event| match event {
            Event::Walked(square) => landing = square,
            event => end = end.max(End::of(event)),
        });
        rolled.expect("the kind can roll its own dice");
        finish_play(&mut self.trial, circumstance.card);

        let mut mover = Piece::all_of(&self.trial).next().expect("a race has a player");
        if end != End::Card {
            // A kind of one's own is known by its real seat, and not by its seat in the trial.
            mover.kind = piece.kind;
        }
        let change = Change {
            row: mover.row(self.trial.turn() == 0),
            seats_on: self.trial.turn() as u8,
            opponent_square: self.trial.players().last().map_or(0, |player| player.square),
        };
        Outcome { change, landing, end, sequel: 0 }
    }
}
