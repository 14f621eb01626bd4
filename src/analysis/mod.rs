//! Who wins from here. `docs/analysis.md` explains each method and its error.

mod duel;
mod flock;
mod simulate;
mod tally;
mod trap;

pub use simulate::{MAX_GAMES, Plan, simulate};
pub use tally::Tally;

use crate::game::Game;
use crate::game::race::Race;

/// Enough games to keep any margin within 0.1 of a percentage point.
pub const ESTIMATE_GAMES: u64 = 1_000_000;

/// One player's chance of winning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub win: f64,
    /// The half-width of the 95% interval.
    pub margin: f64,
}

impl Share {
    /// Whether the gap between two chances is within what sampling could make it.
    pub fn is_close_to(self, other: Self) -> bool {
        (self.win - other.win).abs() <= self.margin.hypot(other.margin)
    }
}

#[derive(Debug)]
pub struct Odds {
    pub exact: bool,
    /// In seat order.
    pub shares: Vec<Share>,
}

pub fn odds(game: &Game) -> Odds {
    let wins = match game {
        _ if game.is_over() => {
            (0..game.seats()).map(|seat| f64::from(seat == game.turn())).collect()
        }
        Game::Trap(board) => trap::wins(board),
        Game::Race(race) if game.seats() == 2 => duel::wins(race.position()).into(),
        Game::Race(_) => {
            let tally = simulate(game, Plan::new(ESTIMATE_GAMES), &|_| true);
            return Odds { exact: false, shares: tally.shares() };
        }
    };
    Odds { exact: true, shares: wins.into_iter().map(|win| Share { win, margin: 0.0 }).collect() }
}

/// Each seat that the mover may send back, with the mover's chance after that. Best first.
pub fn hint(race: &Race) -> Vec<(usize, Share)> {
    let try_out = |seat| {
        let mut after = race.clone();
        // The rules refuse the mover's own seat.
        after.choose(race.player(seat).colour, |_| {}).ok()?;
        Some((seat, odds(&Game::Race(after)).shares[race.turn()]))
    };
    let mut ranking: Vec<_> = (0..race.players().len()).filter_map(try_out).collect();
    ranking.sort_by(|a, b| b.1.win.total_cmp(&a.1.win));
    ranking
}
