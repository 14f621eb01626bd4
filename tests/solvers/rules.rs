//! Which rules `check` finds broken, and which cases of `generate` fail, for each planted mistake.

use std::collections::BTreeSet;

use libtest_mimic::Trial;
use serde_json::Value;

use crate::{STATEMENT, assert_says, race, replay, replay_with, run, test, trap};

/// The arguments, the quirk that makes the solver follow that edition, and the mistakes.
type Family = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

const FAMILIES: [Family; 3] = [
    ("--edition original", "right", trap::MISTAKES),
    ("--edition 2026", "2026", trap::MISTAKES_OF_2026),
    ("--game race", "right", race::MISTAKES),
];

pub fn all() -> Vec<Trial> {
    let mut tests = vec![
        test("a right solver passes", a_right_solver_passes),
        test("either reading of the win passes unless an edition is named", either_reading),
        test("a trap is in the game and the title only if it matters", titles),
        test("one mistake costs few generated cases", few_cases_fail),
        test("a mistake that spoils most games is still one", sweeping_mistakes),
        test("four mistakes come in one run", four_mistakes),
        test("a file of the other edition is pointed out", other_edition),
    ];
    for family @ (args, base, mistakes) in FAMILIES {
        for &(mistake, rules) in mistakes {
            tests.push(test(format!("{args}: {mistake}"), move || {
                is_caught(args, &format!("{base}+{mistake}"), rules)
            }));
        }
        tests.extend(pairs(family));
    }
    tests
}

/// Seeded pairs of mistakes in different rules. `TABULEIRO_ALL_PAIRS=1` takes every pair.
fn pairs((args, base, mistakes): Family) -> Vec<Trial> {
    let all = mistakes
        .iter()
        .enumerate()
        .flat_map(|(at, first)| mistakes[..at].iter().map(move |second| (*first, *second)));
    let mut all: Vec<_> = all
        .filter(|(first, second)| !first.1.contains(second.1) && !second.1.contains(first.1))
        .collect();
    all.retain(|(first, second)| {
        !trap::HIDE_EACH_OTHER
            .iter()
            .any(|pair| [[first.0, second.0], [second.0, first.0]].contains(pair))
    });
    let (count, mut seed) =
        (if std::env::var_os("TABULEIRO_ALL_PAIRS").is_some() { usize::MAX } else { 20 }, 1_usize);
    let draw = |_| {
        seed = (seed * 1103 + 12345) % 65521;
        let (first, second) = all.swap_remove(seed.checked_rem(all.len())?);
        let quirks = format!("{base}+{}+{}", first.0, second.0);
        Some(test(format!("{args}: pair {quirks}"), move || {
            assert_eq!(
                broken(args, &quirks),
                first.1.split(' ').chain(second.1.split(' ')).map(String::from).collect()
            );
        }))
    };
    (0..count).map_while(draw).collect()
}

fn broken(args: &str, quirks: &str) -> BTreeSet<String> {
    let report: Value =
        serde_json::from_str(&run(&format!("check --json {args}"), Some(quirks)).1).unwrap();
    let rules =
        report["rules"].as_array().unwrap().iter().filter(|rule| rule["result"] == "broken");
    rules.map(|rule| rule["id"].as_str().unwrap().into()).collect()
}

/// `check` blames just these `rules`, in a short transcript that the rules pass and the solver fails.
/// The generated suite catches the mistake too.
fn is_caught(args: &str, quirks: &str, rules: &str) {
    let (code, transcript) = run(&format!("check {args}"), Some(quirks));
    let titles =
        transcript.lines().filter_map(|line| line.strip_prefix("#TEST_CASE ")?.split(':').next());
    assert_eq!(
        (code, BTreeSet::from_iter(titles)),
        (1, rules.split(' ').collect()),
        "{transcript}"
    );
    assert!(
        transcript.split("#TEST_CASE").all(|case| case.matches("\n$roll").count() <= 12),
        "{transcript}"
    );
    assert_eq!(transcript.contains("leaked across `init`"), rules == "restart", "{transcript}");
    // Only a missing column hides a rule: it is where the winner would be drawn.
    assert_eq!(transcript.contains(" 0 untested"), !quirks.contains("last column"), "{transcript}");
    assert_eq!((replay(&transcript, None).0, replay(&transcript, Some(quirks)).0), (0, 1));
    assert_eq!(replay(&run(&format!("generate {args}"), None).1, Some(quirks)).0, 1);
}

