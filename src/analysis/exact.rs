//! Exact answers for a race of one or two players.
//!
//! With so few a choice has one answer, so the race is a Markov chain. The seats play alike, so a
//! state is the mover's piece and then the other's, if there is one.

use std::sync::{Arc, Mutex, PoisonError};

use super::equations::{Sum, solve};
use super::outcomes::{End, Outcomes, Piece, Position};
use super::{Halt, Odds, Share};
use crate::game::race::{Kind, Race, Track};

/// The chain that was solved last, which answers for every later position of its game.
static LATEST: Mutex<Option<Solved>> = Mutex::new(None);

struct Solved {
    track: Arc<Track>,
    chain: Chain,
    /// For one player the rolls still to come, and for two the chance that the mover wins.
    values: Option<Vec<f64>>,
}

/// The odds of a race that nobody has won, or [`Halt::TooLong`] if they would take too long.
pub fn odds(race: &Race) -> Result<Odds, Halt> {
    let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    let known = latest.take().filter(|it| it.track == *race.track() && it.chain.covers(race));
    let Solved { chain, values, .. } = latest.insert(known.map_or_else(|| Solved::new(race), Ok)?);
    let values = values.as_ref().ok_or(Halt::TooLong)?;
    let positions = Position::all_of(race);
    let sum = |seat| {
        let mut sum = Sum::default();
        positions
            .iter()
            .for_each(|&it| chain.add(&mut sum, it, seat, 1.0 / positions.len() as f64));
        sum
    };
    if chain.seats == 1 {
        return Ok(Odds { mean_rolls: Some(sum(0).value(values)), ..Odds::decided(1, 0) });
    }
    let shares = [0, 1].map(|seat| Share::exact(sum(seat).value(values)));
    let looks_sure = shares.iter().any(|share| share.win < 1e-9);
    Ok(match looks_sure.then(|| chain.sure_winner(&sum(0))).flatten() {
        Some(seat) => Odds::decided(2, seat),
        None => Odds::exact(shares.into()),
    })
}

impl Solved {
    fn new(race: &Race) -> Result<Self, Halt> {
        let chain = Chain::new(race);
        let mut states: Vec<u32> = (0..chain.states() as u32).collect();
        states.retain(|&state| chain.has_kinds(chain.pieces_of(state).map(|piece| piece.kind)));
        // Most rolls go forward, so sweeping back from the finish carries values furthest.
        states.sort_by_cached_key(|&state| {
            -chain.pieces_of(state).map(|piece| i32::from(piece.square)).sum::<i32>()
        });
        let equations: Vec<(u32, Sum)> =
            states.into_iter().map(|state| (state, chain.equation(state))).collect();
        let most = if chain.seats == 1 { f64::INFINITY } else { 1.0 };
        let values = match solve(&equations, chain.states(), most) {
            Err(Halt::TooLong) => None,
            values => Some(values?),
        };
        Ok(Self { track: race.track().clone(), chain, values })
    }
}

struct Chain {
    table: Outcomes,
    seats: usize,
    /// The players' kinds, in a fixed order.
    seated: Vec<usize>,
    /// The kinds that can come up.
    kinds: Vec<Kind>,
    /// The ways that one piece can stand.
    pieces: Vec<Piece>,
}

impl Chain {
    fn new(race: &Race) -> Self {
        let table = Outcomes::new(race);
        let seated = sorted(race.players().map(|player| player.kind));
        let comes_up = |kind: &Kind| table.has_cards || seated.contains(&(*kind as usize));
        let kinds: Vec<Kind> = Kind::ALL.into_iter().filter(comes_up).collect();
        let mut pieces = Vec::new();
        for square in 0..race.track().finish() {
            for &kind in &kinds {
                pieces.push(Piece { square, kind, sits_out: false });
                pieces.extend(table.has_lost_turns.then_some(Piece {
                    square,
                    kind,
                    sits_out: true,
                }));
            }
        }
        Self { table, seats: seated.len(), seated, kinds, pieces }
    }

