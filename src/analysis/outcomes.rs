//! What each roll does to each piece, found by playing it once through the rules.
//!
//! Nothing here knows what a square does. A roll that only changes the mover's piece is kept in a
//! table; one that looks at other pieces, or asks for more, is left to the rules every time.

use crate::chance::rolls;
use crate::game::Due;
use crate::game::race::{Colour, Dice, Event, Kind, MAX_PLAYERS, Race};

/// All about one player that decides how the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub square: u8,
    pub kind: Kind,
    pub sits_out: bool,
}

/// A race in little room: the row of [`Outcomes`] for each seat, and whose turn it is.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    rows: [u16; MAX_PLAYERS.next_power_of_two()],
    turn: u8,
    seats: u8,
}

/// Where a roll that moves no piece is counted.
pub const NOWHERE: u8 = u8::MAX;

#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Outcome {
    row: u16,
    passes_turn: bool,
    /// False for a turn that is sat out.
    pub is_roll: bool,
    /// The square on which the dice ended.
    pub landing: u8,
    pub wins: bool,
    /// The table leaves the position as it was, for [`Outcomes::ask_rules`].
    pub needs_rules: bool,
}

/// A piece, and what may happen to it next. The outcomes are equally likely.
struct Row {
    piece: Piece,
    /// Its next turn is the one that it sits out. After doubles it is not.
    rests: bool,
    outcomes: Vec<Outcome>,
}

pub struct Outcomes {
    rows: Vec<Row>,
    /// A kind can change on this track.
    pub has_cards: bool,
    pub has_lost_turns: bool,
}

impl Position {
    pub fn new(pieces: impl Iterator<Item = Piece>, turn: usize) -> Self {
        let mut position = Self { rows: [0; _], turn: turn as u8, seats: 0 };
        for (seat, piece) in pieces.enumerate() {
            position.rows[seat] = row_of(piece, seat == turn);
            position.seats += 1;
        }
        position
    }

    pub fn of(race: &Race) -> Self {
        Self::new(pieces(race), race.turn())
    }

    pub fn turn(&self) -> usize {
        usize::from(self.turn) % self.rows.len()
    }

    pub fn apply(&mut self, outcome: Outcome) {
        self.rows[self.turn()] = outcome.row;
        let next = self.turn + u8::from(outcome.passes_turn);
        self.turn = std::hint::select_unpredictable(next == self.seats, 0, next);
    }
}

impl Outcomes {
    /// The outcomes on the track of `race`.
    pub fn new(race: &Race) -> Self {
        let mut table = Self { rows: Vec::new(), has_cards: false, has_lost_turns: false };
        // An opponent takes the turn, so that the mover's piece is seen as the roll leaves it.
        let players = [(Colour::Blue, Kind::Normal), (Colour::Green, Kind::Normal)];
        let mut trial = Race::unchecked(race.track().clone(), &players);
        for square in 0..race.track().finish() {
            for kind in Kind::ALL {
                for (sits_out, rests) in [(false, false), (true, false), (true, true)] {
                    let piece = Piece { square, kind, sits_out };
                    let outcomes = if rests {
                        vec![rest(piece)]
                    } else {
                        let rolls = rolls(race.track(), kind).iter();
                        rolls.map(|&dice| table.try_out(piece, dice, &mut trial)).collect()
                    };
                    table.rows.push(Row { piece, rests, outcomes });
                }
            }
        }
        table
    }

    fn try_out(&mut self, piece: Piece, dice: Dice, trial: &mut Race) -> Outcome {
        arrange(trial, [piece, Piece { sits_out: false, ..piece }].into_iter(), 0);
        let (mut landing, mut needs_rules) = (NOWHERE, false);
        let sink = |event| match event {
            Event::Walked(square) => landing = square,
            event => needs_rules |= !concerns_only_the_mover(event),
        };
        trial.roll(dice, sink).expect("the kind can roll its own dice");
        let (wins, passes_turn) = (trial.due() == Due::Nothing, trial.turn() != 0 && !needs_rules);
        let after = pieces(trial).next().filter(|_| !wins && !needs_rules).unwrap_or(piece);
        self.has_cards |= trial.due() == Due::Card;
        self.has_lost_turns |= trial.player(0).sits_out && !piece.sits_out;
        let row = row_of(after, !passes_turn);
        Outcome { row, passes_turn, is_roll: true, landing, wins, needs_rules }
    }

