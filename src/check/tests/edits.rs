//! The simpler games that are tried in the place of one that goes wrong.

use super::{OF_2026, RACE, lesson_under, of_2026, script, syllabus};
use crate::check::edits::{renumbered, simpler, without_seat};
use crate::game::trap::Edition;

#[test]
fn a_player_leaves_with_their_turns() {
    for (before, seat, after) in [
        ("init 3 9, x5, 1, 2, 3, show, 4", 0, "init 2 9, x5, 2, 3, show"),
        ("init 3 9, 1, 2, 9, 4", 2, "init 2 9, 1, 2, 4"),
        ("init 3 9, 1, 2", 3, "init 3 9, 1, 2"),
        (
            &format!("{RACE} rosa:normal, 1 2, 3 4, 1 3"),
            1,
            "init azul:normal rosa:normal, 1 2, 1 3",
        ),
        (RACE, 2, RACE),
    ] {
        assert_eq!(without_seat(&of_2026(), &script(before), seat), script(after));
    }
}

#[test]
fn a_number_goes_down_a_little_by_half_or_to_one_and_up_a_little() {
    let edits = renumbered(&script("show, 20"));
    let expected = [19, 18, 17, 10, 1, 21, 22, 23, 20].map(|roll| script(&format!("show, {roll}")));
    assert_eq!(edits, expected);
}

#[test]
fn two_numbers_go_down_together_and_traps_are_put_in_order() {
    let edits = renumbered(&script("show, x12, x9, 9"));
    assert!(
        edits.contains(&script("show, x12, x5, 5")) && edits.contains(&script("show, x9, x12, 9"))
    );

    let many = |count| renumbered(&script(&vec!["2"; count].join(", ")));
    let has_pair =
        |count| many(count).iter().any(|it| it.iter().filter(|it| *it == "roll 1").count() == 2);
    assert_eq!([12, 13].map(has_pair), [true, false]);
}

#[test]
fn every_edit_is_simpler_and_brings_in_nothing_special() {
    let syllabus = syllabus(OF_2026);
    let edits =
        |text: &str| simpler(syllabus.course(Edition::Of2026), &lesson_under(&of_2026(), text));
    let (game, lesson) =
        ("init 3 12, x4, 4, 1, 2", lesson_under(&of_2026(), "init 3 12, x4, 4, 1, 2"));
    assert!(edits(game).is_sorted_by_key(|it| it.size()));
    assert!(
        edits(game)
            .iter()
            .all(|it| it.size() < lesson.size() && it.specials().is_subset(&lesson.specials()))
    );
    for expected in
        ["init 3 12", "init 3 12, x4, 1, 2", "init 2 12, x4, 4, 1", "init 3 12, x3, 3, 1, 2"]
    {
        assert!(edits(game).iter().any(|it| it.script() == script(expected)), "{expected}");
    }
    assert_eq!(lesson.size(), (2, 5, 31));

    // Numbers are changed only once a game is down to 20 lines.
    let is_renumbered = |rolls| {
        edits(&format!("init 2 99{}", ", 1".repeat(rolls)))
            .iter()
            .any(|it| it.script()[0] == "init 2 98")
    };
    assert_eq!([19, 20].map(is_renumbered), [true, false]);
}
