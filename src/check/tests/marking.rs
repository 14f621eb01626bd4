//! Which command goes wrong, what is blamed for it, and what that explains from then on.

use std::time::Duration;

use super::{RACE, answers, lesson};
use crate::check::Rule;
use crate::check::lesson::Lesson;
use crate::check::marking::{Answers, Known, Mark};
use crate::check::situation::Situation::{self, *};
use crate::check::tolerance::Tolerance;
use crate::process::SolverError;

const HANGS: SolverError = SolverError::Hangs(Duration::ZERO);

/// A script, a part of its transcript, and what a program prints in its place.
type Slip<'a> = (&'a str, &'a str, &'a str);

fn nothing_known() -> Known {
    Known::new(Tolerance::new(false, false))
}

fn mark(known: &Known, (script, right, wrong): Slip) -> Mark {
    let lesson = lesson(script);
    known.mark(&lesson, &answers(&lesson, right, wrong))
}

/// The right answers, with `trouble` at the command `at`.
fn troubled(lesson: &Lesson, at: usize, trouble: SolverError) -> Answers {
    Answers { trouble: Some((at, trouble)), ..answers(lesson, "", "") }
}

/// What is blamed for the first wrong answer, and what is known after it.
#[track_caller]
fn blame(lesson: &Lesson, answers: Answers) -> (Situation, Known) {
    let mut known = nothing_known();
    let at = known.mark(lesson, &answers).wrong_at.unwrap();
    let mistake = known.mistake(lesson, answers, at);
    assert!(known.learn(&mistake));
    (mistake.situation, known)
}

#[track_caller]
fn after((script, right, wrong): Slip) -> (Situation, Known) {
    let lesson = lesson(script);
    blame(&lesson, answers(&lesson, right, wrong))
}

#[test]
fn a_right_answer_speaks_only_for_the_rules_that_it_shows() {
    let kept = |slip: Slip| Vec::from_iter(mark(&nothing_known(), slip).kept);
    assert_eq!(kept(("init 2 9, x1, 9", "", "")), [Rule::Walk]);
    assert_eq!(kept(("init 2 9, x3, 3, 1", "player2", "player1")), [Rule::Walk, Rule::Caught]);
    assert_eq!(
        kept((&format!("{RACE}, 1 2"), "Vez de verde", "Vez de azul")),
        [Rule::Start, Rule::Walk]
    );
    assert_eq!(kept((&format!("{RACE}, 1 2"), "para 3", "para 4")), [Rule::Start]);
    assert_eq!(kept((RACE, "Rodada 1", "Rodada 0")), []);
}

#[test]
fn spaces_and_blank_lines_are_noted() {
    let is_inexact = |wrong| mark(&nothing_known(), ("init 2 9, 3, 4", "para 3", wrong)).is_inexact;
    assert_eq!(["para 3", "para 3 ", "para 3\n"].map(is_inexact), [false, true, true]);
    let spaced = lesson("init 2 9, 3");
    assert!(nothing_known().mark(&spaced, &answers(&spaced, "\n", " \n")).is_inexact);
    assert!(
        answers(&spaced, "\n", " \n").are_right(&spaced)
            && !answers(&spaced, "3\n$e", "4\n$e").are_right(&spaced)
    );
}

