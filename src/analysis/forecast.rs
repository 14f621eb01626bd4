//! Tells beforehand that a large chain would not be solved within the budget.
//!
//! Writing down the equations of the largest chain takes seconds, and spending the budget on them
//! takes longer still. A few sample games show whether that would be in vain.
//!
//! A sweep carries values along every roll that goes forward, but past only one *setback*: a roll
//! after which the pieces stand further back than before. So a chain needs as many sweeps as there
//! are setbacks in its unluckiest games.

use super::chain::Chain;
use super::equations::{BUDGET, ERROR, Sum};
use crate::chance::Chance;

/// A chain that can afford more sweeps than this is small, and is simply tried.
const MANY_SWEEPS: usize = 1000;

const SAMPLE_STATES: usize = 1000;
const SAMPLE_GAMES: usize = 1000;

/// How many of the sample games, those with most setbacks, stand for the unlucky ones.
const UNLUCKY_GAMES: usize = 100;

/// Whether `chain` would need more sweeps than the budget pays for.
pub fn is_hopeless(chain: &Chain) -> bool {
    let mut chance = Chance::new(0);
    let states = chain.possible_states();
    let affordable = affordable_sweeps(chain, &states, &mut chance);
    if affordable > MANY_SWEEPS {
        return false;
    }
    // The states are in the order of their squares, so the first has the pieces at the start.
    let start = states[0];
    let mut samples = Vec::new();
    for _ in 0..SAMPLE_GAMES {
        let count = setbacks(chain, start, affordable, &mut chance);
        // If one game in so few has this many setbacks, the unluckiest have far more.
        if count == affordable {
            return true;
        }
        samples.push(count);
    }
    needed_sweeps(samples) > affordable as f64
}

/// The number of setbacks that a game exceeds with a chance as small as [`ERROR`].
///
/// That is far too rare to see among the `samples`, so it is worked out from the unlucky ones. Once
/// a game has gone badly, each further setback is about as likely as the last. So the share of
/// games that get past a number falls exponentially: it is divided by e whenever that number grows
/// by `mean_excess`.
fn needed_sweeps(mut samples: Vec<usize>) -> f64 {
    samples.sort_unstable();
    let (usual, unlucky) = samples.split_at(SAMPLE_GAMES - UNLUCKY_GAMES);
    let threshold = usual[usual.len() - 1];
    let mean_excess = average(unlucky.iter().map(|count| (count - threshold) as f64));
    let unlucky_share = UNLUCKY_GAMES as f64 / SAMPLE_GAMES as f64;
    threshold as f64 + mean_excess * (unlucky_share / ERROR).ln()
}

/// How many sweeps the budget pays for, going by the size of some random equations.
fn affordable_sweeps(chain: &Chain, states: &[u32], chance: &mut Chance) -> usize {
    let sizes = (0..SAMPLE_STATES).map(|_| chain.sum_of(chance.pick(states)).work() as f64);
    (BUDGET as f64 / (average(sizes) * states.len() as f64)) as usize
}

/// The setbacks of one random game from `state`, counted up to `most`.
fn setbacks(chain: &Chain, mut state: u32, most: usize, chance: &mut Chance) -> usize {
    let mut count = 0;
    while count < most
        && let Some(next) = random_successor(&chain.sum_of(state), chance)
    {
        if chain.progress(next) < chain.progress(state) {
            count += 1;
        }
        state = next;
    }
    count
}

/// The state after a random roll, unless that roll ends the game.
fn random_successor(sum: &Sum, chance: &mut Chance) -> Option<u32> {
    const STEPS: usize = 1 << 20;
    let mut left = chance.below(STEPS) as f64 / STEPS as f64;
    for term in &sum.terms {
        left -= term.weight.abs();
        if left < 0.0 {
            return Some(term.state);
        }
    }
    None
}

fn average(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len();
    values.sum::<f64>() / count as f64
}
