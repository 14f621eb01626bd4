//! The situations that the last command of a script tests.

use std::collections::BTreeSet;

use super::{RACE, lesson, lesson_under, of_2026, on_track};
use crate::check::situation::Situation::{self, *};
use crate::game::race::Square::{BadLuck, Jump, Luck, Magic, RollAgain, SitOut, Surprise};
use crate::play::Settings;

#[track_caller]
fn assert_situations(settings: &Settings, start: &str, cases: &[(&str, &[Situation])]) {
    for (rest, expected) in cases {
        let lesson = lesson_under(settings, &format!("{start}{rest}"));
        let found = &lesson.questions.last().unwrap().situations;
        assert_eq!(BTreeSet::from_iter(found), BTreeSet::from_iter(*expected), "{start}{rest}");
    }
}

#[test]
fn of_turns() {
    assert_situations(
        &of_2026(),
        "init ",
        &[
            ("4 3", &[Start]),
            ("5 3", &[Start, ManyPlayers]),
            ("2 2", &[Start, TinyBoard]),
            ("2 9, init 2 9", &[Start, SecondInit]),
            ("2 9, 3", &[FirstPlayer, Walk]),
            ("2 9, 3, 2, 1", &[NextRound, Walk]),
            ("3 9, 3, 2", &[NextPlayer, Walk]),
            ("3 9, 3, 2, 1", &[NextPlayer, ThirdPlayer, Walk]),
            ("3 9, 3, 2, 1, 1", &[NextRound, ThirdPlayer, Walk]),
            ("1 9, 3", &[FirstPlayer, Walk]),
            ("1 9, 3, 2", &[NextRound, Alone, Walk]),
        ],
    );
}

#[test]
fn of_the_original_edition() {
    assert_situations(
        &Settings::default(),
        "init 2 30, ",
        &[
            ("x3, x5", &[Traps]),
            ("x5, x3", &[Traps, UnsortedTraps]),
            ("x1", &[Traps, TrapOnFirst]),
            ("x30", &[Traps, TrapOnLast]),
            ("19", &[FirstPlayer, Walk]),
            ("20", &[FirstPlayer, Walk, LongRoll]),
            ("x1, 2", &[FirstPlayer, Walk, PastTrap]),
            ("3, x3, 1, 1", &[NextRound, Walk]),
            ("3, 3", &[NextPlayer, Walk, SharedSquare]),
            ("x3, 3", &[FirstPlayer, Walk, Caught]),
            ("x1, 1", &[FirstPlayer, Walk, Caught, CaughtOnFirst]),
            ("x30, 15, 1, 15", &[NextRound, Walk, OneShort, Caught, CaughtOnLast]),
            ("x3, 3, 3", &[NextPlayer, Walk, Caught, CaughtTogether]),
            ("x3, 3, 4, 1", &[NextRound, Stays]),
            ("x3, x4, 3, 1, 20", &[NextRound, Freed]),
            ("x3, 3, 1, 2, 1, 1", &[NextRound, Walk, MovesOn]),
            ("x3, x4, 3, 1, 2, 1, 1", &[NextRound, Walk, MovesOn, Caught, CaughtAgain]),
            ("x3, 3, 3, 2, 1", &[NextPlayer, NextRound, Stays, LeftBehind]),
            ("15, 1, 16", &[NextRound, Win, ExactWin]),
            ("15, 1, 17", &[NextRound, Win]),
            ("x30, 15, 1, 17", &[NextRound, PastTrap, Win, WinOverTrap]),
            ("15, 1, 17, 1", &[Over]),
            ("show", &[Start]),
            ("x3, show", &[Start, Traps]),
            ("3, 2, show", &[Start, WalkShown]),
            ("15, 1, 17, show", &[Start, WalkShown, Winner]),
            ("15, 1, 17, 1, show", &[Start, WalkShown, Winner, Over]),
        ],
    );
}

#[test]
fn of_the_2026_edition() {
    assert_situations(
        &of_2026(),
        "init 2 9, ",
        &[
            ("x8", &[Traps, TrapOnLast]),
            ("x2, x3, x4, x5", &[Traps, ManyTraps]),
            ("x2, x3, x4, x4", &[Traps, RepeatedTrap]),
            ("1073741824", &[FirstPlayer, LongRoll, Win]),
            ("1073741825", &[FirstPlayer, LongRoll, Win, HugeRoll]),
            ("9, 0", &[Over, OverAnyValue]),
            ("9, -1", &[Over, OverAnyValue]),
            ("init 0 9", &[BadInit]),
            ("x9", &[BadTrap]),
            ("0", &[BadRoll]),
            ("roll a", &[NotANumber]),
            ("roll", &[MissingValue]),
        ],
    );
}