#[test]
fn the_most_particular_situation_that_fits_the_difference_is_blamed() {
    let race = |moves| format!("{RACE}, {moves}");
    for (slip, situation) in [
        (("init 2 9, 3", "$roll 3", "$roll"), Echo),
        (("init 2 9, x3, 3", "$end", "$end\nbye"), Echo),
        (("init 2 9, 3, 2", "para 2", "para 5"), Walk),
        (("init 3 9, 3, 2, 1", "para 1", "para 5"), Walk),
        (("init 2 9, 3, 3", "player2", "player1"), NextPlayer),
        (("init 2 9, 3", "player1", "Player 0"), FirstPlayer),
        (("init 2 9, x2, 3", "para 3", "para 4"), Walk),
        (("init 2 9, x2, 3", "para 3", "para 2\nplayer1 caiu em uma armadilha"), PastTrap),
        (("init 2 9, x3, 3, 1", "para 1", "para 2"), Caught),
        (("init 3 9, 1, 2, 3, show", "1..", "..1"), WalkShown),
        (("init 2 9, x3, show", "x", "."), Traps),
        (("init 2 9, x3, show", "2..", ".2."), Start),
        (("init 2 9, x3", "$addTrap 3", "$addTrap 3\nok"), Traps),
        (
            ("init 2 3, 1, show", "player1: .1..\nplayer2: 2...", "player2: 2...\nplayer1: .1.."),
            RowOrder,
        ),
        ((&race("1 2"), "Vez de verde", "Vez de azul"), NextPlayer),
        ((&format!("{RACE} rosa:normal, 1 2, 3 4, show"), "na casa 7", "na casa 8"), WalkShown),
    ] {
        assert_eq!(after(slip).0, situation, "{slip:?}");
    }
}

#[test]
fn trouble_is_blamed_on_what_is_special_in_its_command_or_else_in_the_game() {
    for (script, at, situation) in [
        ("init 2 9, 3, 2", 2, Walk),
        ("init 3 9, 3, 2, 1", 3, ThirdPlayer),
        ("init 2 9, x3, 3", 3, Caught),
    ] {
        let lesson = lesson(script);
        assert_eq!(blame(&lesson, troubled(&lesson, at, HANGS)).0, situation);
    }
    let lesson = lesson("init 2 9, 3");
    let silent = Answers {
        trouble: Some((1, HANGS)),
        ..answers(&lesson, "$roll 3\nplayer1 andou para 3\n$end\n", "")
    };
    assert_eq!(blame(&lesson, silent).0, Walk);
}

#[test]
fn a_known_mistake_explains_its_situation_and_ends_the_marking() {
    let (_, known) = after(("init 2 9, x3, 3, 1, 1", "continua preso", "se libertou"));
    let marked = mark(&known, ("init 2 9, x3, 3, 1, 1, 1, 2", "continua preso", "se libertou"));
    assert!(marked.wrong_at.is_none() && !marked.kept.contains(&Rule::Freed));
    assert_eq!(mark(&known, ("init 2 9, x3, 3, 1, 1, 1", "para 2", "para 7")).wrong_at, Some(5));
    assert_eq!(
        mark(&known, ("init 2 9, x3, 3, 1, 2", "se libertou", "continua preso")).wrong_at,
        Some(4)
    );
    assert_eq!(mark(&known, ("init 2 9, x3, 3, 1, 1", "$end", "$end\nbye")).wrong_at, None);

    let (_, known) = after(("init 2 9, x3, 3, 1, 1", "continua preso", "andou para 4"));
    assert_eq!(
        mark(&known, ("init 2 9, x3, 3, 1, 2", "se libertou", "andou para 5")).wrong_at,
        None
    );
}

#[test]
fn a_mistake_that_showed_only_later_explains_all_that_follows_its_situation() {
    let (situation, known) = after(("init 2 9, 3, 3, 1", "para 4", "para 1"));
    assert_eq!(situation, SharedSquare);
    for wrong in [("para 7", "para 2"), ("$end", "$end\nbye")] {
        assert_eq!(mark(&known, ("init 2 9, 3, 3, 1, 4", wrong.0, wrong.1)).wrong_at, None);
    }
}

