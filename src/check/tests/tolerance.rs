//! What is overlooked once one difference has been blamed.

use crate::check::tolerance::{Tolerance, is_about_turns};

/// What is learnt from a program that printed `actual` for `expected`, if anything is.
fn learnt(expected: &str, actual: &str, is_plain: bool) -> Option<Tolerance> {
    let mut tolerance = Tolerance::new(false, true);
    let (expected, actual) = tolerance.difference(expected, actual);
    tolerance.learn(&expected, &actual, is_plain).then_some(tolerance)
}

/// After the first pair, the `overlooked` pairs agree, and the `wrong` ones still do not.
#[track_caller]
fn assert_habit(
    (expected, actual): (&str, &str),
    overlooked: &[(&str, &str)],
    wrong: &[(&str, &str)],
) {
    let tolerance = learnt(expected, actual, true).unwrap();
    for (pairs, agrees) in [(&[(expected, actual)][..], true), (overlooked, true), (wrong, false)] {
        for (expected, actual) in pairs {
            assert_eq!(tolerance.agrees(expected, actual), agrees, "{actual}");
        }
    }
}

#[test]
fn a_difference_leaves_out_what_agrees_at_both_ends() {
    let difference = Tolerance::default().difference("a\nb\nc\nd", "a \n\nx\nc\ny\nd");
    assert_eq!(difference, (vec!["b", "c"], vec!["x", "c", "y"]));
}

#[test]
fn a_wording_is_overlooked_but_not_a_value() {
    assert_habit(
        ("player1 andou para 3", "player1 moveu para 3"),
        &[("player2 andou para 17", "player2 moveu para 17")],
        &[
            ("player1 andou para 3", "player1 moveu para 4"),
            ("player1 andou para 3", "player1  andou para 3"),
            ("player1 andou 3", "player1 moveu 3"),
            ("player1 ganhou", "player1 moveu para"),
        ],
    );
    assert_habit(
        ("azul ganhou", "azul venceu"),
        &[("rosa ganhou", "rosa venceu")],
        &[("rosa ganhou", "azul venceu")],
    );
}

#[test]
fn what_follows_a_colon_is_a_row_only_if_it_is_drawn() {
    assert_habit(
        ("fail: invalid roll", "fail: bad roll"),
        &[],
        &[("player1: .1.", "player1: 1..")],
    );
}

#[test]
fn a_spelling_is_overlooked_in_every_line() {
    assert_habit(
        ("player1 andou para 3", "Player1 andou para 3"),
        &[("player1 ganhou", "Player1 ganhou")],
        &[("player1 ganhou", "player1  ganhou"), ("player1 se libertou", "Player1 continua preso")],
    );
    let mut tolerance = learnt("player1 andou para 3", "Player1 andou para 3", true).unwrap();
    assert!(!tolerance.learn(&["player1 se libertou"], &["Player1 continua preso"], true));
    assert!(learnt("player1 andou para 3", "player1 andou para  3", true).is_some());
}

#[test]
fn a_line_of_the_programs_own_is_overlooked() {
    assert_habit(
        ("$roll 3", "$roll 3\n$debug 3"),
        &[("$show\na", "$show\n$debug 7\na")],
        &[("$show\na", "$show\nb")],
    );
}

#[test]
fn rows_of_another_length_are_compared_by_their_marks() {
    let (right, short) = ("player1: 1...\ntraps__: ..x.", "player1: 1..\ntraps__: ..x");
    assert_habit(
        (right, short),
        &[("player2: .2......", "player2: .2")],
        &[("player2: .2..", "player2: ..2"), ("player1 ganhou", "player1  ganhou")],
    );
    let tolerance = learnt(right, short, true).unwrap();
    let hides = |right| tolerance.hides_a_mark(&[right], &["player1: ..."]);
    assert_eq!(
        ["player1: ...1", "player1: ..1.", "player1: .1.."].map(hides),
        [true, false, false]
    );
    assert!(!Tolerance::default().hides_a_mark(&["player1: ...1"], &["player1: ..."]));
    assert_eq!(learnt(right, short, false), None);
}

#[test]
fn a_line_that_only_repeats_others_is_no_longer_compared() {
    assert_habit(("traps__: .x.", "traps__: ..."), &[("traps__: x..", "traps__: ..X")], &[]);
    assert_habit(("Rodada 2", "Rodada 1"), &[("Rodada 9", "")], &[]);
    assert!(learnt("traps__: .x.", "traps__: ...", false).is_some());
    assert_eq!(learnt("Rodada 2", "Rodada 1", false), None);
}

#[test]
fn what_changes_the_game_or_its_echo_is_no_habit() {
    for (expected, actual) in [
        ("$roll 3", "$Roll 3"),
        ("player1 andou para 3", "player1 andou para 4"),
        ("player1 continua preso", "player1 se libertou"),
        ("player1 ganhou", "player1 andou para 9\nplayer1 ganhou"),
        ("player1 andou para 3\nplayer1 caiu em uma armadilha", "player1 moveu para 3"),
        ("player1: 1...", "player1: 1.."),
        ("player1: 1...\nplayer2: 2...", "player1: 1..\nplayer2: .2."),
        ("player1: 1...\nplayer2: 2...\ntraps__: ....", "player1: 1..\nplayer2: 2.."),
        ("azul: casa 3\nverde: casa 4", "azul: casa 4\nverde: casa 3"),
    ] {
        assert_eq!(learnt(expected, actual, true), None, "{actual}");
    }
}

#[test]
fn three_lines_are_about_turns() {
    let lines = ["Vez de azul", "Rodada 2", "Azul na casa 3, verde na casa 0", "azul andou para 3"];
    assert_eq!(lines.map(is_about_turns), [true, true, true, false]);
}
