//! Short lessons that each test one situation, with as little of the other rules as they can.

use std::collections::{BTreeMap, BTreeSet};

use super::lesson::Lesson;
use super::situation::Situation::{self, *};
use super::syllabus::Course;
use super::{Script, games};
use crate::game::race::Square;
use crate::shell::Verb;

/// The players, the squares, the traps and the moves. A number is a roll, and `/` is `show`.
type Probe = (u32, u32, &'static [u32], &'static str);

/// A seed moves most probes along the track. Those that start with `=` stay where they are. One
/// that an edition refuses is left out of it. `show` comes between rounds, where both editions
/// order its rows alike, except in the last probes.
#[rustfmt::skip]
const TRAP_PROBES: &[Probe] = &[
    (2, 9, &[], "/"), (9, 9, &[], "/"), (2, 1, &[], "= /"),
    (2, 9, &[3, 5, 7], "/"), (2, 9, &[7, 3, 5], "/"), (2, 9, &[1, 5, 7], "= /"),
    (2, 9, &[3, 5, 9], "/"), (2, 9, &[3, 5, 8], "/"), (2, 9, &[2, 3, 5, 7], "/"), (2, 9, &[3, 3], "/"),
    (2, 12, &[8, 9, 10], "3"), (2, 12, &[8, 9, 10], "3 2"), (2, 12, &[8, 9, 10], "3 2 4"),
    (2, 12, &[8, 9, 10], "3 2 /"), (3, 12, &[8, 9, 10], "3 2 1 4"), (1, 12, &[8, 9, 10], "3 2"),
    (2, 30, &[25, 26, 27], "= 20"), (2, 30, &[25, 26, 27], "= 21"),
    (2, 12, &[8, 9, 10], "3 3"), (2, 12, &[8, 9, 10], "3 3 /"), (2, 12, &[2, 9, 10], "3"),
    (2, 12, &[4, 9, 10], "4"), (2, 12, &[4, 9, 10], "4 2 /"), (2, 12, &[4, 9, 10], "4 2"),
    (2, 12, &[1, 9, 10], "= 1"), (2, 12, &[9, 4, 10], "4"), (2, 12, &[4, 9, 10], "4 4"),
    (2, 12, &[4, 9, 10], "4 1 3"), (2, 12, &[4, 9, 10], "4 1 3 1"), (2, 12, &[4, 9, 10], "4 1 3 1 /"),
    (2, 12, &[4, 9, 10], "4 1 2"), (2, 12, &[4, 9, 10], "4 1 2 1"), (2, 12, &[4, 9, 10], "4 1 2 1 /"),
    (2, 12, &[4, 9, 10], "4 1 2 1 3"), (2, 12, &[4, 9, 10], "4 1 2 1 5"), (2, 12, &[4, 9, 10], "4 4 2 1"),
    (2, 7, &[2, 3, 4], "12"), (2, 7, &[2, 3, 4], "7"), (2, 7, &[2, 3, 4], "8"), (2, 7, &[2, 3, 4], "6"),
    (2, 7, &[2, 3, 7], "7"), (2, 7, &[2, 3, 6], "6"), (2, 7, &[2, 3, 7], "12"),
    (2, 7, &[2, 3, 4], "1 12 /"), (2, 7, &[2, 3, 4], "12 1"), (2, 7, &[2, 3, 4], "1 12 1 1 /"),
    (2, 9, &[], "= 3 2 2147483647"), (2, 7, &[], "= 12 0 -1"),
    (2, 9, &[], "= 3 2 init_0_5 init_2_0 init_-1_5 /"), (2, 9, &[], "= 3 2 addTrap_0 addTrap_9 addTrap_-1 /"),
    (2, 9, &[], "= 3 0 2 -1 1"), (2, 9, &[], "= 3 roll_x addTrap_x init_2_x roll_2147483648 2"),
    (2, 9, &[], "= 3 roll addTrap init_2 init 2"),
    (3, 12, &[8, 9, 10], "3 /"), (2, 7, &[2, 3, 4], "12 /"),
];

/// A game left in mid-round with a piece in a trap, one that was won, and the game that follows each.
#[rustfmt::skip]
const TRAP_RESTARTS: [Probe; 3] =
    [(2, 12, &[2, 3, 4], "2"), (3, 7, &[2, 3, 4], "1 12"), (2, 12, &[8, 9, 10], "/ 2 3")];