#[test]
fn of_the_classic_race() {
    assert_situations(
        &Settings::default(),
        RACE,
        &[
            (", 1 2", &[Walk, NextPlayer]),
            (", 1 2, 3 4", &[Walk, NextPlayer, NextRound]),
            (" rosa:normal, 1 2, 3 4", &[Walk, NextPlayer, ThirdPlayer]),
            (", 1 1", &[Walk, Doubles]),
            (", 2 3", &[Walk, Lands(Luck), NextPlayer]),
            (", 5 5", &[Walk, Lands(SitOut), Doubles, DoublesOnto(SitOut)]),
            (", 4 6, 3 4", &[Walk, NextRound, SitsOut, NextPlayer]),
            (", 4 6, 4 6", &[Walk, Lands(SitOut), NextRound, SitsOut, TwoSitOut, NextPlayer]),
            (", goto 13", &[Walk, Lands(Surprise)]),
            (", goto 13, draw azarado", &[Card, NextPlayer]),
            (", goto 17, choose verde", &[Choice, NextPlayer]),
            (", goto 21, goto 20", &[Walk, Lands(Magic), Spared(Magic), NextPlayer, NextRound]),
            (", goto 39", &[Walk, OneShort, NextPlayer]),
            (", goto 37, 3 4, 1 2", &[Walk, Win, ExactWin]),
            (", goto 37, 3 4, 1 3", &[Walk, Win]),
            (", goto 13, draw azarado, 3 4, goto 40", &[Walk, Win, PlaysAfterCard]),
            (", goto 40, show", &[Start, WalkShown, Win]),
        ],
    );
}

#[test]
fn of_other_tracks() {
    let track = on_track("squares = 12\nroll_again = [4]\nbad_luck = [7]\nluck = [9]");
    assert_situations(
        &track,
        "init azul:normal, ",
        &[
            ("1 2", &[Walk, NextRound, Alone, NextPlayer]),
            ("1 1", &[Walk, Doubles]),
            ("1 3", &[Walk, Lands(RollAgain)]),
            ("2 2", &[Walk, Lands(RollAgain), Doubles, DoublesOnto(RollAgain)]),
            ("3 4", &[Walk, Lands(BadLuck), Chained(BadLuck), NextRound, Alone, NextPlayer]),
            ("4 5", &[Walk, Lands(Luck), WinBy(Luck), Win]),
        ],
    );
    assert_situations(
        &on_track("snakes"),
        "init azul verde, ",
        &[
            ("1", &[Walk, Lands(Jump(0)), NextPlayer]),
            ("goto 97, 2, 4", &[Overshoot, NextPlayer]),
            ("goto 97, 2, 3", &[Walk, Win]),
        ],
    );
}

#[test]
fn a_lesson_is_about_its_last_special_situation() {
    let topics =
        ["init 2 9, 3", "init 2 9, x3, 3, 1", "init 2 9, x3, 3, 1, 1"].map(|it| lesson(it).topic());
    assert_eq!(topics, [Walk, Caught, Stays]);
}

#[test]
fn only_a_show_in_mid_round_has_another_order_and_only_a_special_square_a_number() {
    let lesson = lesson(&format!("init 2 3, show, 1, show, {RACE}, 2 3, 3 4"));
    let other = "$show\nplayer2: 2...\nplayer1: .1..\ntraps__: ....\n";
    assert!(lesson.questions.iter().filter_map(|it| it.other_order.as_deref()).eq([other]));
    assert!(lesson.questions.iter().filter_map(|it| it.square).eq([5]));
}

#[test]
fn what_the_rules_refuse_is_left_out_unless_the_course_asks_for_the_refusal() {
    let script = super::script("1, init 2 9, 0, undo, 1");
    let kept = |settings| crate::check::lesson::Lesson::new(&script, &settings).script().join(", ");
    assert_eq!(
        [Settings::default(), of_2026()].map(kept),
        ["init 2 9, roll 1", "init 2 9, roll 0, roll 1"]
    );
}