    fn covers(&self, race: &Race) -> bool {
        race.players().len() == self.seats && self.has_kinds(race.players().map(|it| it.kind))
    }

    fn has_kinds(&self, kinds: impl Iterator<Item = Kind>) -> bool {
        self.table.has_cards || sorted(kinds) == self.seated
    }

    fn states(&self) -> usize {
        self.pieces.len().pow(self.seats as u32)
    }

    fn pieces_of(&self, state: u32) -> impl Iterator<Item = Piece> {
        let (state, count) = (state as usize, self.pieces.len());
        [state / count, state % count].into_iter().skip(2 - self.seats).map(|at| self.pieces[at])
    }

    fn state_of(&self, position: &Position) -> u32 {
        let seats = [position.turn(), 1 - position.turn()].into_iter().take(self.seats);
        seats.fold(0, |state, seat| {
            let Piece { square, kind, sits_out } = self.table.piece(position, seat);
            let kind = self.kinds.iter().filter(|&&it| (it as u8) < kind as u8).count();
            let per_kind = 1 + usize::from(self.table.has_lost_turns);
            let place = (usize::from(square) * self.kinds.len() + kind) * per_kind;
            state * self.pieces.len() + place + usize::from(sits_out)
        }) as u32
    }

    /// The value of `state`, from the values after each roll.
    fn equation(&self, state: u32) -> Sum {
        let position = Position::new(self.pieces_of(state), 0);
        let rolls = self.table.rolls(&position);
        let (weight, terms) = (1.0 / rolls as f64, Vec::with_capacity(rolls));
        let mut sum = Sum { constant: f64::from(self.seats == 1), terms, may_end: false };
        for outcome in (0..rolls).map(|roll| self.table.outcome(&position, roll)) {
            let mut after = position;
            match outcome.end {
                End::Done => after.apply(outcome.change),
                End::Rearmost | End::Leader => self.table.meet(&mut after, outcome),
                End::Won => {
                    sum.constant += weight * f64::from(self.seats == 2);
                    sum.may_end = true;
                    continue;
                }
                End::Card => {
                    let cards = self.table.cards(outcome);
                    for &card in cards {
                        after = position;
                        after.apply(card);
                        self.add(&mut sum, after, 0, weight / cards.len() as f64);
                    }
                    continue;
                }
            }
            self.add(&mut sum, after, 0, weight);
        }
        sum.terms.shrink_to_fit();
        sum
    }

    /// Adds what `position` is worth to `seat`, times `weight`.
    fn add(&self, sum: &mut Sum, mut position: Position, seat: usize, weight: f64) {
        self.table.skip_lost_turns(&mut position);
        if position.turn() == seat {
            sum.add(self.state_of(&position), weight);
        } else {
            sum.constant += weight;
            sum.add(self.state_of(&position), -weight);
        }
    }

    /// The one seat that can win, if no dice would let the other. `start` is the first seat's sum.
    fn sure_winner(&self, start: &Sum) -> Option<usize> {
        let movers = |sum: &Sum, seat: usize| -> Vec<(u32, usize)> {
            sum.terms.iter().map(|&(state, sign)| (state, seat ^ usize::from(sign < 0.0))).collect()
        };
        let mut to_visit = movers(start, 0);
        let (mut seen, mut winner) = (std::collections::HashSet::new(), None);
        while let Some((state, seat)) = to_visit.pop() {
            if seen.insert((state, seat)) {
                let sum = self.equation(state);
                if sum.may_end && winner.replace(seat).is_some_and(|other| other != seat) {
                    return None;
                }
                to_visit.extend(movers(&sum, seat));
            }
        }
        winner
    }
}

fn sorted(kinds: impl Iterator<Item = Kind>) -> Vec<usize> {
    let mut numbers: Vec<usize> = kinds.map(|kind| kind as usize).collect();
    numbers.sort_unstable();
    numbers
}
