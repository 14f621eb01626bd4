//! The one source of random values.
//!
//! Seeds and saves must give the same game on every platform and in every release. So the
//! generator is named, the mapping from its numbers to dice is written out here, and tests pin both.

use std::sync::LazyLock;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::game::race::{Dice, Kind};
use crate::game::trap::D20;

/// The least common multiple of 21, 15 and 36: every kind's rolls fill this many slots evenly.
const SLOTS: usize = 1260;

static THROWS: LazyLock<[Throw; SLOTS]> = LazyLock::new(|| {
    let kinds = Kind::ALL.map(|kind| kind.rules().rolls());
    std::array::from_fn(|slot| {
        Throw(kinds.each_ref().map(|rolls| rolls[slot * rolls.len() / SLOTS]))
    })
});

/// The dice that one random number gives to each kind of player.
#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Throw([Dice; 3]);

impl Throw {
    pub fn dice(&self, kind: Kind) -> Dice {
        self.0[kind as usize]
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
        Self::new(Self::new(seed).0.next_u64().wrapping_add(number))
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
            let wide = u128::from(self.0.next_u64()) * u128::from(bound);
            if wide as u64 >= bound.wrapping_neg() % bound {
                return (wide >> 64) as usize;
            }
        }
    }

    #[inline]
    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    #[inline]
    pub fn d20(&mut self) -> D20 {
        self.pick(&D20::FACES)
    }

    #[inline]
    pub fn dice(&mut self, kind: Kind) -> Dice {
        self.pick(&*THROWS).dice(kind)
    }

    /// The dice of many rolls, drawn before it is known who makes them.
    #[inline(never)]
    pub fn throws<const COUNT: usize>(&mut self) -> [Throw; COUNT] {
        let table = &*THROWS;
        std::array::from_fn(|_| self.pick(table))
    }

    #[inline]
    pub fn card(&mut self, kind: Kind) -> Kind {
        self.pick(&kind.cards())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_rolls_exactly_its_pairs_and_all_equally_often() {
        for (kind, sums, pairs) in
            [(Kind::Lucky, 7..=12, 21), (Kind::Unlucky, 2..=6, 15), (Kind::Normal, 2..=12, 36)]
        {
            for dice in Dice::all() {
                let slots = THROWS.iter().filter(|throw| throw.dice(kind) == dice).count();
                let expected = usize::from(sums.contains(&dice.sum())) * SLOTS;
                assert_eq!(slots * pairs, expected, "{kind:?} {dice:?}");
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
