use std::fmt;
use std::ops::RangeInclusive;
use std::panic::RefUnwindSafe;
use std::sync::{Arc, LazyLock};

use strum::VariantArray;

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

    /// How many squares a bad-luck square moves this kind back.
    fn bad_luck_penalty(&self) -> u8 {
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

/// Always rolls 7 or more, and loses nothing on bad-luck squares.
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

    fn bad_luck_penalty(&self) -> u8 {
        0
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

/// The name of a [`PlayerKind`], small enough to copy with a position. Its `Display` is the
/// Portuguese name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
#[non_exhaustive]
pub enum Kind {
    /// See [`Lucky`].
    Lucky,
    /// See [`Unlucky`].
    Unlucky,
    /// See [`Normal`].
    Normal,
    /// A kind from outside the crate, which [`Race::seat_kind`](super::Race::seat_kind) seated.
    Own,
}

impl Kind {
    /// The kinds that are dealt and on the cards: all that come before [`Self::Own`].
    pub(crate) const ALL: [Self; Self::Own as usize] = *Self::VARIANTS.first_chunk().unwrap();

    /// How this built-in kind plays. For a player, ask [`Race::rules_of`](super::Race::rules_of).
    ///
    /// # Panics
    ///
    /// For [`Self::Own`], whose rules only its race knows.
    pub fn rules(self) -> &'static dyn PlayerKind {
        match self {
            Self::Lucky => &Lucky,
            Self::Unlucky => &Unlucky,
            Self::Normal => &Normal,
            Self::Own => {
                panic!("only its race knows the rules of `Kind::Own`; use `Race::rules_of`")
            }
        }
    }

    /// The kinds that the surprise card can turn this one into: all the others, equally likely.
    ///
    /// The order of the cards decides which one a seed gives. The cards start after this kind, and
    /// go round.
    pub(crate) fn cards(self) -> &'static [Self] {
        static TWO_ROUNDS: LazyLock<Vec<Kind>> = LazyLock::new(|| Kind::ALL.repeat(2));
        match self {
            Self::Own => &Self::ALL,
            kind => &TWO_ROUNDS[kind as usize + 1..kind as usize + Self::ALL.len()],
        }
    }

    /// The Portuguese name, which the statement uses.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Lucky => "sortudo",
            Self::Unlucky => "azarado",
            Self::Normal => "normal",
            Self::Own => "próprio",
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The rules of a kind from outside the crate. Two are equal if they were seated as one.
#[derive(Clone)]
pub(crate) struct OwnKind(pub(super) Arc<dyn PlayerKind + Send + Sync + RefUnwindSafe>);

impl PartialEq for OwnKind {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for OwnKind {}

impl fmt::Debug for OwnKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.sums().fmt(f)
    }
}
