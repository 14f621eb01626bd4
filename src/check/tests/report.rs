//! The words and the data of a report.

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::{Map, json};

use super::{EITHER, ORIGINAL, answers, classic, lesson, of_2026, on_track, syllabus};
use crate::check::marking::{Answers, Mistake};
use crate::check::report::Findings;
use crate::check::situation::Situation::{self, *};
use crate::check::{Report, Rule, Standing, Subject, Verdict};
use crate::game::race::Square;
use crate::messages::Lang;
use crate::play::Settings;
use crate::process::{Program, Solver, SolverError};

/// The report on a program in C that keeps `echo`, and has played so many `games`.
fn report(subject: Subject, mistakes: Vec<Mistake>, games: usize) -> Report {
    let solver = Solver {
        program: Program::default(),
        timeout: Duration::ZERO,
        memory_mib: None,
        is_unchecked: true,
    };
    let found =
        Findings { mistakes, kept: [Rule::Echo].into(), games, commands: 7, ..Findings::default() };
    Report::new(&syllabus(subject), &solver, Settings::default(), found)
}

/// A mistake at the last command of `script`, which prints `wrong` for `right`.
fn mistake(situation: Situation, script: &str, right: &str, wrong: &str) -> Mistake {
    let lesson = lesson(script);
    Mistake::new(situation, &lesson, answers(&lesson, right, wrong), lesson.questions.len() - 1)
}

/// What the report says under the game of `mistake`, between the command and the rule.
fn notes(mistake: Mistake) -> Vec<String> {
    let text = report(ORIGINAL, vec![mistake], 1).text(Lang::En);
    let notes = text.split_once("$end\n").unwrap().1.lines().skip(1);
    notes
        .take_while(|line| !line.starts_with("# Rule"))
        .map(|line| line.chars().skip(2).take(30).collect())
        .collect()
}

#[test]
fn a_mistake_is_a_case_with_its_command_both_answers_and_its_rule() {
    let report = report(EITHER, vec![mistake(Walk, "init 2 9, 3", "para 3", "para 4")], 1);
    let case = "#TEST_CASE walk: a move\n$init 2 9\n$roll 3\nplayer1 andou para 3\n$end\n\
        # The program goes wrong at command 2, `roll 3`.\n\
        # expected: player1 andou para 3\n# actual  : player1 andou para 4\n\
        # Rule: A roll moves the piece, and `show` has it there.\n";
    let text = report.text(Lang::En);
    assert!(
        text.starts_with("# Score: 1 of 12 rules kept, 10 untested.\n# The program wins only past")
            && text.ends_with(case),
        "{text}"
    );
    assert!(
        text.contains("\n#   walk        broken      A roll")
            && text.contains("\n#   turns       untested    Turns")
    );
    assert_eq!(Vec::from_iter(report.those(Standing::Broken)), [Rule::Walk]);

    let data =
        Map::from_iter(report.data(Lang::En).into_iter().map(|(key, value)| (key.into(), value)));
    let game = format!("#tabuleiro edition original\n{case}");
    assert_eq!(
        data["rules"][3],
        json!({ "id": "walk", "result": "broken", "title": "walk: a move", "game": game })
    );
    assert_eq!(
        ["kept", "untested", "total", "win"].map(|key| data[key].to_string()),
        ["1", "10", "12", "\"past\""]
    );
}

#[test]
fn the_reading_of_the_win_is_told_only_of_a_trap_game_that_was_played() {
    for (subject, games, expected) in [
        (EITHER, 1, (true, true)),
        (EITHER, 0, (false, false)),
        (ORIGINAL, 1, (false, true)),
        (classic(), 1, (false, false)),
    ] {
        let report = report(subject, Vec::new(), games);
        let has_field = report.data(Lang::En).iter().any(|field| field.0 == "win");
        assert_eq!((report.text(Lang::En).contains("held to that"), has_field), expected);
    }
}

#[test]
fn the_echo_is_quoted_only_if_it_is_wrong() {
    let notes = |right, wrong| notes(mistake(Walk, "init 2 9, 3", right, wrong));
    let expected = "expected: player1 andou para 3";
    assert_eq!(
        notes("$roll 3", "$roll"),
        ["expected: $roll 3", expected, "actual  : $roll", "actual  : player1 andou para 3"]
    );
    assert_eq!(
        notes("$roll 3\nplayer1 andou para 3\n$end\n", ""),
        [expected, "actual  : (nothing)"]
    );
}

#[test]
fn trouble_and_unsteadiness_get_their_own_lines() {
    let right = || mistake(Traps, "init 2 9, x3", "", "");
    let troubled = |trouble| Mistake {
        answers: Answers {
            trouble: Some((1, trouble)),
            stderr: vec!["oh".into()],
            ..right().answers
        },
        ..right()
    };
    let hint = "The likely cause is a read or ";
    assert_eq!(
        notes(troubled(SolverError::Floods))[2..],
        ["Verdict: the program floods it", "stderr: oh"]
    );
    assert_eq!(notes(troubled(SolverError::Crashed(Default::default())))[4], hint);
    let unsteady = Mistake { other_run: Some("$addTrap 3\nok\n".into()), ..right() };
    assert_eq!(notes(unsteady)[2..], ["again   : ok", "The program is unsteady: the s", hint]);
    assert_eq!(
        [troubled(SolverError::Floods), right()]
            .map(|it| report(EITHER, vec![it], 1).has_trouble()),
        [true, false]
    );
}

#[test]
fn a_title_names_the_order_of_the_traps_only_beside_another_rule() {
    for (situation, script, title) in [
        (
            Caught,
            "init 2 9, x5, x3, 3",
            "caught: stopping on a trap, with traps added out of order\n",
        ),
        (Caught, "init 2 9, x3, 3", "caught: stopping on a trap\n"),
        (UnsortedTraps, "init 2 9, x5, x3, show", "traps: traps added out of order\n"),
    ] {
        assert!(
            report(EITHER, vec![mistake(situation, script, "", "")], 1)
                .text(Lang::En)
                .contains(title),
            "{title}"
        );
    }
}

#[test]
fn a_rules_sentence_fits_its_game() {
    let (usual, snakes) = (Settings::default(), on_track("snakes"));
    for (rule, settings, is_race, words) in [
        (Rule::Start, &usual, false, "draws a new board"),
        (Rule::Start, &usual, true, "announces round 1"),
        (Rule::Win, &usual, false, "by going past the last square"),
        (Rule::Win, &snakes, false, "by going past the last square"),
        (Rule::Win, &of_2026(), false, "on or past the last square"),
        (Rule::Win, &usual, true, "Reaching or passing 40"),
        (Rule::Win, &snakes, true, "Landing exactly on 100"),
        (Rule::Square(Square::Luck), &usual, true, "Square 5, 15, 30: advance 3 squares"),
    ] {
        assert!(rule.sentence(settings, is_race, Lang::En).contains(words), "{words}");
    }
    let ids = BTreeSet::from_iter(syllabus(classic()).rules().into_iter().map(Rule::id));
    assert_eq!(ids.len(), 13);
}

#[test]
fn verdicts_have_a_name_in_each_language() {
    assert_eq!(
        [Lang::Pt, Lang::En].map(|lang| Verdict::NoBuild.name(lang)),
        ["não compila", "no-build"]
    );
}
