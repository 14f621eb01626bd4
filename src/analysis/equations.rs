//! Linear equations with one unknown for each state of a game, solved to a proven error.

use super::{AnalysisError, Watcher};

/// The most by which a value may be wrong.
pub const ERROR: f64 = 1e-10;

/// The sweeps also go on while one moves a value by this share of the largest.
const SETTLED: f64 = 1e-13;

/// How many terms the sweeps may add up in all: a few seconds of work, or more if the equations are
/// too many for the processor's cache.
pub const BUDGET: usize = 3_000_000_000;

/// Says that the value of `state` is `sum`.
pub struct Equation {
    pub state: u32,
    pub sum: Sum,
}

/// A constant plus multiples of the values of some states.
#[derive(Default)]
pub struct Sum {
    pub constant: f64,
    pub terms: Vec<Term>,
    /// The game may end before it comes to any of those states.
    pub may_end: bool,
}

#[derive(Clone, Copy)]
pub struct Term {
    pub state: u32,
    /// The chance of coming to that state. It is negative if the opponent moves there.
    pub weight: f64,
}

impl Sum {
    pub fn add(&mut self, state: u32, weight: f64) {
        match self.terms.iter_mut().find(|term| term.state == state) {
            Some(term) => term.weight += weight,
            None => self.terms.push(Term { state, weight }),
        }
    }

    /// What one sweep spends on this sum, out of the [`BUDGET`].
    pub fn work(&self) -> usize {
        self.terms.len() + 1
    }

    pub fn value(&self, values: &[f64]) -> f64 {
        let mut value = self.constant;
        for term in &self.terms {
            value += term.weight * values[term.state as usize];
        }
        value
    }
}

/// What is known of a state's value so far.
#[derive(Clone, Copy)]
struct Estimate {
    value: f64,
    /// The share of the value that still rests on the first guess.
    guessed: f64,
}

/// The highest figures of one pass over the equations.
struct Sweep {
    step: f64,
    guessed: f64,
    value: f64,
}

/// The value of each of `states`, from 0 to `most`, by Gauss-Seidel sweeps over `equations`.
///
/// A small step between two sweeps proves nothing, since a slow game takes small steps far from the
/// answer. So each value carries the share of it that still rests on the first guess. That share,
/// times the largest value, bounds its error.
pub fn solve(
    equations: &[Equation],
    states: usize,
    most: f64,
    watcher: &dyn Watcher,
) -> Result<Vec<f64>, AnalysisError> {
    let terms: usize = equations.iter().map(|equation| equation.sum.work()).sum();
    let most_sweeps = BUDGET / terms;
    let mut estimates = vec![Estimate { value: 0.5, guessed: 1.0 }; states];
    for count in 0..most_sweeps {
        let highest = sweep(equations, &mut estimates, most);
        if highest.guessed * highest.value < ERROR && highest.step < SETTLED * highest.value {
            return Ok(estimates.iter().map(|estimate| estimate.value).collect());
        }
        watcher.require_going_on()?;
        // If so many sweeps have achieved so little, the budget would not be nearly enough.
        if count > (most_sweeps / 50).max(2000) && highest.guessed > 0.9 {
            break;
        }
    }
    Err(AnalysisError::TooLong)
}

fn sweep(equations: &[Equation], estimates: &mut [Estimate], most: f64) -> Sweep {
    let mut highest = Sweep { step: 0.0, guessed: 0.0, value: 1.0 };
    for Equation { state, sum } in equations {
        let mut new = Estimate { value: sum.constant, guessed: 0.0 };
        for term in &sum.terms {
            let other = estimates[term.state as usize];
            new.value += term.weight * other.value;
            new.guessed += term.weight.abs() * other.guessed;
        }
        new.value = new.value.clamp(0.0, most);
        // Processors are very slow with subnormal numbers, so stay well above them.
        new.guessed = new.guessed.max(1e-100);

        let old = std::mem::replace(&mut estimates[*state as usize], new);
        highest.step = highest.step.max((new.value - old.value).abs());
        highest.guessed = highest.guessed.max(new.guessed);
        highest.value = highest.value.max(new.value);
    }
    highest
}
