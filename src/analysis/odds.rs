//! The answer to "who wins from here".

/// One player's chance of winning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub win: f64,
    /// The half-width of the 95% interval.
    pub margin: f64,
    /// No dice can change whether this player wins. A chance that only rounds to 0 or 1 is not.
    pub certain: bool,
}

impl Share {
    pub(super) fn exact(win: f64) -> Self {
        Self { win, margin: 0.0, certain: false }
    }

    pub(super) fn certain(wins: bool) -> Self {
        Self { win: wins.into(), margin: 0.0, certain: true }
    }

    /// Whether the gap between two chances is within what sampling could make it.
    pub fn is_close_to(self, other: Self) -> bool {
        (self.win - other.win).abs() <= self.margin.hypot(other.margin)
    }
}

#[derive(Debug)]
pub struct Odds {
    /// In seat order.
    pub shares: Vec<Share>,
    /// How many games an estimate comes from. Exact odds have none.
    pub games: Option<u64>,
    /// For a race of one, whose winner is known: how many more rolls it takes on average.
    pub mean_rolls: Option<f64>,
}

impl Odds {
    pub(super) fn exact(shares: Vec<Share>) -> Self {
        Self { shares, games: None, mean_rolls: None }
    }

    pub(super) fn decided(seats: usize, winner: usize) -> Self {
        Self::exact((0..seats).map(|seat| Share::certain(seat == winner)).collect())
    }
}
