//! Makes a failing script as small as it can be and still fail.

use std::io;
use std::time::{Duration, Instant};

use super::trial::{Mismatch, Trial};
use super::{Script, is_init};
use crate::Session;
use crate::game::Game;
use crate::game::trap::TRAPS;
use crate::transcript::Trouble;

const BUDGET: Duration = Duration::from_secs(30);

/// Starting a program costs more than thousands of commands, so one run tries about this many.
const LINES_PER_RUN: usize = 3000;

/// A script with more lines than this loses only whole games.
const SHORT: usize = 150;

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
    while let Some(smaller) = first_failing(trial, &smaller_scripts(&best.0), deadline)? {
        best = smaller;
    }
    Ok((best.0, best.1, (Instant::now() > deadline).then_some(OUT_OF_TIME)))
}

/// Runs `candidates` back to back, and the first that goes wrong again on its own: state that
/// leaked from another one proves nothing.
fn first_failing(
    trial: &Trial,
    mut candidates: &[Script],
    deadline: Instant,
) -> io::Result<Option<(Script, Mismatch)>> {
    while !candidates.is_empty() && Instant::now() < deadline {
        let ends = candidates.iter().scan(0, |lines, script| {
            let fits = *lines < LINES_PER_RUN;
            *lines += script.len();
            fits.then_some(*lines)
        });
        let ends: Vec<usize> = ends.collect();
        let Some(mismatch) = trial.run(&candidates[..ends.len()].concat())? else {
            candidates = &candidates[ends.len()..];
            continue;
        };
        let suspect = ends.partition_point(|&end| end <= mismatch.at).min(ends.len() - 1);
        if let Some(mismatch) = trial.run(&candidates[suspect])? {
            return Ok(Some((candidates[suspect].clone(), mismatch)));
        }
        candidates = &candidates[suspect + 1..];
    }
    Ok(None)
}

/// The fair scripts that are one edit smaller than `script`, smallest first.
fn smaller_scripts(script: &Script) -> Vec<Script> {
    let without =
        |from: usize, to: usize| [&script[..from], &script[to.min(script.len())..]].concat();
    let starts = game_starts(script);
    let games = starts.len() - 1;
    let mut edits = Vec::new();
    for span in (0..=games.ilog2()).map(|power| 1 << power) {
        edits.extend(
            (0..games)
                .step_by(span)
                .map(|game| without(starts[game], starts[games.min(game + span)])),
        );
    }
    if script.len() <= SHORT {
        for from in 1..script.len() {
            edits.extend((1..=9).chain([script.len()]).map(|lines| without(from, from + lines)));
        }
        edits.extend(lowered(script));
        edits.extend((0..9).map(|seat| without_seat(script, seat)));
    }
    let limit = size(script);
    let mut smaller: Vec<_> =
        edits.into_iter().filter_map(fair).map(|script| (size(&script), script)).collect();
    smaller.retain(|(size, _)| *size < limit);
    smaller.sort();
    smaller.dedup();
    smaller.into_iter().map(|(_, script)| script).collect()
}

/// `script` with one number lowered, and with two lowered alike, as a track and the roll that ends it.
fn lowered(script: &Script) -> Vec<Script> {
    let words: Vec<Vec<&str>> = script.iter().map(|line| line.split(' ').collect()).collect();
    let mut numbers = Vec::new();
    for (line, words) in words.iter().enumerate() {
        numbers.extend(
            words
                .iter()
                .enumerate()
                .filter_map(|(word, text)| Some((line, word, text.parse::<u32>().ok()?))),
        );
    }
    let lower = |places: &[(usize, usize, u32)], by: u32| {
        let mut script = script.clone();
        for &(line, word, number) in places {
            let mut words: Vec<String> = script[line].split(' ').map(String::from).collect();
            words[word] = (number - by).to_string();
            script[line] = words.join(" ");
        }
        script
    };
    let mut edits = Vec::new();
    for (index, &first) in numbers.iter().enumerate() {
        edits.extend((1..first.2).map(|by| lower(&[first], by)));
        for &second in numbers[index + 1..].iter().filter(|_| numbers.len() <= 20) {
            edits.extend((1..first.2.min(second.2)).map(|by| lower(&[first, second], by)));
        }
    }
    edits
}

/// `script` without the player in `seat` and their turns.
fn without_seat(script: &Script, seat: usize) -> Script {
    let mut session = Session::new(0);
    let edit = |line: &String| {
        let theirs = session.game().is_some_and(|game| game.turn() == seat && !game.is_over());
        session.run(line).ok()?;
        match session.game()? {
            game if !is_init(line) || seat >= game.seats() => {
                (!theirs || is_init(line) || line == "show" || line.starts_with("addTrap"))
                    .then(|| line.clone())
            }
            game @ Game::Trap(board) => Some(format!("init {} {}", game.seats() - 1, board.size())),
            Game::Race(_) => {
                Some(line.replacen(&format!(" {}", line.split(' ').nth(seat + 1)?), "", 1))
            }
        }
    };
    script.iter().filter_map(edit).collect()
}

/// `script` without the lines that the rules refuse, if what is left is a fair question: it has a
/// game, and each trap game gets its three traps before its first roll.
fn fair(mut script: Script) -> Option<Script> {
    let lacks_traps = |session: &Session| matches!(session.game(), Some(Game::Trap(board)) if board.traps().len() < TRAPS);
    let (mut session, mut fair) = (Session::new(0), true);
    script.retain(|line| {
        fair &= !(lacks_traps(&session) && (is_init(line) || line.starts_with("roll")));
        session.run(line).is_ok()
    });
    (fair && !lacks_traps(&session) && !script.is_empty()).then_some(script)
}

/// Fewer lines make a smaller script; then fewer words; then lower numbers.
fn size(script: &Script) -> (usize, usize, u32) {
    let words = script.iter().flat_map(|line| line.split(' '));
    (script.len(), words.clone().count(), words.filter_map(|word| word.parse::<u32>().ok()).sum())
}

/// The index of each `init`, and last the script's length.
fn game_starts(script: &Script) -> Vec<usize> {
    (0..script.len()).filter(|&index| is_init(&script[index])).chain([script.len()]).collect()
}
