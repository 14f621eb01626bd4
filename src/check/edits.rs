//! The ways to make a lesson a little simpler.

use std::collections::BTreeSet;

use super::Script;
use super::lesson::Lesson;
use super::syllabus::Course;
use crate::messages::Languages;
use crate::play::Settings;
use crate::shell::{Session, Verb};

/// In a script with more lines than this, only lines and players are dropped.
const SHORT: usize = 20;

/// The fair lessons that are one edit simpler than `lesson`, the simplest first.
///
/// None has a special situation that `lesson` has not, so it cannot drift to another mistake.
pub fn simpler(course: &Course, lesson: &Lesson) -> Vec<Lesson> {
    let script = &lesson.script();
    let without = |from: usize, lines: usize| {
        [&script[..from], &script[(from + lines).min(script.len())..]].concat()
    };
    let starts = (1..script.len()).step_by(script.len().div_ceil(50));
    let mut edits: BTreeSet<Script> =
        starts.flat_map(|from| [1, 2, 3, 4, 6, 12, 24].map(|lines| without(from, lines))).collect();
    edits.extend((0..9).map(|seat| without_seat(&course.settings, script, seat)));
    if script.len() <= SHORT {
        edits.extend(renumbered(script));
    }
    let (limit, specials) = (lesson.size(), lesson.specials());
    let mut lessons: Vec<Lesson> =
        edits.iter().filter_map(|script| course.lesson(script)).collect();
    lessons.retain(|lesson| lesson.size() < limit && lesson.specials().is_subset(&specials));
    lessons.sort_by_cached_key(Lesson::size);
    lessons
}

/// `script` with one number changed, with two lowered alike, and with its traps in order.
pub fn renumbered(script: &Script) -> Vec<Script> {
    let mut numbers = Vec::new();
    for (line, text) in script.iter().enumerate() {
        numbers.extend(
            text.split(' ').enumerate().filter_map(|(word, text)| {
                Some((line, word, i64::from(text.parse::<i32>().ok()?)))
            }),
        );
    }
    let changed = |places: &[(usize, usize, i64)], by: i64| {
        let mut script = script.clone();
        for &(line, word, number) in places {
            let mut words: Vec<String> = script[line].split(' ').map(String::from).collect();
            words[word] = (number + by).to_string();
            script[line] = words.join(" ");
        }
        script
    };
    let steps = |most: i64| {
        [1, 2, 3, most / 2, most - 1].into_iter().filter(move |by| (1..most).contains(by))
    };
    let mut edits = Vec::new();
    for (index, &first) in numbers.iter().enumerate() {
        // A higher number can take a trap or the finish out of the way.
        edits.extend(steps(first.2).map(|by| -by).chain(1..=3).map(|by| changed(&[first], by)));
        for &second in numbers[index + 1..].iter().filter(|_| numbers.len() <= 12) {
            edits.extend(steps(first.2.min(second.2)).map(|by| changed(&[first, second], -by)));
        }
    }
    let mut sorted = script.clone();
    let traps =
        script.iter().skip(1).take_while(|line| Verb::of(line) == Some(Verb::AddTrap)).count();
    sorted[1..=traps].sort_by_key(|line| (line.len(), line.clone()));
    edits.push(sorted);
    edits
}

/// `script` without the player in `seat` and their turns.
pub fn without_seat(settings: &Settings, script: &Script, seat: usize) -> Script {
    let mut session = Session::sealed(Languages::PIPE, settings);
    let edit = |line: &String| {
        let is_theirs = session.game().is_some_and(|game| game.turn() == seat && !game.is_over());
        session.run(line).ok();
        let mut words: Vec<String> = line.split(' ').map(String::from).collect();
        match (Verb::of(line)?, words.get(1).and_then(|word| word.parse::<usize>().ok())) {
            (Verb::Init, Some(players)) if seat < players => words[1] = (players - 1).to_string(),
            (Verb::Init, None) if seat + 1 < words.len() => drop(words.remove(seat + 1)),
            (Verb::Roll | Verb::Draw | Verb::Choose, _) if is_theirs => return None,
            _ => {}
        }
        Some(words.join(" "))
    };
    script.iter().filter_map(edit).collect()
}