fn a_right_solver_passes() {
    assert_eq!(replay(STATEMENT, Some("right")).0, 0);
    for (args, quirk, _) in FAMILIES {
        for (seed, format) in [(0, "shell"), (1, "toml"), (7, "vpl")] {
            assert_says(
                run(&format!("check {args} --seed {seed}"), Some(quirk)),
                0,
                &["ok: ", " 0 untested"],
            );
            let (_, suite) = run(&format!("generate {args} --format {format} --seed {seed}"), None);
            assert_says(replay_with("--exact", &suite, Some(quirk)), 0, &[" 0 failed"]);
        }
    }
}

fn either_reading() {
    let suite = run("generate", None).1;
    for (quirks, win) in [
        ("right", "past"),
        ("2026", "on-or-past"),
        ("wins on the last square", "on-or-past"),
        ("next player first", "past"),
    ] {
        assert_says(
            run("check --json", Some(quirks)),
            0,
            &["{\"verdict\":\"right\"", &format!("\"win\":\"{win}\"")],
        );
        assert_eq!(replay(&suite, Some(quirks)).0, 0);
        // A mistake's game is in the solver's own reading, so it passes once that mistake is mended.
        let (code, transcript) = run("check", Some(&format!("{quirks}+the winner is not moved")));
        assert_eq!(
            (code, replay(&transcript, None).0, replay(&transcript, Some(quirks)).0),
            (1, 0, 0),
            "{transcript}"
        );
    }
    assert_eq!(run("check --edition original", Some("next player first")).0, 0);
}

fn titles() {
    for mistake in [
        "the winner is not moved",
        "andou before ganhou",
        "another game-over text",
        "alternates two players",
    ] {
        let (_, transcript) = run("check", Some(mistake));
        let cases = transcript.split_once("#TEST_CASE").unwrap().1;
        assert!(
            !cases.lines().next().unwrap().contains("trap") && !cases.contains("addTrap"),
            "{transcript}"
        );
    }
    let shortest = "#TEST_CASE win: one square short of a win\n$init 2 ";
    assert_says(
        run("check --edition original", Some("wins on the last square")),
        1,
        &[shortest, "actual  : player1 ganhou"],
    );
    assert_says(
        run("check", Some("needs the traps in order")),
        1,
        &["stopping on a trap, with traps added out of order"],
    );
}

fn few_cases_fail() {
    let suite = run("generate --format toml", None).1;
    for (mistake, failed) in [
        ("draws only traps in order", 1),
        ("the winner is not moved", 2),
        ("another game-over text", 2),
        ("alternates two players", 1),
    ] {
        assert_says(replay(&suite, Some(mistake)), 1, &[&format!(", {failed} failed")]);
    }
}

fn sweeping_mistakes() {
    for (mistake, rule, untested) in [
        ("greets", "echo", 0),
        ("writes Player", "walk", 0),
        ("the turn never passes", "turns", 2),
        ("counts players from 0", "turns", 7),
        ("crashes at addTrap", "traps", 3),
    ] {
        assert_eq!(Vec::from_iter(broken("", mistake)), [rule]);
        assert_says(run("check", Some(mistake)), 1, &[&format!(", {untested} untested")]);
    }
}

fn four_mistakes() {
    // A misspelt line that tells of another event is no mere rewording.
    assert_eq!(Vec::from_iter(broken("", "writes Player+any roll frees")), ["stays", "walk"]);
    let quirks = "the winner is not moved+andou before ganhou+another game-over text+draws only traps in order";
    assert_eq!(Vec::from_iter(broken("", quirks)), ["over", "traps", "win", "winner"]);
}

fn other_edition() {
    let suite = run("generate --edition original", None).1;
    let words = "the file follows the original edition, and the program the 2026 edition";
    assert_says(replay("$init 2 5\n$roll 5\nplayer1 andou para 5\n", Some("2026")), 1, &[words]);
    assert_says(replay(&suite, Some("2026")), 1, &["FAIL"]);
}
