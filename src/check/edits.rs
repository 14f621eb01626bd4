//! The ways to make a script a little smaller.

use super::{Script, game_count, is_init};
use crate::Session;
use crate::game::Game;
use crate::game::trap::TRAPS;

/// A script with more lines than this loses only whole games.
const SHORT: usize = 150;

/// The fair scripts that are one edit smaller than `script`, smallest first.
pub fn smaller_scripts(script: &Script) -> Vec<Script> {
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
    let mut edits: Vec<Script> = edits.into_iter().filter_map(fair).collect();
    if script.len() <= SHORT {
        let spans = || (1..=9).chain([script.len()]);
        let cuts = (1..script.len())
            .flat_map(|from| spans().map(move |lines| without(from, from + lines)));
        let fewer_seats = (0..9).map(|seat| without_seat(script, seat));
        let within_games = cuts.chain(lowered(script)).chain(fewer_seats).filter_map(fair);
        // An edit that loses an `init` would only run two games together.
        edits.extend(within_games.filter(|script| game_count(script) == games));
    }
    let limit = size(script);
    let mut smaller: Vec<_> = edits.into_iter().map(|script| (size(&script), script)).collect();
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
pub fn game_starts(script: &Script) -> Vec<usize> {
    (0..script.len()).filter(|&index| is_init(&script[index])).chain([script.len()]).collect()
}
