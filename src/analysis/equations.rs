//! Linear equations with one unknown for each state of a game, solved to a proven error.

use super::Halt;
use crate::interrupt;

/// The most by which a value may be wrong.
const ERROR: f64 = 1e-10;

/// The sweeps also go on while one moves a value by this share of the largest.
const SETTLED: f64 = 1e-13;

/// How many terms the sweeps may add up in all: three to four seconds of work.
const BUDGET: usize = 3_000_000_000;

/// A constant plus multiples of the values of some states. The multiples are chances, with a sign.
#[derive(Default)]
pub struct Sum {
    pub constant: f64,
    pub terms: Vec<(u32, f64)>,
    /// The game may end before it comes to any of those states.
    pub may_end: bool,
}

impl Sum {
    pub fn add(&mut self, state: u32, weight: f64) {
        match self.terms.iter_mut().find(|term| term.0 == state) {
            Some(term) => term.1 += weight,
            None => self.terms.push((state, weight)),
        }
    }

    pub fn value(&self, values: &[f64]) -> f64 {
        let add = |sum, &(state, weight): &(u32, f64)| sum + weight * values[state as usize];
        self.terms.iter().fold(self.constant, add)
    }
}

/// The value of each of `states`, by Gauss-Seidel sweeps over `equations` in their order.
///
/// A small step between two sweeps proves nothing, since a slow game takes small steps far from the
/// answer. So each value carries the share of it that still rests on the first guess. That share,
/// times the largest value, bounds its error.
pub fn solve(equations: &[(u32, Sum)], states: usize, most: f64) -> Result<Vec<f64>, Halt> {
    let terms: usize = equations.iter().map(|(_, sum)| sum.terms.len() + 1).sum();
    let mut values = vec![[0.5, 1.0]; states];
    let sweeps = BUDGET / terms;
    for sweep in 0..sweeps {
        let (mut step, mut guessed, mut largest) = (0.0_f64, 0.0_f64, 1.0_f64);
        for (state, sum) in equations {
            let [mut value, mut guess] = [sum.constant, 0.0];
            for &(other, weight) in &sum.terms {
                let other = values[other as usize];
                [value, guess] = [value + weight * other[0], guess + weight.abs() * other[1]];
            }
            // Numbers near the end of their range are very slow to work with.
            let [value, guess] = [value.clamp(0.0, most), guess.max(1e-100)];
            step = step.max((value - values[*state as usize][0]).abs());
            (guessed, largest) = (guessed.max(guess), largest.max(value));
            values[*state as usize] = [value, guess];
        }
        if guessed * largest < ERROR && step < SETTLED * largest {
            return Ok(values.into_iter().map(|[value, _]| value).collect());
        } else if interrupt::caught() {
            return Err(Halt::Interrupted);
        } else if sweep > (sweeps / 50).max(2000) && guessed > 0.9 {
            // At this pace the budget would not be nearly enough.
            break;
        }
    }
    Err(Halt::TooLong)
}
