//! Exact answers for a race of one or two players.

use std::sync::{Mutex, PoisonError};

use super::chain::Chain;
use super::equations::solve;
use super::{AnalysisError, Odds, Share, forecast};
use crate::game::race::Race;

/// The chain that was solved last, which answers for every later position of its game.
static LATEST: Mutex<Option<Solved>> = Mutex::new(None);

struct Solved {
    chain: Chain,
    /// The value of each state. There are none if solving would take too long.
    values: Option<Vec<f64>>,
}

impl Solved {
    fn new(race: &Race) -> Result<Self, AnalysisError> {
        let chain = Chain::new(race);
        if forecast::is_hopeless(&chain) {
            return Ok(Self { chain, values: None });
        }
        let most = if race.players().len() == 1 { f64::INFINITY } else { 1.0 };
        let values = match solve(&chain.equations(), chain.states(), most) {
            Ok(values) => Some(values),
            // This is kept too, so that asking again does not take as long again.
            Err(AnalysisError::TooLong) => None,
            Err(error) => return Err(error),
        };
        Ok(Self { chain, values })
    }
}

/// The odds of a race that nobody has won.
pub fn odds(race: &Race) -> Result<Odds, AnalysisError> {
    let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    let solved = match latest.take().filter(|solved| solved.chain.covers(race)) {
        Some(solved) => solved,
        None => Solved::new(race)?,
    };
    let Solved { chain, values } = latest.insert(solved);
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
