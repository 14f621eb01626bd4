//! Who wins from here. `docs/analysis.md` explains each method and its error.
//!
//! Nothing here says what a roll does. Each game's rolls are played through the rules once, and the
//! results are kept in a table: `trap_game` has one, and `outcomes` the other. Exact odds and
//! simulations then work from those tables. A "what if" is the same question, asked about another
//! track or an earlier position.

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
mod squares;
mod story;
mod tally;
#[cfg(test)]
mod tests;
mod trap_game;
mod watcher;

pub use error::{AnalysisError, LONG_GAME, MOST_ROLLS};
pub use odds::{Odds, Share, Shift};
pub use simulate::{MAX_GAMES, Plan, simulate};
pub use squares::{SquareWorth, Worths, squares};
pub use story::{Moment, Story};
pub use tally::Tally;
pub use watcher::{Deadline, Patient, Watcher};

use crate::game::Game;
use crate::game::race::{Kind, Race, can_finish};

/// Enough games to keep any margin within 0.1 of a percentage point.
pub const ESTIMATE_GAMES: u64 = 1_000_000;

/// An estimate plays fewer games if they would take more rolls than this: a second or two.
const ESTIMATE_ROLLS: f64 = 300e6;

/// The games that an estimate plays first, to learn how long a game is.
const TRIAL_GAMES: u64 = 1000;

/// Each player's chance of winning from the present position of `game`.
///
/// The odds are exact for the trap game and for a race of one or two, and otherwise an estimate in
/// which everybody sends back the opponent furthest ahead.
///
/// ```
/// use tabuleiro::game::race::{Colour, Kind, Race};
/// use tabuleiro::game::{Game, PlayerKind};
///
/// struct Hasty;
///
/// impl PlayerKind for Hasty {
///     fn sums(&self) -> std::ops::RangeInclusive<u8> {
///         10..=12
///     }
/// }
///
/// let mut race = Race::new(&[(Colour::Blue, Kind::Normal), (Colour::Green, Kind::Lucky)])?;
/// race.seat_kind(Colour::Blue, Hasty)?;
/// let odds = tabuleiro::odds(&Game::Race(race))?;
/// assert!(odds.is_exact() && odds.win(0) > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If a kind of your own has no roll or cannot finish, or if games on the track are too long.
pub fn odds(game: &Game) -> Result<Odds, AnalysisError> {
    odds_within(ESTIMATE_GAMES, game, &Patient)
}

/// Like [`odds`], where an estimate plays at most so many `games`.
fn odds_within(games: u64, game: &Game, watcher: &dyn Watcher) -> Result<Odds, AnalysisError> {
    watcher.require_going_on()?;
    if game.is_over() {
        return Ok(Odds::decided(game.seats(), game.turn()));
    }
    let race = match game {
        Game::Trap(board) => return trap_game::odds(board, watcher),
        Game::Race(race) => race,
    };
    check_own_kinds(race)?;
    if game.seats() > 2 {
        return estimate(games, game, watcher);
    }
    match exact::odds(race, watcher) {
        Err(AnalysisError::TooLong) if game.seats() == 2 => estimate(games, game, watcher),
        odds => odds,
    }
}

/// The built-in kinds are known to be sound, and a track is checked against them when it is read.
fn check_own_kinds(race: &Race) -> Result<(), AnalysisError> {
    for (seat, player) in race.players().enumerate().filter(|(_, it)| it.kind == Kind::Own) {
        let rules = race.rules_of(seat);
        let rolls = rules.rolls();
        if rolls.is_empty() {
            return Err(AnalysisError::NoRoll(player.colour));
        }
        if rolls.len() > MOST_ROLLS || rolls.iter().any(|&dice| !rules.can_roll(dice)) {
            return Err(AnalysisError::UnfitRolls(player.colour));
        }
        if !can_finish(race, seat) {
            return Err(AnalysisError::CannotFinish(player.colour));
        }
    }
    Ok(())
}

fn estimate(most_games: u64, game: &Game, watcher: &dyn Watcher) -> Result<Odds, AnalysisError> {
    let trial = simulate(game, Plan::new(TRIAL_GAMES), &|_| !watcher.says_stop())?;
    watcher.require_going_on()?;
    let games = most_games.min((ESTIMATE_ROLLS / trial.mean_rolls()) as u64);
    let tally = simulate(game, Plan::new(games), &|_| !watcher.says_stop())?;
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
