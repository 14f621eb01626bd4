//! A race of one or two players as a Markov chain.
//!
//! With so few players a choice has one answer, so only chance decides. The seats play alike, so a
//! state is the mover's piece and then the other's, if there is one. For two players a state's
//! value is the chance that the mover wins. For one it is the number of rolls still to come.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use super::equations::{Equation, Sum};
use super::outcomes::{End, Outcome, Outcomes};
use super::position::{Piece, PieceKind, Position};
use super::{AnalysisError, Watcher};
use crate::game::Due;
use crate::game::race::{OwnKind, Race, Track};

/// The watcher is asked after so many equations whether to go on.
const STATES_BETWEEN_LOOKS: usize = 10_000;

pub struct Chain {
    track: Arc<Track>,
    outcomes: Outcomes,
    seats: usize,
    /// The players' kinds, sorted. Without cards, they never change.
    seated_kinds: Vec<PieceKind>,
    /// By seat, the rules of a kind from outside the crate.
    own_kinds: Vec<Option<OwnKind>>,
    /// The kinds that can come up.
    kinds: Vec<PieceKind>,
    /// A card or a lost turn may also be left over from a square that has been made plain.
    has_cards: bool,
    has_lost_turns: bool,
    /// The ways that one piece can stand. A state's number has a digit in this base for each seat.
    pieces: Vec<Piece>,
}

impl Chain {
    pub fn new(race: &Race) -> Self {
        let outcomes = Outcomes::new(race);
        let has_cards = outcomes.has_cards || race.due() == Due::Card;
        let has_lost_turns =
            outcomes.has_lost_turns || race.players().any(|player| player.sits_out);
        let seated_kinds = sorted(Piece::all_of(race).map(|piece| piece.kind));
        let kinds: Vec<PieceKind> = PieceKind::all()
            .filter(|kind| {
                seated_kinds.contains(kind) || (has_cards && matches!(kind, PieceKind::BuiltIn(_)))
            })
            .collect();

        let mut pieces = Vec::new();
        for square in 0..race.track().finish() {
            for &kind in &kinds {
                pieces.push(Piece { square, kind, sits_out: false });
                if has_lost_turns {
                    pieces.push(Piece { square, kind, sits_out: true });
                }
            }
        }
        let seats = seated_kinds.len();
        let own_kinds = (0..seats).map(|seat| race.own_kind(seat).cloned()).collect();
        let track = race.track().clone();
        Self {
            track,
            outcomes,
            seats,
            seated_kinds,
            own_kinds,
            kinds,
            has_cards,
            has_lost_turns,
            pieces,
        }
    }

    /// Whether every position of `race` is a state of this chain.
    pub fn covers(&self, race: &Race) -> bool {
        let mut own_kinds = self.own_kinds.iter().enumerate();
        *race.track() == self.track
            && race.players().len() == self.seats
            && own_kinds.all(|(seat, known)| {
                race.own_kind(seat).is_none_or(|own| Some(own) == known.as_ref())
            })
            && self.can_meet(Piece::all_of(race).map(|piece| piece.kind))
            && (self.has_cards || race.due() != Due::Card)
            && (self.has_lost_turns || race.players().all(|player| !player.sits_out))
    }

    pub fn states(&self) -> usize {
        self.pieces.len().pow(self.seats as u32)
    }

    /// The states that can come up.
    pub fn possible_states(&self) -> Vec<u32> {
        let mut states: Vec<u32> = (0..self.states() as u32).collect();
        states.retain(|&state| self.can_meet(self.pieces_of(state).map(|piece| piece.kind)));
        states
    }

    /// An equation for each state that can come up.
    pub fn equations(&self, watcher: &dyn Watcher) -> Result<Vec<Equation>, AnalysisError> {
        let mut states = self.possible_states();
        // Most rolls go forward, so sweeping back from the finish carries values furthest.
        states.sort_by_cached_key(|&state| Reverse(self.progress(state)));
        let mut equations = Vec::with_capacity(states.len());
        for some_states in states.chunks(STATES_BETWEEN_LOOKS) {
            watcher.require_going_on()?;
            equations.extend(
                some_states.iter().map(|&state| Equation { state, sum: self.sum_of(state) }),
            );
        }
        Ok(equations)
    }

    /// What the present position of `race` is worth to `seat`.
    pub fn worth(&self, race: &Race, seat: usize) -> Sum {
        let positions = Position::all_of(race);
        let mut sum = Sum::default();
        for &position in &positions {
            self.add(&mut sum, position, seat, 1.0 / positions.len() as f64);
        }
        sum
    }

