//! Makes a mistake that showed among many games short enough to read.

use super::CheckError;
use super::Stop;
use super::blame::Charges;
use super::compare::Comparer;
use super::mistake::{Mistake, Symptom, TwoAnswers};
use super::reading::Reading;
use super::run::Runner;
use super::script::{Question, Script};
use crate::shell::Verb;

/// How many runs it may take to drop games, and as many again to drop commands.
const SHRINKING_RUNS: usize = 25;

/// Tries a script, and gives its first mistake.
type Attempt<'a> = &'a mut dyn FnMut(Script) -> Result<Option<Mistake>, CheckError>;

/// `mistake`, in as few games and commands as still show it.
pub fn shortest_mistake(
    mut mistake: Mistake,
    reading: &Reading,
    charges: &Charges,
    runner: &mut Runner,
    comparer: &Comparer,
) -> Result<Mistake, CheckError> {
    let hangs = mistake.symptom.stop_in_the_game().is_some_and(Stop::is_hang);

    // Shortening a game that does not always go wrong would only lose the mistake.
    if !hangs {
        let first = runner.alone(&mistake.script)?;
        mistake.unsteady =
            TwoAnswers::between(&first.stdout, &runner.anew(&mistake.script)?.stdout);
        if mistake.unsteady.is_some() {
            mistake.script = last_game(&up_to_symptom(&mistake));
            if let Symptom::Lines { command, .. } = &mut mistake.symptom {
                *command = mistake.script.len() - 1;
            }
            return Ok(mistake);
        }
    }

    let attempt: Attempt = &mut |script| {
        let comparison = comparer.compare(&script, &runner.alone(&script)?);
        Ok(charges.mistake_in_random_game(script, &comparison))
    };
    let mistake = drop_games(mistake, attempt)?;
    if hangs || mistake.script.games().len() > 1 {
        return Ok(mistake);
    }
    drop_commands(mistake, reading, attempt)
}

fn drop_games(mistake: Mistake, attempt: Attempt) -> Result<Mistake, CheckError> {
    let script = up_to_symptom(&mistake);
    // Most mistakes need only the game in which they show.
    if mistake.symptom.command().is_some()
        && let Some(alone) = attempt(last_game(&script))?
    {
        return Ok(alone);
    }
    shrink(script.games(), mistake, |games| attempt(Script::joined(games)))
}

fn drop_commands(
    mistake: Mistake,
    reading: &Reading,
    attempt: Attempt,
) -> Result<Mistake, CheckError> {
    let script = up_to_symptom(&mistake);
    // `init` stays, and so do the traps if the program may count on having three.
    let kept = script.questions.iter().take_while(|question| match question.verb() {
        Some(Verb::Init) => true,
        verb => verb == Some(Verb::AddTrap) && reading.needs_three_traps,
    });
    let (start, moves) = script.questions.split_at(kept.count());
    let rule = mistake.rule;
    let is_stop = mistake.symptom.stop_in_the_game().is_some();
    let mut try_moves = |moves: &[Question]| {
        let commands = start.iter().chain(moves).map(|question| &question.command);
        let Some(shorter) = Script::new(commands, &reading.settings) else {
            return Ok(None);
        };
        let found = attempt(shorter)?;
        Ok(found.filter(|found| {
            if is_stop { found.symptom.stop_in_the_game().is_some() } else { found.rule == rule }
        }))
    };

    // A `show` changes nothing, so all but the last command of that sort can usually go at once.
    let mut fewer = moves.to_vec();
    let last = fewer.pop();
    fewer.retain(|question| question.verb() != Some(Verb::Show));
    fewer.extend(last);
    match try_moves(&fewer)? {
        Some(shorter) => shrink(fewer, shorter, try_moves),
        None => shrink(moves.to_vec(), mistake, try_moves),
    }
}

/// Drops halves of `parts`, then quarters and so on, for as long as `attempt` still finds a
/// mistake.
fn shrink<T: Clone>(
    mut parts: Vec<T>,
    mut mistake: Mistake,
    mut attempt: impl FnMut(&[T]) -> Result<Option<Mistake>, CheckError>,
) -> Result<Mistake, CheckError> {
    let mut length = parts.len().div_ceil(2);
    let mut start = 0;
    for _ in 0..SHRINKING_RUNS {
        if start >= parts.len() {
            length /= 2;
            start = 0;
        }
        if length == 0 || parts.len() <= 1 {
            break;
        }
        let end = parts.len().min(start + length);
        let fewer = [&parts[..start], &parts[end..]].concat();
        match attempt(&fewer)? {
            Some(found) => {
                mistake = found;
                parts = fewer;
                length = length.min(parts.len().div_ceil(2));
            }
            None => start = end,
        }
    }
    Ok(mistake)
}

fn up_to_symptom(mistake: &Mistake) -> Script {
    mistake.script.first(mistake.symptom.command().map_or(usize::MAX, |command| command + 1))
}

fn last_game(script: &Script) -> Script {
    script.games().pop().unwrap_or_default()
}
