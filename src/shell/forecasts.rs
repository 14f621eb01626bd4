//! The commands that look ahead. None of them changes the game or its dice.

use super::actions::Outcome;
use super::words::Values;
use super::{Next, Refusal, Session};
use crate::analysis::{self, MAX_GAMES, Plan};
use crate::game::{Due, Game};

pub fn odds(session: &mut Session, values: &mut Values) -> Outcome {
    let json = values.flag("--json")?;
    let (record, page) = session.begun(values)?;
    let odds = analysis::odds(record.game()).map_err(Refusal::Halted)?;
    if json {
        page.odds_json(record.game(), &odds)
    } else {
        page.odds(record.game(), &odds)
    }
    Ok(Next::Continue)
}

pub fn hint(session: &mut Session, values: &mut Values) -> Outcome {
    let (record, page) = session.begun(values)?;
    match record.game() {
        game @ Game::Race(race) if game.due() == Due::Choice => {
            page.hint(game, &analysis::hint(race).map_err(Refusal::Halted)?)
        }
        _ => return Err(Refusal::NoChoice),
    }
    Ok(Next::Continue)
}

pub fn simulate(session: &mut Session, values: &mut Values) -> Outcome {
    session.record()?;
    let (games, simulator) = (values.number_in(1..=MAX_GAMES)?, session.simulator);
    let (record, page) = session.begun(values)?;
    page.simulation(
        record.game(),
        &simulator(record.game(), Plan::new(games)).map_err(Refusal::Halted)?,
        games,
    );
    Ok(Next::Continue)
}
