//! The answer to "who wins from here".

/// Two exact chances that differ by less than this may be the same.
const ROUNDING: f64 = 1e-9;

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

/// How one player's chance has changed.
#[derive(Clone, Copy, Debug)]
pub struct Shift {
    pub seat: usize,
    pub before: Share,
    pub after: Share,
}

impl Shift {
    pub fn change(self) -> f64 {
        self.after.win - self.before.win
    }

    pub fn size(self) -> f64 {
        self.change().abs()
    }

    /// Whether the gap between the sizes of two shifts is within what sampling could make it.
    pub fn is_close_to(self, other: Self) -> bool {
        (self.size() - other.size()).abs() < self.margin().hypot(other.margin())
    }

    fn margin(self) -> f64 {
        self.before.margin.hypot(self.after.margin)
    }
}

/// Each player's chance of winning. Its methods panic for a seat that the game does not have.
#[derive(Clone, Debug)]
pub struct Odds {
    /// In seat order.
    pub(crate) shares: Vec<Share>,
    /// How many games an estimate comes from. Exact odds have none.
    pub(crate) games: Option<u64>,
    /// For a race of one, whose winner is known: how many more rolls it takes on average.
    pub(crate) mean_rolls: Option<f64>,
}

impl Odds {
    /// The chance that the player in `seat` wins, from 0 to 1.
    pub fn win(&self, seat: usize) -> f64 {
        self.shares[seat].win
    }

    /// Half the width of the 95% interval around that chance. It is 0 for exact odds.
    pub fn margin(&self, seat: usize) -> f64 {
        self.shares[seat].margin
    }

    /// Whether the chances were worked out, and not estimated from simulated games.
    pub fn is_exact(&self) -> bool {
        self.games.is_none()
    }

    /// The chance that differs most from these odds in the `later` ones, unless every difference
    /// is within the margins. The earliest seat takes a tie.
    pub(crate) fn largest_shift(&self, later: &Self) -> Option<Shift> {
        let mut largest: Option<Shift> = None;
        for (seat, (&before, &after)) in self.shares.iter().zip(&later.shares).enumerate() {
            let shift = Shift { seat, before, after };
            let to_beat = largest.map_or(0.0, Shift::size) + ROUNDING;
            if !before.is_close_to(after) && shift.size() > to_beat {
                largest = Some(shift);
            }
        }
        largest
    }

    pub(super) fn exact(shares: Vec<Share>) -> Self {
        Self { shares, games: None, mean_rolls: None }
    }

    pub(super) fn decided(seats: usize, winner: usize) -> Self {
        Self::exact((0..seats).map(|seat| Share::certain(seat == winner)).collect())
    }
}
