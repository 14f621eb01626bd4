//! The one source of random values.
//!
//! Seeds and saves must give the same game on every platform and in every release. So the generator
//! is named, the mapping from its numbers to dice is written out here, and tests pin both.

#[cfg(test)]
pub mod samples;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::game::race::{Dice, Kind, Track};
use crate::game::trap::D20;

/// A roll is drawn as one of this many slots, which the possible rolls share evenly. The number
/// divides by 6, 15, 21 and 36, so one draw of the generator serves every kind of player.
const SLOTS: usize = 1260;

/// [`Track::rolls`], kept from one call to the next.
pub fn rolls(track: &Track, kind: Kind) -> &'static [Dice] {
    static TWO_DICE: LazyLock<[Vec<Dice>; Kind::ALL.len()]> =
        LazyLock::new(|| Kind::ALL.map(|kind| kind.rules().rolls()));
    static ONE_DIE: LazyLock<Vec<Dice>> = LazyLock::new(|| Track::snakes().rolls(Kind::Normal));
    if track.one_die { &ONE_DIE } else { &TWO_DICE[kind as usize] }
}

/// Half of one number of the generator, which is enough for a roll in a simulation.
#[derive(Clone, Copy)]
pub struct Draw(u32);

impl Draw {
    /// The bias of the result, under `bound` in 2³², is far below the margin of the longest
    /// simulation.
    #[inline]
    pub fn below(self, bound: usize) -> usize {
        ((bound as u64 * u64::from(self.0)) >> 32) as usize
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(Xoshiro256PlusPlus);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many unrelated generators that `seed` stands for.
    pub fn stream(seed: u64, number: u64) -> Self {
        let base = Self::new(seed).0.next_u64();
        Self::new(base.wrapping_add(number))
    }

    pub fn from_state(state: [u8; 32]) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    pub fn state(&self) -> [u8; 32] {
        self.0.state()
    }

    /// A number from 0 to `bound - 1`, without bias (Lemire's multiply-and-reject method).
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let product = u128::from(self.0.next_u64()) * u128::from(bound);
            let low_half = product as u64;
            // The first test nearly always settles it, and spares the division of the second.
            if low_half >= bound || low_half >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// Like [`Self::below`], for a simulation. Its bias, under `bound` in 2⁶⁴, saves a division.
    #[inline]
    pub fn nearly_below(&mut self, bound: usize) -> usize {
        let product = u128::from(self.0.next_u64()) * bound as u128;
        (product >> 64) as usize
    }

    #[inline]
    pub fn two_draws(&mut self) -> [Draw; 2] {
        let bits = self.0.next_u64();
        [Draw(bits as u32), Draw((bits >> 32) as u32)]
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub fn d20(&mut self) -> u32 {
        self.below(D20::FACES) as u32 + 1
    }

    pub fn dice(&mut self, track: &Track, kind: Kind) -> Dice {
        let rolls = rolls(track, kind);
        // A new kind whose rolls cannot share the slots evenly gets a slot for each roll.
        let slots = if SLOTS.is_multiple_of(rolls.len()) { SLOTS } else { rolls.len() };
        rolls[self.below(slots) * rolls.len() / slots]
    }

    pub fn card(&mut self, kind: Kind) -> Kind {
        self.pick(kind.cards())
    }
}
