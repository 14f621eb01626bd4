//! Exact odds for the 40-square game between two players.
//!
//! With two players a choice has one answer, so the game is a Markov chain. Its positions are few
//! enough to solve all at once, the first time that one is asked for.

use std::sync::LazyLock;

use crate::game::Due;
use crate::game::race::{FINISH, Kind, Piece, Position};

/// The ways that one piece can stand before the finish.
const PIECES: usize = FINISH as usize * Kind::ALL.len() * 2;

/// Positions in which a roll is due. The seats play alike, so the mover is always written first.
const STATES: usize = PIECES * PIECES;

/// The sweeps stop when none moves a value by more than this.
const SETTLED: f64 = 1e-13;

/// For each state, the chance that its mover wins.
static MOVER_WINS: LazyLock<Vec<f64>> = LazyLock::new(solve);

pub fn wins(position: &Position) -> [f64; 2] {
    [0, 1].map(|seat| Sum::of([*position], seat).value(&MOVER_WINS))
}

/// One seat's chance of winning, as a constant plus multiples of the values of some states.
#[derive(Default)]
struct Sum {
    constant: f64,
    terms: Vec<(usize, f64)>,
}

impl Sum {
    /// The chance that `seat` wins from one of `positions`, which are equally likely.
    fn of(
        positions: impl IntoIterator<Item = Position, IntoIter: ExactSizeIterator>,
        seat: usize,
    ) -> Self {
        let (mut sum, positions) = (Self::default(), positions.into_iter());
        let weight = 1.0 / positions.len() as f64;
        positions.for_each(|position| sum.add(position, seat, weight));
        sum.terms.shrink_to_fit();
        sum
    }

    fn add(&mut self, mut position: Position, seat: usize, mut weight: f64) {
        let moves = position.turn() == seat;
        match position.due() {
            Due::Nothing => self.constant += if moves { weight } else { 0.0 },
            Due::Card => {
                for kind in position.mover().kind.cards() {
                    let mut after = position;
                    after.draw(kind, &mut |_| {});
                    self.add(after, seat, weight / 2.0);
                }
            }
            Due::Choice => {
                position.send_back(position.leading_opponent(), &mut |_| {});
                self.add(position, seat, weight);
            }
            Due::Roll => {
                if !moves {
                    self.constant += weight;
                    weight = -weight;
                }
                let state =
                    index(position.mover()) * PIECES + index(position.piece(1 - position.turn()));
                match self.terms.iter_mut().find(|term| term.0 == state) {
                    Some(term) => term.1 += weight,
                    None => self.terms.push((state, weight)),
                }
            }
        }
    }

    fn value(&self, values: &[f64]) -> f64 {
        self.terms.iter().fold(self.constant, |sum, &(state, weight)| sum + weight * values[state])
    }
}

fn solve() -> Vec<f64> {
    let rolls = Kind::ALL.map(|kind| kind.rules().rolls());
    let equation = |state| {
        let position = Position::new(&[piece(state / PIECES), piece(state % PIECES)]);
        let after = rolls[position.mover().kind as usize].iter().map(|&dice| {
            let mut after = position;
            after.roll(dice, &mut |_| {});
            after
        });
        (state, Sum::of(after, 0))
    };
    // Most rolls go forward, so sweeping back from the finish carries values furthest.
    let mut states: Vec<usize> = (0..STATES).collect();
    states.sort_by_key(|state| {
        std::cmp::Reverse(piece(state / PIECES).square + piece(state % PIECES).square)
    });
    let equations: Vec<(usize, Sum)> = states.into_iter().map(equation).collect();

    let mut values = vec![0.5; STATES];
    loop {
        let mut change = 0.0_f64;
        for (state, sum) in &equations {
            let value = sum.value(&values).clamp(0.0, 1.0);
            change = change.max((value - values[*state]).abs());
            values[*state] = value;
        }
        if change < SETTLED {
            return values;
        }
    }
}

fn index(piece: Piece) -> usize {
    (usize::from(piece.square) * Kind::ALL.len() + piece.kind as usize) * 2
        + usize::from(piece.sits_out)
}

fn piece(index: usize) -> Piece {
    let (rest, kinds) = (index / 2, Kind::ALL.len());
    Piece { square: (rest / kinds) as u8, kind: Kind::ALL[rest % kinds], sits_out: index % 2 == 1 }
}
