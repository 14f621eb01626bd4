//! What tabuleiro must say about each program.

use std::fs::{self, File};
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use libtest_mimic::Trial;
use tempfile::TempDir;

use crate::{race, trap};

const STATEMENT: &str = include_str!("../transcripts/statement.txt");

pub fn all() -> Vec<Trial> {
    let mut tests = vec![
        test("a right solver passes", a_right_solver_passes),
        test("the shortest game is shown", the_shortest_game_is_shown),
        test("the rule at stake is named", the_rule_at_stake_is_named),
        test("a crash or a hang is shrunk too", a_crash_or_a_hang_is_shrunk_too),
        test("a missing program is named", a_missing_program_is_named),
    ];
    #[cfg(unix)]
    tests.push(test("no child is left behind", no_child_is_left_behind));
    for (mistake, statement_catches) in trap::MISTAKES {
        tests.push(test(&format!("trap: {mistake}"), move || {
            is_caught("trap", mistake);
            assert_eq!(replay(STATEMENT, Some(mistake)).0, statement_catches.into());
        }));
    }
    for mistake in race::MISTAKES {
        tests.push(test(&format!("race: {mistake}"), move || is_caught("race", mistake)));
    }
    for (quirk, verdict) in [
        ("hangs on 6", "the program hangs: it was still running"),
        ("hangs at once", "hangs, and never read its input"),
        ("crashes on 6", "3)\n  stderr: cannot count to \\u{1b}[2Jsix"),
        ("floods", "floods its output"),
        ("never reads", "never read its input"),
        ("does not echo", "does not echo"),
    ] {
        tests.push(test(&format!("verdict: {quirk}"), move || {
            let (code, report) = replay(STATEMENT, Some(quirk));
            assert!(code == 1 && report.contains(verdict), "{report}");
        }));
    }
    tests
}

fn test(name: &str, run: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        run();
        Ok(())
    })
}

/// The exit code and the output of tabuleiro in `folder`, against the solver with `quirk` if any.
fn run_in(folder: &TempDir, args: &[&str], quirk: Option<&str>) -> (i32, String) {
    let mut command = cargo_bin_cmd!();
    command.current_dir(folder).args(args).timeout(Duration::from_secs(120));
    if let Some(quirk) = quirk {
        command.args(quirk.starts_with("hangs").then_some("--timeout=2"));
        command.arg("--").arg(std::env::current_exe().unwrap()).args(["--solver", quirk]);
    }
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn run(args: &[&str], quirk: Option<&str>) -> (i32, String) {
    run_in(&TempDir::new().unwrap(), args, quirk)
}

fn replay(transcript: &str, quirk: Option<&str>) -> (i32, String) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("cases"), transcript).unwrap();
    run_in(&folder, &["replay", "cases"], quirk)
}

fn a_right_solver_passes() {
    assert_eq!(replay(STATEMENT, Some("right")).0, 0);
    for game in ["trap", "race"] {
        for seed in ["0", "1", "2"] {
            let (code, report) = run(&["check", "--game", game, "--seed", seed], Some("right"));
            assert_eq!(code, 0, "{report}");
        }
        let (_, suite) = run(&["generate", "--game", game, "--format", "toml"], None);
        assert_eq!(replay(&suite, Some("right")).0, 0);
    }
}

/// `check` shows the mistake in a short transcript, which the rules pass and the solver fails.
/// The generated suite catches it too.
fn is_caught(game: &str, mistake: &str) {
    let (code, transcript) = run(&["check", "--game", game], Some(mistake));
    assert!(code == 1 && transcript.contains("\n# Rule: "), "{transcript}");
    assert!(transcript.matches("\n$roll").count() <= 12, "{transcript}");
    let leaks = mistake.starts_with("init keeps");
    assert_eq!(transcript.contains("leaked across `init`"), leaks, "{transcript}");
    assert_eq!(transcript.starts_with("#TEST_CASE second init"), leaks, "{transcript}");
    assert_eq!((replay(&transcript, None).0, replay(&transcript, Some(mistake)).0), (0, 1));
    assert_eq!(replay(&run(&["generate", "--game", game], None).1, Some(mistake)).0, 1);
}

fn the_shortest_game_is_shown() {
    let (_, transcript) = run(&["check"], Some("wins on the last square"));
    let commands: Vec<&str> = transcript.lines().filter(|line| line.starts_with('$')).collect();
    assert!(matches!(commands[..], ["$init 2 3", _, _, _, "$roll 3", "$end"]), "{transcript}");
    for note in ["expected: player1 andou para 3", "actual  : player1 ganhou", "is no win"] {
        assert!(transcript.contains(note), "{transcript}");
    }
}

fn the_rule_at_stake_is_named() {
    for (mistake, rule) in [
        ("alternates two players", "Turns go in seat order"),
        ("has room for four players", "`show` prints every player's place"),
        ("a roll of 20 wraps", "A piece moves as far as the roll says, which may be 20"),
        (
            "an even roll frees everybody in the trap",
            "A piece stays trapped until its own even roll",
        ),
        ("plays on after the win", "After the win a move changes nothing"),
    ] {
        let (_, transcript) = run(&["check"], Some(mistake));
        let first = transcript.lines().find_map(|line| line.strip_prefix("# Rule: "));
        assert!(first.unwrap().starts_with(rule), "{transcript}");
    }
}

fn a_crash_or_a_hang_is_shrunk_too() {
    for (quirk, verdict) in [("crashes on 6", "crashed"), ("hangs on 6", "hangs")] {
        let (code, transcript) = run(&["check"], Some(quirk));
        assert!(code == 1 && transcript.contains(verdict), "{transcript}");
        assert_eq!(transcript.matches("\n$roll").count(), 1, "{transcript}");
        assert!(transcript.contains("\n$roll 6\n"), "{transcript}");
    }
}

fn a_missing_program_is_named() {
    let (code, report) = run(&["check", "--", "./no such; program"], None);
    assert!(code == 2 && report.contains("`./no such; program` cannot be started"), "{report}");
}

#[cfg(unix)]
fn no_child_is_left_behind() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("cases"), STATEMENT).unwrap();
    assert_eq!(run_in(&folder, &["replay", "cases"], Some("leaves a child")).0, 0);
    let lock = File::open(folder.path().join("lock")).unwrap();
    let is_gone =
        |_| lock.try_lock().inspect_err(|_| std::thread::sleep(Duration::from_millis(100))).is_ok();
    assert!((0..300).any(is_gone));
}
