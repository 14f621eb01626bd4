//! The safety net: for a program that passes every probe, many games in one run, every line of them
//! compared. A game that goes wrong is made shorter, and blamed on the rule of the line that
//! differs.

use super::Rule;
use super::marks::Ledger;
use super::mistake::{Mistake, Symptom, TwoAnswers};
use super::reading::Reading;
use super::runner::Runner;
use super::script::{Question, Script};
use crate::messages::report as words;
use crate::process::{RunError, SolverError};
use crate::shell::Verb;

/// How many runs it may take to drop games, and as many again to drop commands.
const SHRINKING_RUNS: usize = 25;

/// The first mistake in `games` that the ledger does not know of.
pub fn catch(
    games: &[Script],
    reading: &Reading,
    ledger: &Ledger,
    runner: &mut Runner,
) -> Result<Option<Mistake>, RunError> {
    let mut net = Net { reading, ledger, runner };
    let all = Script::joined(games);
    let Some(mut mistake) = net.try_script(all)? else { return Ok(None) };
    let hangs = mistake.symptom.error().is_some_and(SolverError::is_hang);

    // Shortening a game that does not always go wrong would only lose the mistake.
    if !hangs {
        let first = net.runner.alone(&mistake.script)?.run;
        mistake.unsteady =
            TwoAnswers::between(&first.stdout, &net.runner.run(&mistake.script)?.stdout);
        if mistake.unsteady.is_some() {
            mistake.script = last_game(&up_to_symptom(&mistake));
            mistake.symptom = moved_to_last_command(mistake.symptom, &mistake.script);
            return Ok(Some(mistake));
        }
    }

    let mistake = net.drop_games(mistake)?;
    if split_into_games(&mistake.script).len() == 1 {
        return Ok(Some(if hangs { mistake } else { net.drop_commands(mistake)? }));
    }
    // A program that holds its output back, and takes long over many games, looks like one that
    // hangs.
    if hangs {
        return Err(RunError::TooSlow);
    }
    Ok(Some(Mistake { rule: Rule::Restart, title: words::after_other_games().into(), ..mistake }))
}

struct Net<'a, 'b> {
    reading: &'a Reading,
    ledger: &'a Ledger,
    runner: &'a mut Runner<'b>,
}

impl Net<'_, '_> {
    fn try_script(&mut self, script: Script) -> Result<Option<Mistake>, RunError> {
        let trial = self.runner.alone(&script)?;
        let differences = &trial.comparison.differences;
        let first_new = differences.iter().find(|difference| {
            difference.lacks_meaning() || !self.ledger.new_slips(difference, &script).is_empty()
        });
        let (rule, symptom) = if let Some(symptom) = Symptom::of_stop(&trial) {
            (script.questions[script.len() - 1].rule(), symptom)
        } else if let Some(difference) = first_new {
            (difference.rule(&script, differences), Symptom::of_difference(difference, differences))
        } else if let Some(symptom) = self.ledger.new_echo_slip(&trial, true) {
            (Rule::Echo, symptom)
        } else {
            return Ok(None);
        };
        Ok(Some(Mistake::new(rule, words::in_a_random_game(), script, symptom)))
    }

    fn drop_games(&mut self, mistake: Mistake) -> Result<Mistake, RunError> {
        let script = up_to_symptom(&mistake);
        // Most mistakes need only the game in which they show.
        if mistake.symptom.command().is_some()
            && let Some(alone) = self.try_script(last_game(&script))?
        {
            return Ok(alone);
        }
        shrink(split_into_games(&script), mistake, |games| self.try_script(Script::joined(games)))
    }

    fn drop_commands(&mut self, mistake: Mistake) -> Result<Mistake, RunError> {
        let script = up_to_symptom(&mistake);
        // `init` stays, and so do the traps if the program may count on having three.
        let kept = script.questions.iter().take_while(|question| match question.verb() {
            Some(Verb::Init) => true,
            verb => verb == Some(Verb::AddTrap) && self.reading.needs_three_traps,
        });
        let (start, moves) = script.questions.split_at(kept.count());
        let rule = mistake.rule;
        let is_stop = mistake.symptom.error().is_some();
        shrink(moves.to_vec(), mistake, |moves: &[Question]| {
            let commands = start.iter().chain(moves).map(|question| &question.command);
            let Some(shorter) = Script::new(commands, &self.reading.settings) else {
                return Ok(None);
            };
            let found = self.try_script(shorter)?;
            Ok(found.filter(|found| {
                if is_stop { found.symptom.error().is_some() } else { found.rule == rule }
            }))
        })
    }
}

/// Drops halves of `parts`, then quarters and so on, for as long as `attempt` still finds a
/// mistake.
fn shrink<T: Clone>(
    mut parts: Vec<T>,
    mut mistake: Mistake,
    mut attempt: impl FnMut(&[T]) -> Result<Option<Mistake>, RunError>,
) -> Result<Mistake, RunError> {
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

fn split_into_games(script: &Script) -> Vec<Script> {
    let games = script.questions.chunk_by(|_, next| !next.starts_a_game());
    games.map(|questions| Script { questions: questions.to_vec() }).collect()
}

fn last_game(script: &Script) -> Script {
    split_into_games(script).pop().unwrap_or_default()
}

fn moved_to_last_command(symptom: Symptom, script: &Script) -> Symptom {
    match symptom {
        Symptom::Lines { expected, actual, .. } => {
            Symptom::Lines { command: script.len() - 1, expected, actual }
        }
        other => other,
    }
}
