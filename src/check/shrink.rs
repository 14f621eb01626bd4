//! Makes a failing script as small as it can be and still fail.

use std::io;
use std::time::{Duration, Instant};

use super::edits::{game_starts, smaller_scripts};
use super::trial::{Mismatch, Trial};
use super::{Script, game_count};
use crate::transcript::Trouble;

const BUDGET: Duration = Duration::from_secs(30);

/// Starting a program costs more than thousands of commands, so one run tries about this many.
const LINES_PER_RUN: usize = 3000;

const OUT_OF_TIME: &str = "Time ran out, so a shorter game may show this too.";
const UNSTEADY: &str =
    "The program went wrong here once, but not when run again: it does not always answer alike.";

/// The smallest script found, its mismatch, and what to add if it may not be the smallest.
pub fn shrink(
    trial: &mut Trial,
    all: Script,
    first: Mismatch,
) -> io::Result<(Script, Mismatch, Option<&'static str>)> {
    if matches!(first.trouble, Some(Trouble::Hangs(_))) {
        trial.lose_patience();
    }
    let deadline = Instant::now() + BUDGET;
    let starts = game_starts(&all);
    let game = starts.partition_point(|&start| start <= first.at).min(starts.len() - 1) - 1;
    let since =
        |earlier: usize| all[starts[game.saturating_sub(earlier)]..starts[game + 1]].to_vec();

    // A program that hangs or crashes may lose output that it held back, so a later game may be to blame.
    let mut found = None;
    for script in [since(0), since(1), since(game), all.clone()] {
        if let Some(mismatch) = trial.run(&script)? {
            found = Some((script, mismatch));
            break;
        }
    }
    let Some(mut best) = found else {
        return Ok((since(0), Mismatch { at: first.at - starts[game], ..first }, Some(UNSTEADY)));
    };
    while let Some(smaller) = first_failing(trial, &best.0, deadline)? {
        best = smaller;
    }
    Ok((best.0, best.1, (Instant::now() > deadline).then_some(OUT_OF_TIME)))
}

/// The smallest script, one edit from `script`, that goes wrong on its own.
///
/// The candidates run back to back, unless state is known to leak from one game into the next. Even
/// so a suspect runs again alone, since state that leaked from another one proves nothing.
fn first_failing(
    trial: &Trial,
    script: &Script,
    deadline: Instant,
) -> io::Result<Option<(Script, Mismatch)>> {
    let room = if game_count(script) > 1 { 1 } else { LINES_PER_RUN };
    let mut candidates = &smaller_scripts(script)[..];
    while !candidates.is_empty() && Instant::now() < deadline {
        let ends = candidates.iter().scan(0, |lines, script| {
            let fits = *lines < room;
            *lines += script.len();
            fits.then_some(*lines)
        });
        let ends: Vec<usize> = ends.collect();
        let Some(mismatch) = trial.run(&candidates[..ends.len()].concat())? else {
            candidates = &candidates[ends.len()..];
            continue;
        };
        let suspect = ends.partition_point(|&end| end <= mismatch.at).min(ends.len() - 1);
        let alone =
            if ends.len() == 1 { Some(mismatch) } else { trial.run(&candidates[suspect])? };
        if let Some(mismatch) = alone {
            return Ok(Some((candidates[suspect].clone(), mismatch)));
        }
        candidates = &candidates[suspect + 1..];
    }
    Ok(None)
}