    /// What may happen next in `position`: one outcome for each roll of the mover's kind.
    pub fn next(&self, position: &Position) -> &[Outcome] {
        &self.row(position, position.turn()).outcomes
    }

    pub fn piece(&self, position: &Position, seat: usize) -> Piece {
        self.row(position, seat).piece
    }

    /// Passes the turn on to somebody who rolls.
    pub fn skip_lost_turns(&self, position: &mut Position) {
        while self.row(position, position.turn()).rests {
            position.apply(self.next(position)[0]);
        }
    }

    /// Makes `race` what follows from `position` with the outcome that has the number `roll`.
    pub fn ask_rules(&self, position: &Position, roll: usize, race: &mut Race) {
        let seats = 0..position.seats.into();
        arrange(race, seats.map(|seat| self.piece(position, seat)), position.turn());
        let dice = rolls(race.track(), race.mover().kind)[roll];
        race.roll(dice, |_| {}).expect("the kind can roll its own dice");
    }

    fn row(&self, position: &Position, seat: usize) -> &Row {
        &self.rows[usize::from(position.rows[seat])]
    }
}

/// Whether an event would be the same wherever the other pieces stood, and leaves them there.
fn concerns_only_the_mover(event: Event) -> bool {
    use Event::*;
    match event {
        Rolled(_) | Walked(_) | MustSitOut(_) | Advanced(_) | NoLuck => true,
        RollsAgain | RoundStarted | TurnStarted(_) | Awaits(Due::Nothing) => true,
        Swapped(_) | Stayed | Awaits(_) | Became(_) | SentBack(_) | SatOut(_) => false,
    }
}

fn rest(piece: Piece) -> Outcome {
    Outcome {
        row: row_of(Piece { sits_out: false, ..piece }, false),
        passes_turn: true,
        is_roll: false,
        landing: NOWHERE,
        wins: false,
        needs_rules: false,
    }
}

/// Follows the order in which [`Outcomes::new`] makes the rows.
fn row_of(piece: Piece, has_turn: bool) -> u16 {
    let state = u16::from(piece.sits_out) + u16::from(piece.sits_out & !has_turn);
    (u16::from(piece.square) * Kind::ALL.len() as u16 + piece.kind as u16) * 3 + state
}

fn pieces(race: &Race) -> impl Iterator<Item = Piece> {
    race.players().map(|it| Piece { square: it.square, kind: it.kind, sits_out: it.sits_out })
}

fn arrange(race: &mut Race, pieces: impl Iterator<Item = Piece>, turn: usize) {
    for (player, piece) in race.arrange(turn).iter_mut().zip(pieces) {
        (player.square, player.kind, player.sits_out) = (piece.square, piece.kind, piece.sits_out);
    }
}

/// Takes the card, or makes the choice, that is due. Everybody sends the leader back.
pub fn settle(race: &mut Race, card: impl FnOnce(Kind) -> Kind) {
    let made = match race.due() {
        Due::Card => race.draw(card(race.mover().kind), |_| {}),
        Due::Choice => race.choose(race.leading_opponent(), |_| {}),
        Due::Roll | Due::Nothing => Ok(()),
    };
    made.expect("the move is the one that is due");
}

/// Each race that [`settle`] can make of `race`. They are equally likely.
pub fn settlements(race: &Race) -> Vec<Race> {
    let count = if race.due() == Due::Card { usize::MAX } else { 1 };
    let settled = |card| {
        let mut race = race.clone();
        settle(&mut race, |_| card);
        race
    };
    race.mover().kind.cards().take(count).map(settled).collect()
}
