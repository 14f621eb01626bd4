//! Who wins from here. `docs/analysis.md` explains each method and its error.
//!
//! Nothing here says what a roll does. Each game's rolls are played through the rules once, and the
//! results are kept in a table: `trap_game` has one, and `outcomes` the other. Exact odds and
//! simulations then work from those tables.

mod chain;
mod equations;
mod error;
mod exact;
mod forecast;
mod lanes;
mod odds;
mod outcomes;
mod position;
mod simulate;
mod tally;
#[cfg(test)]
mod tests;
mod trap_game;

pub use error::{AnalysisError, LONG_GAME};
pub use odds::{Odds, Share};
pub use simulate::{MAX_GAMES, Plan, simulate};
pub use tally::Tally;

use crate::game::Game;
use crate::game::race::Race;
use crate::interrupt;

/// Enough games to keep any margin within 0.1 of a percentage point.
pub const ESTIMATE_GAMES: u64 = 1_000_000;

/// An estimate plays fewer games if they would take more rolls than this: a second or two.
const ESTIMATE_ROLLS: f64 = 300e6;

/// The games that an estimate plays first, to learn how long a game is.
const TRIAL_GAMES: u64 = 1000;

/// Each player's chance of winning: exact where that is quick, and otherwise an estimate.
pub fn odds(game: &Game) -> Result<Odds, AnalysisError> {
    if game.is_over() {
        return Ok(Odds::decided(game.seats(), game.turn()));
    }
    match game {
        Game::Trap(board) => trap_game::odds(board),
        Game::Race(_) if game.seats() > 2 => estimate(game),
        Game::Race(race) => match exact::odds(race) {
            Err(AnalysisError::TooLong) if game.seats() == 2 => estimate(game),
            odds => odds,
        },
    }
}

fn estimate(game: &Game) -> Result<Odds, AnalysisError> {
    let trial = simulate(game, Plan::new(TRIAL_GAMES), &|_| !interrupt::caught())?;
    let games = ESTIMATE_GAMES.min((ESTIMATE_ROLLS / trial.mean_rolls()) as u64);
    let tally = simulate(game, Plan::new(games), &|_| !interrupt::caught())?;
    if tally.games() < games {
        return Err(AnalysisError::Interrupted);
    }
    Ok(Odds { shares: tally.shares(), games: Some(games), mean_rolls: None })
}

/// A seat that the mover may send back, and the mover's chance of winning after that.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub seat: usize,
    pub share: Share,
}

/// The mover's choices, the best first.
pub fn hint(race: &Race) -> Result<Vec<Choice>, AnalysisError> {
    let mut choices = Vec::new();
    for (seat, player) in race.players().enumerate() {
        let mut after = race.clone();
        // The rules refuse the mover's own seat.
        if after.choose(player.colour, |_| {}).is_ok() {
            let share = odds(&Game::Race(after))?.shares[race.turn()];
            choices.push(Choice { seat, share });
        }
    }
    choices.sort_by(|a, b| b.share.win.total_cmp(&a.share.win));
    Ok(choices)
}
