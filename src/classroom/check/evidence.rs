//! Finds out what a report needs to show a mistake. Nothing here decides which rule is broken.

use std::cmp::Reverse;
use std::time::{Duration, UNIX_EPOCH};

use super::CheckError;
use super::Rule;
use super::blame::Outcome;
use super::compare::{Comparer, Topic};
use super::judge::Findings;
use super::mistake::{Mistake, Symptom, TwoAnswers};
use super::run::Runner;
use super::script::Script;
use super::stop::{Stop, has_ended_by_itself};
use crate::process::{Run, SolverError};
use crate::transcript::locate::locate;

/// How many of the longest probes are run twice, in the search for chance.
const LONG_PROBES: usize = 2;

/// Notes whether each mistake shows every time and at which command, and ends its game there.
pub fn gather(
    mistakes: &mut [Mistake],
    runner: &mut Runner,
    comparer: &Comparer,
) -> Result<(), CheckError> {
    let topics: Vec<Option<Topic>> = mistakes.iter().map(|it| it.symptom.topic()).collect();
    for (index, mistake) in mistakes.iter_mut().enumerate() {
        let others = [&topics[..index], &topics[index + 1..]].concat();
        look_for_a_second_answer(mistake, runner)?;
        if mistake.unsteady.is_none() {
            move_to_first_wrong_line(mistake, &others, runner, comparer)?;
        }
        place_stop(mistake, runner, comparer)?;

        // An early end shows only in the command that comes after it.
        if let Some(command) = mistake.symptom.command()
            && !mistake.symptom.stop_in_the_game().is_some_and(Stop::is_an_early_end)
            && mistake.unsteady.is_none()
        {
            mistake.script = mistake.script.first(command + 1);
        }
    }
    Ok(())
}

/// A program that rolls its own dice may give one short game the same answers twice, by luck. So
/// if no mistake has proved unsteady, the probes with the most rolls are each run twice.
pub fn look_for_chance(findings: &mut Findings, runner: &mut Runner) -> Result<(), CheckError> {
    // One walk may be right by luck, but not the dozens of rolls in all the probes of that rule.
    let mut outcomes = findings.probes.iter().zip(&findings.charges.outcomes);
    let obeys_the_dice =
        outcomes.all(|(probe, &outcome)| probe.rule != Rule::Walk || outcome == Outcome::Passed);
    let mistakes = &mut findings.charges.mistakes;
    let is_known = mistakes.iter().any(|mistake| mistake.unsteady.is_some());
    if mistakes.is_empty() || is_known || obeys_the_dice || runner.has_hung() {
        return Ok(());
    }

    let mut scripts: Vec<&Script> = findings.probes.iter().map(|probe| &probe.script).collect();
    scripts.sort_by_key(|script| Reverse(script.len()));
    scripts.truncate(LONG_PROBES);
    let first_runs: Vec<Run> =
        scripts.iter().map(|it| runner.alone(it)).collect::<Result<_, _>>()?;
    wait_for_the_next_second();
    for (script, first) in scripts.into_iter().zip(first_runs) {
        if has_ended_by_itself(first.error.as_ref()) {
            let answers = TwoAnswers::between(&first.stdout, &runner.anew(script)?.stdout);
            let latest = mistakes.last_mut().expect("there is a mistake");
            latest.unsteady = latest.unsteady.take().or(answers);
        }
    }
    Ok(())
}

/// After `srand(time(NULL))`, a program rolls the same dice until the clock's second changes.
fn wait_for_the_next_second() {
    // The clock that `time` reads may lag by a few milliseconds.
    const LAG: Duration = Duration::from_millis(20);
    let part_gone = UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
    std::thread::sleep(Duration::from_secs(1) - Duration::from_nanos(part_gone.into()) + LAG);
}

fn look_for_a_second_answer(mistake: &mut Mistake, runner: &mut Runner) -> Result<(), CheckError> {
    let first = runner.alone(&mistake.script)?;
    // A run that we cut off has no whole answer to compare, and a hang is not worth a second wait.
    if has_ended_by_itself(first.error.as_ref()) && mistake.unsteady.is_none() {
        let second = runner.anew(&mistake.script)?;
        mistake.unsteady = TwoAnswers::between(&first.stdout, &second.stdout);
    }
    Ok(())
}

/// A probe judges only some lines, and its mistake may have shown earlier, in another. Lines of the
/// topics that `other_mistakes` are about are passed over, since those explain them. So is the
/// answer to the first `init`, which `start` shows.
fn move_to_first_wrong_line(
    mistake: &mut Mistake,
    other_mistakes: &[Option<Topic>],
    runner: &mut Runner,
    comparer: &Comparer,
) -> Result<(), CheckError> {
    let script = &mistake.script;
    let comparison = comparer.compare(script, &runner.alone(script)?);
    let mut wrong = comparison.differences.iter().filter(|it| it.lacks_meaning() && it.command > 0);
    let first = wrong.find(|difference| !other_mistakes.contains(&difference.topic()));
    if let Some(first) = first
        && mistake.symptom.topic().is_some()
        && Some(first.command) < mistake.symptom.command()
    {
        mistake.symptom = Symptom::of_difference(first, script, &comparison);
    }
    Ok(())
}

fn place_stop(
    mistake: &mut Mistake,
    runner: &mut Runner,
    comparer: &Comparer,
) -> Result<(), CheckError> {
    let script = &mistake.script;
    if let Symptom::Stopped { command, echoed, stop } = &mut mistake.symptom {
        *command = match stop.error {
            // A program that always ends in failure would seem to crash at its first command.
            Some(SolverError::Crashed(_)) if !comparer.always_ends_in_failure() => {
                let run = runner.alone(script)?;
                locate(&runner.solver, &script.input(), script.output().len(), run)?.culprit
            }
            None => echoed.checked_sub(1),
            _ => None,
        };
    }
    Ok(())
}
