//! Who wins from here. `docs/analysis.md` explains each method and its error.

#[cfg(test)]
mod agreement;
mod equations;
mod exact;
mod lanes;
mod outcomes;
mod simulate;
mod tally;
mod trap;

pub use simulate::{MAX_GAMES, Plan, simulate};
pub use tally::Tally;

use crate::game::Game;
use crate::game::race::Race;
use crate::interrupt;

/// Enough games to keep any margin within 0.1 of a percentage point.
pub const ESTIMATE_GAMES: u64 = 1_000_000;

/// An estimate plays fewer games if they would take more rolls than this: a second or two.
const ESTIMATE_ROLLS: f64 = 300e6;

/// A simulation gives up on races that last more rolls than this on average, or in one case.
pub const LONG_GAME: u64 = 5_000;
const LONGEST_GAME: u64 = 200_000;

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    TooLong,
    Interrupted,
}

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
    fn exact(win: f64) -> Self {
        Self { win, margin: 0.0, certain: false }
    }

    fn certain(wins: bool) -> Self {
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
    fn exact(shares: Vec<Share>) -> Self {
        Self { shares, games: None, mean_rolls: None }
    }

    fn decided(seats: usize, winner: usize) -> Self {
        Self::exact((0..seats).map(|seat| Share::certain(seat == winner)).collect())
    }
}

pub fn odds(game: &Game) -> Result<Odds, Halt> {
    match game {
        _ if game.is_over() => Ok(Odds::decided(game.seats(), game.turn())),
        Game::Trap(board) => trap::Successors::new(board).shares(board).map(Odds::exact),
        Game::Race(_) if game.seats() > 2 => estimate(game),
        Game::Race(race) => match exact::odds(race) {
            Err(Halt::TooLong) if game.seats() == 2 => estimate(game),
            odds => odds,
        },
    }
}

fn estimate(game: &Game) -> Result<Odds, Halt> {
    let go_on = |_| !interrupt::caught();
    let mean_rolls = simulate(game, Plan::new(1000), &go_on)?.mean_rolls();
    let games = ESTIMATE_GAMES.min((ESTIMATE_ROLLS / mean_rolls) as u64);
    let tally = simulate(game, Plan::new(games), &go_on)?;
    if tally.games() < games {
        return Err(Halt::Interrupted);
    }
    Ok(Odds { shares: tally.shares(), games: Some(games), mean_rolls: None })
}

/// Each seat that the mover may send back, with the mover's chance after that. Best first.
pub fn hint(race: &Race) -> Result<Vec<(usize, Share)>, Halt> {
    let mut ranking = Vec::new();
    for (seat, player) in race.players().enumerate() {
        let mut after = race.clone();
        // The rules refuse the mover's own seat.
        if after.choose(player.colour, |_| {}).is_ok() {
            ranking.push((seat, odds(&Game::Race(after))?.shares[race.turn()]));
        }
    }
    ranking.sort_by(|a, b| b.1.win.total_cmp(&a.1.win));
    Ok(ranking)
}
