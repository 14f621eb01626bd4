//! Which rules `check` finds broken in a real process, and which cases of `generate` fail.
//!
//! The unit tests of `check` try every planted mistake, with several seeds and in pairs.

use libtest_mimic::Trial;

use crate::{STATEMENT, assert_says, check, replay, replay_with, run, test};

/// The flags of each game or edition, and the quirk that makes the solver follow it.
const GAMES: [(&str, &str); 3] =
    [("--edition original", "right"), ("--edition 2026", "2026"), ("--game race", "right")];

/// Flags, quirks, and the rule that is broken. Between them they take each path through `check`.
const MISTAKES: &[[&str; 3]] = &[
    ["--edition original", "a trap is used up", "caught"],
    ["--edition original", "init keeps the traps", "restart"],
    ["--edition original", "refuses a trap on the last square", "traps"],
    ["--edition 2026", "2026+a refused roll passes the turn", "refusals"],
    ["--game trap", "rows in reverse", "start"],
    ["--game trap", "a win springs a trap on the last square", "win"],
    ["--game trap", "wins on the last square+a win springs a trap on the last square", "win"],
    ["--track one-die.toml", "own track+one die+a jump onto 10 costs a turn", "sit_out"],
    ["--game race", "11 costs a turn too", "sit_out"],
    ["--game race", "doubles are announced before the square acts", "doubles"],
    ["--track one-die.toml", "own track+one die+init keeps the earlier players", "restart"],
];

pub fn all() -> Vec<Trial> {
    let mut tests = vec![
        test("a right solver passes", a_right_solver_passes),
        test("either reading of the win passes unless an edition is named", either_reading),
        test("with no edition, a trap on the last square may be refused", last_trap),
        test("a trap is in the game and the title only if it matters", titles),
        test("one mistake costs few generated cases", few_cases_fail),
        test("a mistake that spoils most games is still one", sweeping_mistakes),
        test("four mistakes come in one run", four_mistakes),
        test("a mistake that only a random game finds is charged by its line", random_game),
        test("a file of the other edition is pointed out", other_edition),
    ];
    for &[args, quirks, rule] in MISTAKES {
        tests.push(test(format!("{quirks}, with {args}"), move || is_caught(args, quirks, rule)));
    }
    tests
}

/// `check` blames just that rule, in a transcript that the rules pass and the solver fails.
fn is_caught(args: &str, quirks: &str, rule: &str) {
    let (code, report) = run(&format!("check {args}"), Some(quirks));
    assert_eq!(report.matches("#TEST_CASE ").count(), 1, "{report}");
    assert_says((code, report.clone()), 1, &[&format!("#TEST_CASE {rule}: "), " 0 untested"]);
    assert_eq!(replay(&report, None).0, 0, "{report}");
    assert_eq!(replay(&report, Some(quirks)).0, 1, "{report}");
}

fn last_trap() {
    for win in ["right", "wins on the last square"] {
        let quirks = format!("{win}+refuses a trap on the last square");
        assert_eq!(check("", &quirks).data["verdict"], "right");
    }
}

fn random_game() {
    let (code, report) = run("check --game race", Some("31 costs the unlucky a turn in silence"));
    assert!(report.matches("\n$").count() <= 25, "{report}");
    assert_says((code, report), 1, &["#TEST_CASE sit_out: a random game", "12 of 13"]);
}

fn a_right_solver_passes() {
    assert_eq!(replay(STATEMENT, Some("right")).0, 0);
    for ((args, quirk), format) in GAMES.into_iter().zip(["shell", "toml", "vpl"]) {
        assert_says(run(&format!("check {args} --seed 7"), Some(quirk)), 0, &["ok: "]);
        let (_, suite) = run(&format!("generate {args} --format {format} --seed 1"), None);
        assert_says(replay_with("--exact", &suite, Some(quirk)), 0, &[" 0 failed"]);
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
        // A mistake's game is in the solver's own reading, so it passes once that mistake is
        // mended.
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
        let (_, case) = transcript.split_once("#TEST_CASE").unwrap();
        assert!(!case.lines().next().unwrap().contains("trap"), "{transcript}");
        assert!(!case.contains("addTrap"), "{transcript}");
    }
    let shortest = "#TEST_CASE win: stopping on the last square\n";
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
    for (mistake, rule) in [
        ("draws only traps in order", "traps"),
        ("the winner is not moved", "winner"),
        ("another game-over text", "over"),
        ("alternates two players", "turns"),
    ] {
        let (_, report) = replay(&suite, Some(mistake));
        assert!(report.contains(&format!("FAIL cases: {rule}: ")), "{report}");
        assert!(
            report.matches("FAIL").count() * 10 < suite.matches("[[tests]]").count(),
            "{report}"
        );
    }
}

fn sweeping_mistakes() {
    for mistake in ["the turn never passes", "counts players from 0"] {
        let marks = check("", mistake);
        marks.assert_broken(&["turns"]);
        assert!(marks.with_result("kept").is_superset(&["walk", "caught", "win"].into()));
    }
    let marks = check("", "crashes at addTrap");
    marks.assert_broken(&["traps"]);
    marks.assert_untested(&["caught", "stays", "freed"]);
}

fn four_mistakes() {
    let quirks = [
        "the winner is not moved",
        "andou before ganhou",
        "another game-over text",
        "draws only traps in order",
    ];
    check("", &quirks.join("+")).assert_broken(&["over", "traps", "win", "winner"]);
}

fn other_edition() {
    let suite = run("generate --edition original", None).1;
    let words = "the file follows the original edition, and the program the 2026 edition";
    assert_says(replay("$init 2 5\n$roll 5\nplayer1 andou para 5\n", Some("2026")), 1, &[words]);
    assert_says(replay(&suite, Some("2026")), 1, &["FAIL"]);
}