type Probes = (Vec<Lesson>, Vec<[Lesson; 2]>);

pub fn of_trap_game(course: &Course, seed: u64) -> Probes {
    let lesson = |probe @ (_, _, traps, _): &Probe| {
        let script = trap_script(probe, (seed % 8) as u32);
        let lesson =
            course.lesson(&script).filter(|lesson| lesson.questions.len() == script.len())?;
        // The 2026 edition needs no traps, so they stay only where they are the point.
        let bare = course.without_traps(&lesson).filter(|_| course.is_2026() && !traps.is_empty());
        Some(bare.filter(|bare| bare.topic() == lesson.topic()).unwrap_or(lesson))
    };
    let mut probes: Vec<Lesson> = Vec::new();
    for probe in TRAP_PROBES.iter().filter_map(lesson) {
        // A probe for the edge of one edition is a plain one in the other.
        let key = |it: &Lesson| (it.specials(), it.topic(), it.questions.len(), it.ends_in_show());
        if probes.iter().all(|known| key(known) != key(&probe)) {
            probes.push(probe);
        }
    }
    let [first, second, next] = TRAP_RESTARTS.each_ref().map(|probe| {
        course.lesson(&trap_script(probe, 0)).expect("both editions accept these games")
    });
    (probes, vec![[first, next.clone()], [second, next]])
}

fn trap_script(&(players, squares, traps, moves): &Probe, shift: u32) -> Script {
    let (shift, moves) = moves.strip_prefix("= ").map_or((shift, moves), |moves| (0, moves));
    let mut script = vec![format!("init {players} {}", squares + shift)];
    script.extend(traps.iter().map(|trap| format!("addTrap {}", trap + shift)));
    script.extend(moves.split(' ').zip(0..).map(|(word, turn)| match word.parse::<i64>() {
        Ok(roll) => format!("roll {}", roll + i64::from(if turn < players { shift } else { 0 })),
        Err(_) if word == "/" => "show".into(),
        Err(_) => word.replace('_', " "),
    }));
    script
}

/// For each situation, and for each special square, the simplest start of a game that comes to it.
pub fn of_race(course: &Course, seed: u64) -> Probes {
    let calm = games::calm_races(&course.settings, seed);
    let wild = course.games.iter().map(|game| game.script_without(Verb::Show));
    let mut best = BTreeMap::<(Situation, Option<u8>), ((usize, usize), Lesson)>::new();
    for game in calm.into_iter().chain(wild).filter_map(|script| course.lesson(&script)) {
        let mut specials = BTreeSet::<Situation>::new();
        for (index, question) in game.questions.iter().enumerate() {
            specials.extend(question.situations.iter().filter(|it| it.is_special()));
            let Some(&topic) = question.situations.iter().max() else { continue };
            let is_of_square = matches!(topic, Lands(_) | Chained(_) | WinBy(_));
            let key = (topic, question.square.filter(|_| is_of_square));
            let size = (specials.len(), index);
            if best.get(&key).is_none_or(|known| size < known.0) {
                best.insert(key, (size, game.start(index + 1)));
            }
        }
    }
    let with_show = |lesson: &Lesson| {
        Lesson::new(&[lesson.script(), vec!["show".into()]].concat(), &course.settings)
    };
    let mut probes: Vec<Lesson> = Vec::new();
    for ((topic, _), (_, lesson)) in &best {
        // What a move does without a word comes to light in a `show`.
        let is_quiet = matches!(topic, Start | NextPlayer | Lands(_) | Card | Choice | Win);
        let shown = (is_quiet && probes.last().is_none_or(|last| last.topic() != *topic))
            .then(|| with_show(lesson));
        probes.extend([lesson.clone()].into_iter().chain(shown));
    }
    let simplest = |wanted: fn(Situation) -> bool| {
        best.iter().find(|(key, _)| wanted(key.0)).map(|(_, it)| it.1.clone())
    };
    let next = simplest(|it| it >= NextRound).unwrap_or_else(|| probes[0].clone());
    let firsts = [
        simplest(|it| it >= Walk),
        simplest(|it| it == Lands(Square::SitOut)),
        simplest(|it| it >= Win),
    ];
    (probes, firsts.into_iter().flatten().map(|first| [first, next.clone()]).collect())
}
