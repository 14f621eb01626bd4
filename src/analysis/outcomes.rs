//! What each roll does to each piece, found by playing it through the rules.
//!
//! Nothing here knows what a square does. Most rolls change only the mover's piece. The others have
//! a sequel, which is tried with every card, or with the opponent concerned on every square.

use std::collections::HashMap;
use std::hint::select_unpredictable;

use crate::chance::rolls;
use crate::game::Due;
use crate::game::race::{Colour, Dice, Event, Kind, MAX_PLAYERS, Race};

/// Where a turn that moves no piece is counted.
pub const NOWHERE: u8 = u8::MAX;

/// Whether a piece must sit out, and whether its next turn is the one. After doubles it is not.
const STANCES: [(bool, bool); 3] = [(false, false), (true, false), (true, true)];

const ROWS_PER_SQUARE: u16 = (Kind::ALL.len() * STANCES.len()) as u16;

/// The most rolls that a kind can have: every pair of dice.
const ROLLS: usize = 36;

/// All about one player that decides how the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub square: u8,
    pub kind: Kind,
    pub sits_out: bool,
}

impl Piece {
    pub fn all_of(race: &Race) -> impl Iterator<Item = Self> {
        race.players().map(|it| Self { square: it.square, kind: it.kind, sits_out: it.sits_out })
    }

    /// Its place in [`Outcomes`].
    fn row(self, has_turn: bool) -> u16 {
        let stance = u16::from(self.sits_out) + u16::from(self.sits_out && !has_turn);
        u16::from(self.square) * ROWS_PER_SQUARE + self.kind as u16 * STANCES.len() as u16 + stance
    }
}

/// A race in little room: the row of each seat's piece, and whose turn it is.
#[derive(Clone, Copy)]
pub struct Position {
    rows: [u16; MAX_PLAYERS.next_power_of_two()],
    turn: u8,
    seats: u8,
}

impl Position {
    pub fn new(pieces: impl Iterator<Item = Piece>, turn: usize) -> Self {
        let mut position = Self { rows: [0; _], turn: turn as u8, seats: 0 };
        for (seat, piece) in pieces.enumerate() {
            position.rows[seat] = piece.row(seat == turn);
            position.seats += 1;
        }
        position
    }

    /// Each position that can follow the card or the choice that is due. They are equally likely.
    pub fn all_of(race: &Race) -> Vec<Self> {
        let count = if race.due() == Due::Card { race.mover().kind.cards().len() } else { 1 };
        let settled = |card| {
            let mut race = race.clone();
            settle(&mut race, card);
            Self::new(Piece::all_of(&race), race.turn())
        };
        (0..count).map(settled).collect()
    }

    pub fn turn(&self) -> usize {
        usize::from(self.turn) % self.rows.len()
    }

    pub fn apply(&mut self, change: Change) {
        self.rows[self.turn()] = change.row;
        let next = self.turn + change.seats_on;
        self.turn = select_unpredictable(next == self.seats, 0, next);
    }

    /// The opponent with the least `key` of their square, the earliest seat on a tie.
    fn opponent(&self, key: impl Fn(u16) -> u16) -> usize {
        let rank = |(seat, &row): (usize, &u16)| {
            let rank = usize::from(key(row / ROWS_PER_SQUARE)) * self.rows.len() + seat;
            select_unpredictable(seat == self.turn(), usize::MAX, rank)
        };
        let ranks = self.rows.iter().take(self.seats.into()).enumerate().map(rank);
        ranks.fold(usize::MAX, usize::min) % self.rows.len()
    }
}

/// What becomes of the mover's piece and of the turn.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Change {
    row: u16,
    seats_on: u8,
    /// In a sequel, where the opponent concerned ends up.
    opponent: u8,
}

#[derive(Clone, Copy)]
pub struct Outcome {
    /// It changes nothing unless the `end` is [`End::Done`].
    pub change: Change,
    /// The square on which the dice ended.
    pub landing: u8,
    pub end: End,
    sequel: u16,
}

/// How a roll ends: at once, or in a sequel that depends on a card or on one opponent.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum End {
    Done,
    Won,
    Card,
    Rearmost,
    Leader,
}

impl End {
    /// What an event depends on, besides the mover's piece.
    fn of(event: Event) -> Self {
        use Event::*;
        match event {
            Rolled(_) | Walked(_) | MustSitOut(_) | Advanced(_) | NoLuck => Self::Done,
            EarnedRoll(_) | Retreated(_) | NoBadLuck | Jumped(..) | Overshot(_) => Self::Done,
            RollsAgain | RoundStarted | SatOut(_) | TurnStarted(_) | Awaits(Due::Roll) => {
                Self::Done
            }
            Awaits(Due::Nothing) => Self::Won,
            Awaits(Due::Card) | Became(_) => Self::Card,
            Swapped(_) | Stayed => Self::Rearmost,
            Awaits(Due::Choice) | SentBack(_) => Self::Leader,
        }
    }
}

#[derive(Default)]
pub struct Outcomes {
    /// For each row, its piece and how many rolls it has. One that sits this turn out has none.
    pieces: Vec<(Piece, u8)>,
    rows: Vec<[Outcome; ROLLS]>,
    /// Each has a change for every card, or for every square of the opponent.
    sequels: Vec<Vec<Change>>,
    pub has_cards: bool,
    pub has_lost_turns: bool,
}

