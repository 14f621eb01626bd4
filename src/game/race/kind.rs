use std::ops::RangeInclusive;

use super::Dice;

/// How one kind of player differs from the others. The defaults describe a normal player.
pub trait PlayerKind {
    /// The sums that this kind's dice can show.
    fn sums(&self) -> RangeInclusive<u8> {
        2..=12
    }

    /// How many squares a luck square moves this kind on.
    fn luck_bonus(&self) -> u8 {
        3
    }

    /// Whether this kind can roll `dice`.
    fn can_roll(&self, dice: Dice) -> bool {
        self.sums().contains(&dice.sum())
    }

    /// Every pair that this kind can roll. They are equally likely.
    fn rolls(&self) -> Vec<Dice> {
        Dice::all().filter(|&dice| self.can_roll(dice)).collect()
    }
}

/// Always rolls 7 or more.
#[derive(Clone, Copy, Debug)]
pub struct Lucky;

/// Always rolls 6 or less, and gets nothing from luck squares.
#[derive(Clone, Copy, Debug)]
pub struct Unlucky;

/// Rolls two fair dice.
#[derive(Clone, Copy, Debug)]
pub struct Normal;

impl PlayerKind for Lucky {
    fn sums(&self) -> RangeInclusive<u8> {
        7..=12
    }
}

impl PlayerKind for Unlucky {
    fn sums(&self) -> RangeInclusive<u8> {
        2..=6
    }

    fn luck_bonus(&self) -> u8 {
        0
    }
}

impl PlayerKind for Normal {}

/// The name of a [`PlayerKind`], small enough to copy with a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// See [`Lucky`].
    Lucky,
    /// See [`Unlucky`].
    Unlucky,
    /// See [`Normal`].
    Normal,
}

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::Lucky, Self::Unlucky, Self::Normal];

    /// How this kind plays.
    pub fn rules(self) -> &'static dyn PlayerKind {
        match self {
            Self::Lucky => &Lucky,
            Self::Unlucky => &Unlucky,
            Self::Normal => &Normal,
        }
    }

    /// The kinds that the surprise card can turn this one into. They are equally likely.
    pub(crate) fn cards(self) -> [Self; 2] {
        [1, 2].map(|step| Self::ALL[(self as usize + step) % Self::ALL.len()])
    }
}
