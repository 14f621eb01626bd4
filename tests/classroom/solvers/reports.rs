//! The grade that `check` gives, and what its report says.

use std::fs;

use libtest_mimic::Trial;
use tempfile::TempDir;

use crate::{assert_says, check, replay, run, run_in, test};

pub fn all() -> Vec<Trial> {
    vec![
        test("the grade is the weight kept, times the scale", grades),
        test("the echo alone earns nothing", the_echo_alone),
        test("a scheme that makes no sense is refused", bad_schemes),
        test("three mistakes take under 120 lines, and the score is last", short_reports),
        test("a report names its program and how to replay it", origin),
        test("a win on the last square is pointed out", win_on_the_last_square),
        test("a report has the whole answer, and says when only its order is wrong", whole_answer),
        test("a report shows the first line that is wrong", first_wrong_line),
        test("a note is made only of what was seen", no_false_notes),
        test("accents in decomposed form pass, with a word about tko", decomposed_accents),
        test("a program with a menu is told so", menu),
        test("a rule that is kept counts the probes that were hidden", untried),
    ]
}

fn grades() {
    assert_eq!(check("", "right").data["grade"], 10.0);
    // It breaks `stays`, which is one of twelve rules.
    for (args, grade) in [
        ("", 9.17),
        ("--scale 100", 91.67),
        ("--weights stays=0", 10.0),
        ("--weights stays=5,echo=0", 6.67),
        ("--weights STAYS=0.5 --scale 2.3", 2.2),
    ] {
        assert_eq!(check(args, "any roll frees").data["grade"], grade, "{args}");
    }
    assert_says(run("check --lang pt", Some("any roll frees")), 1, &["9,17 de 10"]);
}

fn the_echo_alone() {
    for args in ["--game trap", "--track one-die.toml"] {
        let marks = check(args, "only echoes");
        assert_eq!(marks.with_result("kept"), ["echo"].into(), "{}", marks.data);
        assert_eq!(marks.data["grade"], 0.0);
    }
}

fn bad_schemes() {
    for (args, cause) in [
        ("--weights cought=2", "`caught`"),
        ("--weights win=1,win=2", "`win`"),
        ("--weights win=-1", "-1"),
        ("--weights win", "="),
        ("--scale 0", "--scale"),
        ("--scale NaN", "--scale"),
    ] {
        assert_says(run(&format!("check {args}"), Some("right")), 2, &[cause]);
    }
}

fn short_reports() {
    for (args, quirks) in [
        (
            "--game trap",
            "a piece is trapped only once+has room for nine players+init keeps the turn",
        ),
        ("--game race", "39 wins+a card changes nothing+only one player sits out a round"),
    ] {
        let (_, report) = run(&format!("check {args}"), Some(quirks));
        assert_eq!(report.matches("#TEST_CASE").count(), 3, "{report}");
        assert!(report.lines().count() < 120, "{report}");
        assert!(report.lines().last().unwrap().starts_with("# Score: "), "{report}");
    }
}

fn origin() {
    let folder = TempDir::new().unwrap();
    assert_eq!(run_in(&folder, "check -o report.txt", Some("any roll frees")).0, 1);
    let report = fs::read_to_string(folder.path().join("report.txt")).unwrap();
    assert!(report.contains("tabuleiro replay report.txt -- "), "{report}");
    let quote = if cfg!(windows) { '"' } else { '\'' };
    let arguments = format!(" --solver {quote}any roll frees{quote}\n");
    assert_eq!(report.matches(&arguments).count(), 2, "{report}");

    assert_says(replay(&report, None), 0, &["only run against the rules"]);
    assert!(!replay(&report, Some("right")).1.contains("against the rules"));
}

fn win_on_the_last_square() {
    let note = ["original statement", "--edition"];
    assert_says(run("check", Some("wins on the last square")), 0, &note);
    assert!(!run("check", Some("right")).1.contains(note[0]));
    assert!(!run("check --edition 2026", Some("2026")).1.contains(note[0]));
}

fn whole_answer() {
    let answers = "\
# The lines are right, but their order is wrong.
# expected: player1: 1.........  <--
#           player2: 2.........
#           traps__: ..........
# actual  : player2: 2.........  <--
#           player1: 1.........
#           traps__: ..........
";
    assert_says(run("check", Some("rows in reverse")), 1, &[answers]);
}

fn first_wrong_line() {
    let line = "#           Azul na casa 3, verde na casa 0, azul na casa 0, verde na casa 0  <--";
    let report = run("check --game race", Some("init keeps the earlier players"));
    assert_says(report, 1, &["goes wrong at command 3, `init ", line]);

    // A wrong answer to the first `init` is shown once, under `start`.
    let report = run("check --track one-die.toml", Some("only echoes"));
    assert_says(report, 1, &["goes wrong at command 1, `init ", "goes wrong at command 2, `roll "]);
}

fn no_false_notes() {
    for (quirks, note) in [
        ("does not echo end+flushes+crashes at addTrap", "answered everything"),
        ("loops on every roll", "tko"),
        ("plays by itself", "The program "),
    ] {
        let (code, report) = run("check --edition original", Some(quirks));
        assert!(code == 1 && !report.contains(note), "{report}");
    }
}

fn decomposed_accents() {
    let report = run("check --track one-die.toml", Some("own track+one die+decomposed accents"));
    assert_says(report, 0, &["decomposed", "tko"]);
}

fn menu() {
    assert_says(run("check", Some("shows a menu")), 1, &["menu", "1. Novo jogo", "Grade: 0.00"]);
}

fn untried() {
    // A piece that is never freed cannot fall into a second trap.
    let marks = check("", "an odd roll frees");
    assert!(marks.with_result("kept").contains("caught"));
    assert!(marks.rules(|entry| entry["untried"].is_u64()).contains("caught"), "{}", marks.data);
    assert!(check("", "right").rules(|entry| entry.get("untried").is_some()).is_empty());
}