impl Outcomes {
    /// The outcomes on the track of `race`.
    pub fn new(race: &Race) -> Self {
        let players = [(Colour::Blue, Kind::Normal), (Colour::Green, Kind::Normal)];
        let mut trial =
            Race::unchecked(race.track().clone(), &players[..race.players().len().min(2)]);
        let (mut table, mut known) = (Self::default(), HashMap::new());
        for square in 0..race.track().finish() {
            for kind in Kind::ALL {
                for (sits_out, rests) in STANCES {
                    let piece = Piece { square, kind, sits_out };
                    let rolls = if rests { &[] } else { rolls(race.track(), kind) };
                    let row = Piece { sits_out: false, ..piece }.row(false);
                    let change = Change { row, seats_on: 1, opponent: 0 };
                    let mut row =
                        [Outcome { change, landing: NOWHERE, end: End::Done, sequel: 0 }; _];
                    for (outcome, &dice) in row.iter_mut().zip(rolls) {
                        *outcome = table.try_out(&mut trial, piece, dice, &mut known);
                    }
                    table.pieces.push((piece, rolls.len() as u8));
                    table.rows.push(row);
                }
            }
        }
        table
    }

    /// `known` has the number of each sequel so far, since many rolls share one.
    fn try_out(
        &mut self,
        trial: &mut Race,
        piece: Piece,
        dice: Dice,
        known: &mut HashMap<Vec<Change>, u16>,
    ) -> Outcome {
        let mut outcome = play(trial, piece, dice, 0, 0);
        self.has_lost_turns |= trial.player(0).sits_out && !piece.sits_out;
        self.has_cards |= outcome.end == End::Card;
        let cases: Vec<(usize, u8)> = match outcome.end {
            End::Rearmost if trial.players().len() == 1 => {
                return Outcome { end: End::Done, ..outcome };
            }
            End::Done => return outcome,
            End::Won => Vec::new(),
            End::Card => (0..piece.kind.cards().len()).map(|card| (card, 0)).collect(),
            End::Rearmost | End::Leader => (0..trial.track().finish()).map(|at| (0, at)).collect(),
        };
        let sequel = cases.into_iter().map(|(card, at)| play(trial, piece, dice, card, at).change);
        outcome.sequel = *known.entry(sequel.collect()).or_insert_with_key(|sequel| {
            self.sequels.push(sequel.clone());
            self.sequels.len() as u16 - 1
        });
        Outcome { change: Change { row: piece.row(true), seats_on: 0, opponent: 0 }, ..outcome }
    }

    /// How many rolls the mover has. With none, outcome 0 sits the turn out.
    pub fn rolls(&self, position: &Position) -> usize {
        self.pieces[usize::from(position.rows[position.turn()])].1.into()
    }

    pub fn outcome(&self, position: &Position, roll: usize) -> Outcome {
        self.rows[usize::from(position.rows[position.turn()])][roll]
    }

    pub fn piece(&self, position: &Position, seat: usize) -> Piece {
        self.pieces[usize::from(position.rows[seat])].0
    }

    /// What the cards that follow `outcome` do. They are equally likely.
    pub fn cards(&self, outcome: Outcome) -> &[Change] {
        &self.sequels[usize::from(outcome.sequel)]
    }

    /// Plays the sequel of an `outcome` that concerns an opponent.
    pub fn meet(&self, position: &mut Position, outcome: Outcome) {
        let flip = if outcome.end == End::Leader { u16::MAX } else { 0 };
        let row = &mut position.rows[position.opponent(|square| square ^ flip)];
        let change = self.sequels[usize::from(outcome.sequel)][usize::from(*row / ROWS_PER_SQUARE)];
        *row = u16::from(change.opponent) * ROWS_PER_SQUARE + *row % ROWS_PER_SQUARE;
        position.apply(change);
    }

    /// Passes the turn on to somebody who rolls.
    pub fn skip_lost_turns(&self, position: &mut Position) {
        while self.rolls(position) == 0 {
            position.apply(self.outcome(position, 0).change);
        }
    }
}

/// One play of `piece` by the rules, with the `card` of that number and an `opponent` on that square.
fn play(trial: &mut Race, piece: Piece, dice: Dice, card: usize, opponent: u8) -> Outcome {
    let pieces = [piece, Piece { square: opponent, sits_out: false, ..piece }];
    for (player, piece) in trial.arrange().iter_mut().zip(pieces) {
        (player.square, player.kind, player.sits_out) = (piece.square, piece.kind, piece.sits_out);
    }
    let (mut landing, mut end) = (NOWHERE, End::Done);
    let sink = |event| match event {
        Event::Walked(square) => landing = square,
        event => end = end.max(End::of(event)),
    };
    trial.roll(dice, sink).expect("the kind can roll its own dice");
    settle(trial, card);
    let row = Piece::all_of(trial).next().unwrap_or(piece).row(trial.turn() == 0);
    let opponent = trial.players().last().map_or(0, |player| player.square);
    Outcome {
        change: Change { row, seats_on: trial.turn() as u8, opponent },
        landing,
        end,
        sequel: 0,
    }
}

/// Takes the `card` of that number, or sends the leader back, if either is due.
pub fn settle(race: &mut Race, card: usize) {
    let made = match (race.due(), race.mover().kind.cards().nth(card)) {
        (Due::Card, Some(card)) => race.draw(card, |_| {}),
        (Due::Choice, _) => race.choose(race.leading_opponent(), |_| {}),
        _ => Ok(()),
    };
    made.expect("the move is the one that is due");
}