#[test]
fn marking_goes_on_past_a_wrong_picture_or_a_line_too_many_before_a_win() {
    let goes_on = |slip @ (script, right, wrong): Slip| {
        mark(&after(slip).1, (&format!("{script}, 1"), right, wrong)).kept.contains(&Rule::Over)
    };
    assert!(goes_on(("init 2 3, 5, show", "...1", "1...")));
    assert!(goes_on(("init 2 3, 5", "player1 ganhou", "player1 andou para 3\nplayer1 ganhou")));
    assert!(!goes_on(("init 2 3, 5", "player1 ganhou", "player1 andou para 3")));

    let walks = ("init 2 9, 3, 5", "para 3", "para 3\nplayer1 caiu em uma armadilha");
    assert_eq!(mark(&after(walks).1, walks).kept.len(), 0);
    let shown = lesson("init 2 3, 5, show, 1");
    let (_, known) = blame(&shown, troubled(&shown, 2, HANGS));
    assert!(!known.mark(&shown, &troubled(&shown, 2, HANGS)).kept.contains(&Rule::Over));
}

#[test]
fn a_trap_that_is_not_drawn_at_an_edge_may_not_be_there() {
    let uncaught =
        |square| (format!("init 2 9, x{square}, {square}"), "\nplayer1 caiu em uma armadilha");
    for (square, wrong_at) in [(1, None), (3, Some(2))] {
        let (_, known) = after((&format!("init 2 9, x{square}, show"), "x", "."));
        let (script, caught) = uncaught(square);
        assert_eq!(mark(&known, (&script, caught, "")).wrong_at, wrong_at);
    }
}

#[test]
fn either_order_of_rows_is_taken_once_the_order_has_been_blamed() {
    let slip =
        ("init 2 3, 1, show", "player1: .1..\nplayer2: 2...", "player2: 2...\nplayer1: .1..");
    let (_, known) = after(slip);
    assert_eq!(
        [mark(&known, slip), mark(&known, (slip.0, "", ""))].map(|it| it.wrong_at),
        [None; 2]
    );
}

#[test]
fn a_random_game_is_safe_until_a_broken_rule_is_at_stake() {
    let game = lesson("init 2 9, x3, show, 1, 3, 1, 1");
    let (_, known) = after(("init 2 9, x1, 1", "\nplayer1 caiu em uma armadilha", ""));
    assert_eq!([nothing_known().safe_length(&game), known.safe_length(&game)], [7, 4]);
    assert_eq!(after(("init 2 9, 1, show", ".1", "1.")).1.safe_length(&game), 7);

    let trap = lesson("init 2 9, x3");
    for (trouble, expects_a_hang) in [(HANGS, true), (SolverError::Floods, false)] {
        let (_, known) = blame(&trap, troubled(&trap, 1, trouble));
        assert_eq!((known.safe_length(&game), known.expects_a_hang(&game)), (1, expects_a_hang));
        assert!(!known.expects_a_hang(&lesson("init 2 9, 1")));
    }
}

#[test]
fn answers_that_are_cut_lose_the_trouble_that_came_later() {
    let lesson = lesson("init 2 9, 1, 2");
    for (count, is_troubled) in [(1, false), (2, true)] {
        let mut answers = troubled(&lesson, 1, HANGS);
        answers.cut(count);
        assert_eq!((answers.blocks.len(), answers.trouble.is_some()), (count, is_troubled));
    }
    assert_eq!(Answers::new(&["Hello\n$init 2 9\n"]).since_echo(0), "$init 2 9\n");
}

#[test]
fn a_goodbye_is_blamed_once_but_the_echo_of_end_is_still_due() {
    let (_, known) = after(("init 2 9", "$end", "$end\nbye"));
    let wrong_at = |wrong| mark(&known, ("init 2 9", "$end", wrong)).wrong_at;
    assert_eq!(["$end\nbye", ""].map(wrong_at), [None, Some(1)]);
}

#[test]
fn a_wrong_round_is_overlooked_only_if_nothing_special_led_to_it() {
    let plain = format!("{RACE}, 1 2, 3 4");
    for (script, wrong_at) in [(plain.clone(), None), (format!("{RACE}, 4 6, 3 4"), Some(2))] {
        let (_, known) = after((&script, "Rodada 2", "Rodada 1"));
        assert_eq!(mark(&known, (&plain, "Rodada 2", "Rodada 1")).wrong_at, wrong_at);
    }
}
