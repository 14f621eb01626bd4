//! Asks for the odds at each moment of a game.

use super::Record;
use crate::analysis::{AnalysisError, Moment, Story, Watcher};
use crate::game::Move;

/// The start is the position before the first roll, and a roll's moment comes after its card or
/// its choice.
pub fn story(record: &Record, watcher: &dyn Watcher) -> Result<Story, AnalysisError> {
    let game = record.game();
    let rolls: u64 = (0..game.seats()).map(|seat| game.plays(seat)).sum();

    let mut moments = Ok(Vec::new());
    let mut position = record.start().game.clone();
    let mut round = position.round();
    let mut has_rolled = false;
    record.replay(&mut |played| {
        if played.play.is_a_roll() {
            if let Ok(so_far) = &mut moments {
                match Moment::of(&position, round, watcher) {
                    Ok(moment) => so_far.push(moment),
                    Err(error) => moments = Err(error),
                }
                watcher.part_done(rolls as usize);
            }
            round = position.round();
            has_rolled = true;
        }
        // A trap that is placed later belongs to the moment of the next roll.
        if !has_rolled || !matches!(played.play, Move::AddTrap(_)) {
            position.clone_from(&played.table.game);
        }
    });
    let mut moments = moments?;
    moments.push(Moment::of(&position, round, watcher)?);
    Ok(Story { moments })
}
