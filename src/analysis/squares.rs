//! What each special square is worth: the odds from here if that one square were plain.

use rayon::prelude::*;

use super::{AnalysisError, ESTIMATE_GAMES, Odds, Shift, Watcher, odds_within};
use crate::game::Game;

pub struct Worths {
    /// On the board as it is.
    pub odds: Odds,
    /// The square that changes most comes first. Those that change nothing keep their order.
    pub squares: Vec<SquareWorth>,
}

pub struct SquareWorth {
    pub square: u32,
    /// With this square plain.
    pub odds: Odds,
    /// The chance that this changes most, unless every change is within the margins.
    pub shift: Option<Shift>,
    /// By how much the square changes that chance or, in a race of one, the rolls to the finish.
    pub change: f64,
}

pub fn squares(game: &Game, watcher: &dyn Watcher) -> Result<Worths, AnalysisError> {
    // Each thread keeps the memory that it has used. So the first answer, too, is left to one of
    // the threads that work out the others.
    rayon::scope(|_| worths(game, watcher))
}

fn worths(game: &Game, watcher: &dyn Watcher) -> Result<Worths, AnalysisError> {
    let odds = odds_within(ESTIMATE_GAMES, game, watcher)?;
    let numbers = game.special_squares();
    let worth_of = |&square: &u32| {
        let worth = worth(square, game, &odds, watcher);
        watcher.part_done(numbers.len());
        worth
    };
    // An exact answer takes one core, and an estimate all of them.
    let mut squares: Vec<SquareWorth> = if odds.is_exact() {
        numbers.par_iter().with_max_len(1).map(worth_of).collect::<Result<_, _>>()?
    } else {
        numbers.iter().map(worth_of).collect::<Result<_, _>>()?
    };
    squares.sort_by(|one, other| other.change.abs().total_cmp(&one.change.abs()));
    Ok(Worths { odds, squares })
}

fn worth(
    square: u32,
    game: &Game,
    as_it_is: &Odds,
    watcher: &dyn Watcher,
) -> Result<SquareWorth, AnalysisError> {
    let odds = match odds_within(ESTIMATE_GAMES, &game.with_plain_square(square), watcher) {
        Err(AnalysisError::TooLong) => return Err(AnalysisError::TooLongWithout(square)),
        odds => odds?,
    };
    let shift = as_it_is.largest_shift(&odds);
    let change = match (as_it_is.mean_rolls, odds.mean_rolls) {
        (Some(before), Some(after)) => after - before,
        _ => shift.map_or(0.0, Shift::change),
    };
    Ok(SquareWorth { square, odds, shift, change })
}