    /// The one seat that can win a race of two, if no dice would let the other.
    pub fn sure_winner(&self, race: &Race) -> Option<usize> {
        let mut to_visit = successors(&self.worth(race, 0), 0);
        let mut seen = HashSet::new();
        let mut winner = None;
        while let Some(visit) = to_visit.pop() {
            if !seen.insert(visit) {
                continue;
            }
            let sum = self.sum_of(visit.state);
            if sum.may_end {
                if winner.is_some_and(|other| other != visit.mover) {
                    return None;
                }
                winner = Some(visit.mover);
            }
            to_visit.extend(successors(&sum, visit.mover));
        }
        winner
    }

    /// Whether players of these kinds can be at the table together.
    fn can_meet(&self, kinds: impl Iterator<Item = PieceKind>) -> bool {
        let kinds = sorted(kinds);
        // No card shows a kind from outside the crate, so only one seat can have it.
        let is_shared =
            matches!(kinds[..], [PieceKind::OwnOf(one), PieceKind::OwnOf(other)] if one == other);
        (self.has_cards && !is_shared) || kinds == self.seated_kinds
    }

    /// The sum of the pieces' squares.
    pub fn progress(&self, state: u32) -> u32 {
        self.pieces_of(state).map(|piece| u32::from(piece.square)).sum()
    }

    /// The pieces of a state, the mover's first.
    fn pieces_of(&self, state: u32) -> impl Iterator<Item = Piece> {
        let base = self.pieces.len();
        let digits = [state as usize / base, state as usize % base];
        digits.into_iter().skip(2 - self.seats).map(|digit| self.pieces[digit])
    }

    fn state_of(&self, position: &Position) -> u32 {
        let mover = position.turn();
        let mut state = self.digit_of(self.outcomes.piece(position, mover));
        if self.seats == 2 {
            let other = self.digit_of(self.outcomes.piece(position, 1 - mover));
            state = state * self.pieces.len() + other;
        }
        state as u32
    }

    /// Where `piece` is in `self.pieces`.
    fn digit_of(&self, piece: Piece) -> usize {
        let kind = self.kinds.iter().take_while(|&&kind| kind != piece.kind).count();
        let per_kind = if self.has_lost_turns { 2 } else { 1 };
        let first = (usize::from(piece.square) * self.kinds.len() + kind) * per_kind;
        first + usize::from(piece.sits_out)
    }

    /// The value of `state`, from the values after each roll.
    pub fn sum_of(&self, state: u32) -> Sum {
        let position = Position::new(self.pieces_of(state), 0);
        let rolls = self.outcomes.rolls(&position);
        // For one player, this roll itself counts towards the rolls to come.
        let constant = if self.seats == 1 { 1.0 } else { 0.0 };
        let mut sum = Sum { constant, terms: Vec::with_capacity(rolls), may_end: false };
        for roll in 0..rolls {
            let outcome = self.outcomes.outcome(&position, roll);
            self.add_roll(&mut sum, position, outcome, 1.0 / rolls as f64);
        }
        sum.terms.shrink_to_fit();
        sum
    }

    /// Adds what the first seat gets from a roll with this `outcome`, times `weight`.
    fn add_roll(&self, sum: &mut Sum, mut position: Position, outcome: Outcome, weight: f64) {
        match outcome.end {
            End::Done => {
                position.apply(outcome.change);
                self.add(sum, position, 0, weight);
            }
            End::Rearmost | End::Leader => {
                self.outcomes.meet(&mut position, outcome);
                self.add(sum, position, 0, weight);
            }
            End::Card => {
                let cards = self.outcomes.cards(outcome);
                for &card in cards {
                    let mut after = position;
                    after.apply(card);
                    self.add(sum, after, 0, weight / cards.len() as f64);
                }
            }
            End::Won => {
                sum.may_end = true;
                if self.seats == 2 {
                    sum.constant += weight;
                }
            }
        }
    }

    /// Adds what `position` is worth to `seat`, times `weight`.
    fn add(&self, sum: &mut Sum, mut position: Position, seat: usize, weight: f64) {
        self.outcomes.skip_lost_turns(&mut position);
        let state = self.state_of(&position);
        if position.turn() == seat {
            sum.add(state, weight);
        } else {
            // The seat wins whenever the mover does not: one minus the state's value.
            sum.constant += weight;
            sum.add(state, -weight);
        }
    }
}

/// A state, and the seat that moves in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Visit {
    state: u32,
    mover: usize,
}

/// The states in `sum`, which is a value for `seat`.
fn successors(sum: &Sum, seat: usize) -> Vec<Visit> {
    let visits = sum.terms.iter().map(|term| Visit {
        state: term.state,
        mover: if term.weight < 0.0 { 1 - seat } else { seat },
    });
    visits.collect()
}

fn sorted(kinds: impl Iterator<Item = PieceKind>) -> Vec<PieceKind> {
    let mut kinds: Vec<PieceKind> = kinds.collect();
    kinds.sort_unstable_by_key(|kind| kind.number());
    kinds
}
