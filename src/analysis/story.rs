//! The story of a game: the odds at its start, and after each roll.

use super::{AnalysisError, Odds, Share, Shift, Watcher, odds_within};
use crate::game::Game;

/// Enough games to keep any margin within half a percentage point.
const GAMES_FOR_A_MOMENT: u64 = 40_000;

/// The first moment is the start, and each other one follows a roll.
pub struct Story {
    pub moments: Vec<Moment>,
}

pub struct Moment {
    /// The round of its roll.
    pub round: u64,
    pub odds: Odds,
}

impl Moment {
    /// `game` is the position after a roll in this `round`.
    pub fn of(game: &Game, round: u64, watcher: &dyn Watcher) -> Result<Self, AnalysisError> {
        Ok(Self { round, odds: odds_within(GAMES_FOR_A_MOMENT, game, watcher)? })
    }
}

impl Story {
    /// Each roll that changed a chance by more than the margins, by the index of its moment. The
    /// largest change comes first.
    pub fn shifts(&self) -> Vec<(usize, Shift)> {
        let mut shifts = Vec::new();
        for (index, [before, after]) in (1..).zip(self.moments.array_windows()) {
            shifts.extend(before.odds.largest_shift(&after.odds).map(|shift| (index, shift)));
        }
        shifts.sort_by(|(_, one), (_, other)| other.size().total_cmp(&one.size()));
        shifts
    }

    /// The moment at which `seat` stood worst, unless that is no worse than at the start.
    pub fn low_point(&self, seat: usize) -> Option<&Moment> {
        let lowest =
            self.moments.iter().min_by(|a, b| a.odds.win(seat).total_cmp(&b.odds.win(seat)))?;
        Some(lowest).filter(|lowest| !lowest.odds.shares[seat].is_close_to(self.at_the_start(seat)))
    }

    pub fn at_the_start(&self, seat: usize) -> Share {
        self.moments[0].odds.shares[seat]
    }

    /// The widest margin of any chance in it.
    pub fn margin(&self) -> f64 {
        let shares = self.moments.iter().flat_map(|moment| &moment.odds.shares);
        shares.map(|share| share.margin).fold(0.0, f64::max)
    }
}
