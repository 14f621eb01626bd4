//! The one source of random values.
//!
//! Seeds and saves must give the same game on every platform and in every release. So the
//! generator is named, the mapping from its numbers to dice is written out here, and tests pin both.

use std::sync::LazyLock;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::game::race::{Dice, Kind, Track};
use crate::game::trap::D20;

/// The dice of a seed come from this many slots, which a kind's rolls share if they divide it.
const SLOTS: usize = 1260;

/// [`Track::rolls`], kept from one call to the next.
pub fn rolls(track: &Track, kind: Kind) -> &'static [Dice] {
    static ROLLS: LazyLock<[Vec<Dice>; Kind::ALL.len()]> =
        LazyLock::new(|| Kind::ALL.map(|kind| kind.rules().rolls()));
    static ONE_DIE: LazyLock<Vec<Dice>> = LazyLock::new(|| Track::snakes().rolls(Kind::Normal));
    if track.one_die { &ONE_DIE } else { &ROLLS[kind as usize] }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(Xoshiro256PlusPlus);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many unrelated generators that `seed` stands for.
    pub fn stream(seed: u64, number: u64) -> Self {
        Self::new(Self::new(seed).0.next_u64().wrapping_add(number))
    }

    pub fn from_state(state: [u8; 32]) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    pub fn state(&self) -> [u8; 32] {
        self.0.state()
    }

    /// A number from 0 to `bound - 1`, without bias (Lemire's multiply-and-reject method).
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u64;
        loop {
            let wide = u128::from(self.0.next_u64()) * u128::from(bound);
            if wide as u64 >= bound.wrapping_neg() % bound {
                return (wide >> 64) as usize;
            }
        }
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    pub fn d20(&mut self) -> D20 {
        self.pick(&D20::FACES)
    }

    pub fn dice(&mut self, track: &Track, kind: Kind) -> Dice {
        let rolls = rolls(track, kind);
        let slots = if SLOTS.is_multiple_of(rolls.len()) { SLOTS } else { rolls.len() };
        rolls[self.below(slots) * rolls.len() / slots]
    }

    pub fn card(&mut self, kind: Kind) -> Kind {
        kind.cards().nth(self.below(kind.cards().len())).unwrap_or(kind)
    }

    /// Like [`Self::below`], for a simulation. Its bias, under `bound` in 2⁶⁴, saves a division.
    pub fn nearly_below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_rolls_exactly_its_pairs_and_all_equally_often() {
        let (mut chance, track) = (Chance::new(1), Track::classic());
        for (kind, sums, pairs) in
            [(Kind::Lucky, 7..=12, 21), (Kind::Unlucky, 2..=6, 15), (Kind::Normal, 2..=12, 36)]
        {
            let rolled: Vec<Dice> =
                (0..pairs * 10_000).map(|_| chance.dice(&track, kind)).collect();
            for dice in Dice::all() {
                let times = rolled.iter().filter(|&&it| it == dice).count();
                // Four standard deviations.
                let expected = if sums.contains(&dice.sum()) { 9_600..10_400 } else { 0..1 };
                assert!(expected.contains(&times), "{kind:?} {dice:?} {times}");
            }
        }
    }

    #[test]
    fn a_state_gives_the_same_numbers_again() {
        let mut chance = Chance::new(7);
        chance.d20();
        assert_eq!(Chance::from_state(chance.state()), chance);
    }
}
