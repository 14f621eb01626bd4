//! Exact answers for a race of one or two players.

use std::sync::{Arc, Mutex, PoisonError};

use super::chain::Chain;
use super::equations::solve;
use super::{AnalysisError, Odds, Share, Watcher, forecast};
use crate::game::race::Race;

/// The chain that was solved last, which answers for every later position of its game.
static LATEST: Mutex<Option<Arc<Solved>>> = Mutex::new(None);

struct Solved {
    chain: Chain,
    /// The value of each state. There are none if solving would take too long.
    values: Option<Vec<f64>>,
}

impl Solved {
    fn new(race: &Race, watcher: &dyn Watcher) -> Result<Self, AnalysisError> {
        let chain = Chain::new(race);
        if forecast::is_hopeless(&chain) {
            return Ok(Self { chain, values: None });
        }
        let most = if race.players().len() == 1 { f64::INFINITY } else { 1.0 };
        let values = match solve(&chain.equations(watcher)?, chain.states(), most, watcher) {
            Ok(values) => Some(values),
            // This is kept too, so that asking again does not take as long again.
            Err(AnalysisError::TooLong) => None,
            Err(error) => return Err(error),
        };
        Ok(Self { chain, values })
    }
}

/// The solved chain that has the positions of `race`. Several threads may be solving at once.
fn solved_for(race: &Race, watcher: &dyn Watcher) -> Result<Arc<Solved>, AnalysisError> {
    let latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner).take();
    let solved = match latest.filter(|solved| solved.chain.covers(race)) {
        Some(solved) => solved,
        None => Arc::new(Solved::new(race, watcher)?),
    };
    *LATEST.lock().unwrap_or_else(PoisonError::into_inner) = Some(Arc::clone(&solved));
    Ok(solved)
}

/// The odds of a race that nobody has won.
pub fn odds(race: &Race, watcher: &dyn Watcher) -> Result<Odds, AnalysisError> {
    let Solved { chain, values } = &*solved_for(race, watcher)?;
    let values = values.as_ref().ok_or(AnalysisError::TooLong)?;

    if race.players().len() == 1 {
        let mean_rolls = chain.worth(race, 0).value(values);
        return Ok(Odds { mean_rolls: Some(mean_rolls), ..Odds::decided(1, 0) });
    }
    let shares = [0, 1].map(|seat| Share::exact(chain.worth(race, seat).value(values)));
    // Numbers cannot tell a tiny chance from none, so a search decides that.
    if shares.iter().any(|share| share.win < 1e-9)
        && let Some(winner) = chain.sure_winner(race)
    {
        return Ok(Odds::decided(2, winner));
    }
    Ok(Odds::exact(shares.into()))
}
