//! Which lessons are fair, and which probes and cases a syllabus has.

use std::collections::BTreeSet;

use super::{EITHER, OF_2026, ORIGINAL, classic, lesson, script, syllabus};
use crate::check::lesson::Lesson;
use crate::check::situation::Situation::{self, *};
use crate::check::{Format, Rule, Subject, Syllabus, suite};
use crate::game::race::Square;
use crate::game::trap::Edition::{Of2026, Original};
use crate::messages::Lang;

#[test]
fn a_lesson_keeps_to_the_original_statement_unless_the_2026_edition_is_named() {
    let (either, named) = (syllabus(EITHER), syllabus(OF_2026));
    let courses = [either.course(Original), either.course(Of2026), named.course(Of2026)];
    for (text, is_fair) in [
        ("init 2 9, x2, x3, x4, 1", [true, true, true]),
        ("init 2 9, x2, x3, 1", [false, false, true]),
        ("init 2 9, x2, x3, x4, init 2 9, 1", [false, false, true]),
        ("init 2 9, x2, x3, x9, 1", [true, false, true]),
        ("init 2 9, x2, x3, x4, 21", [true, false, true]),
        ("init 1 9", [false, false, true]),
        ("show", [false, false, false]),
    ] {
        assert_eq!(courses.map(|course| course.lesson(&script(text)).is_some()), is_fair, "{text}");
    }
}

#[test]
fn traps_are_left_out_unless_the_original_edition_is_named() {
    let bare = |subject, text| {
        syllabus(subject).course(Original).without_traps(&lesson(text)).map(|it| it.script())
    };
    assert_eq!(bare(EITHER, "init 2 9, x2, 1"), Some(script("init 2 9, 1")));
    assert_eq!([bare(EITHER, "init 2 9, 1"), bare(ORIGINAL, "init 2 9, x2, 1")], [None, None]);
}

fn probes(subject: Subject, seed: u64) -> Vec<Lesson> {
    let syllabus = Syllabus::new(subject, seed, false);
    syllabus.course(syllabus.edition()).probes.clone()
}

#[test]
fn a_seed_moves_the_probes_along_the_track() {
    let has = |seed, text| probes(EITHER, seed).iter().any(|it| it.script() == script(text));
    assert!(has(0, "init 2 12, x8, x9, x10, 3, 2, 4"));
    assert!(has(11, "init 2 15, x11, x12, x13, 6, 5, 4") && has(11, "init 2 12, x1, x9, x10, 1"));
}

#[test]
fn a_probe_of_the_2026_edition_has_traps_only_if_they_are_the_point() {
    let has = |text| probes(OF_2026, 0).iter().any(|it| it.script() == script(text));
    assert!(has("init 2 12, 3, 2, 4") && has("init 2 12, x4, x9, x10, 4"));
    assert!(has("init 2 12, 3, 2, show") && has("init 2 9, 3, 0, 2, -1, 1"));
    assert!(has("init 2 9, 3, roll, addTrap, init 2, init, 2"));
}

#[test]
fn a_race_has_a_short_probe_for_each_special_square_and_a_show_after_each_quiet_move() {
    let probes = probes(classic(), 0);
    let landings =
        probes.iter().filter(|it| matches!(it.topic(), Lands(_)) && it.specials().len() == 1);
    let squares = BTreeSet::from_iter(landings.filter_map(|it| it.questions.last()?.square));
    assert_eq!(Vec::from_iter(squares), [5, 10, 13, 15, 17, 20, 25, 27, 30, 35, 38]);
    let shown: Vec<Situation> =
        probes.iter().filter(|it| it.ends_in_show()).map(Lesson::topic).collect();
    let sorts = [Square::Luck, Square::SitOut, Square::Surprise, Square::SendBack, Square::Magic];
    assert_eq!(shown, [&[Start, WalkShown][..], &sorts.map(Lands), &[Card, Choice, Win]].concat());
    assert!(probes.iter().all(|it| it.questions.len() < 12));
}

#[test]
fn a_race_is_restarted_after_a_move_a_lost_round_and_a_win() {
    let syllabus = syllabus(classic());
    let topics =
        syllabus.course(Original).restarts.iter().map(|games| games.each_ref().map(Lesson::topic));
    assert_eq!(
        Vec::from_iter(topics),
        [NextPlayer, Lands(Square::SitOut), Win].map(|first| [first, NextRound])
    );
}

#[test]
fn the_rules_are_those_that_the_lessons_test() {
    assert_eq!(
        [EITHER, OF_2026].map(|it| syllabus(it).rules().contains(&Rule::Refusals)),
        [false, true]
    );
}

#[test]
fn each_case_of_a_suite_has_a_name_of_its_own() {
    let names = |subject| {
        let text = suite(&syllabus(subject), Format::Vpl, Lang::En);
        let names: Vec<String> =
            text.lines().filter_map(|it| it.strip_prefix("case=")).map(String::from).collect();
        assert_eq!(BTreeSet::from_iter(&names).len(), names.len());
        names.join("\n") + "\n"
    };
    let (trap, race) = (names(EITHER), names(classic()));
    assert!(
        trap.contains("caught: stopping on a trap, then show\n")
            && trap.contains("start: a new game\n")
    );
    assert!(
        trap.ends_with("restart: a second init\nrestart: a second init, 2\n")
            && !trap.contains(", 1")
    );
    assert!(
        race.contains("luck: stopping on the square (15)\n")
            && race.contains("doubles onto sit_out (10)\n")
    );
}

#[test]
fn a_suite_has_only_what_its_edition_settles() {
    let has = |subject, topic: Situation| {
        suite(&syllabus(subject), Format::Toml, Lang::En).contains(&topic.title(Lang::En))
    };
    assert_eq!([has(EITHER, CaughtOnLast), has(ORIGINAL, CaughtOnLast)], [false, true]);
    let shows_in_mid_round = |subject| {
        suite(&syllabus(subject), Format::Shell, Lang::En).contains("player1 andou para 3\n$show")
    };
    assert_eq!([EITHER, ORIGINAL, OF_2026].map(shows_in_mid_round), [false, false, true]);
    let start = |format| suite(&syllabus(EITHER), format, Lang::En)[..26].to_owned();
    assert_eq!(
        [Format::Shell, Format::Vpl].map(start),
        ["# These cases hold in both", "case=echo: the echo and th"]
    );
}
