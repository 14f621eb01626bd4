//! Crashes, floods and unsteady answers in a replay, tried on shell scripts. Hangs take a while, so
//! they are in `tests/solvers/`, where other tests can run meanwhile.

use super::replay;
use crate::process::tests::scripts::{Counted, LONG, echoing, solver};
use crate::process::{Solver, SolverError};
use crate::transcript;
use crate::transcript::locate::Located;

const COMMANDS: [&str; 8] = ["0", "1", "2", "3", "4", "5", "6", "end"];

fn run_and_locate(solver: &Solver) -> Located {
    transcript::locate::locate(solver, &COMMANDS, 0, solver.run(&COMMANDS, 0).unwrap()).unwrap()
}

/// Like [`echoing`], but nothing is printed before `end`.
fn buffering(arms: &str) -> String {
    format!(
        "while read line; do out=\"$out\\$$line\\n\"; case $line in {arms} esac; done; printf \"$out\""
    )
}

/// The trouble in a run of the commands `0` to `6`, its place, and the output before it.
fn locate(script: &str) -> (Option<SolverError>, Option<usize>, String) {
    let Located { run, culprit } = run_and_locate(&solver(script, LONG));
    (run.error, culprit, run.stdout.replace(['$', '\n'], ""))
}

#[test]
fn a_crash_is_placed_whether_or_not_its_output_was_flushed() {
    for at in 0..7 {
        let arm = format!("{at}) exit 3;;");
        let before = &"0123456"[..at];
        let (trouble, place, output) = locate(&echoing(&arm));
        assert_eq!(
            (trouble.unwrap().is_crash(), place, output),
            (true, Some(at), format!("{before}{at}"))
        );
        let (_, place, output) = locate(&buffering(&arm));
        assert_eq!((place, &*output), (Some(at), before));
    }
    assert_eq!(locate(&echoing("end) exit 3;;")).1, Some(7));
    assert_eq!(locate(&echoing("")), (None, None, "0123456end".into()));
}

#[test]
fn placing_trouble_takes_few_runs_if_the_program_flushes() {
    for (arm, runs) in [("2) exit 3;;", 3), ("end) exit 3;;", 1), ("2) yes $(printf %0999d);;", 1)]
    {
        let counted = Counted::new(arm);
        run_and_locate(&counted.solver);
        assert_eq!(counted.runs(), runs, "{arm}");
    }
}

#[test]
fn a_flood_is_at_the_last_echo_and_a_missing_echo_at_the_first_command() {
    assert!(matches!(
        locate(&echoing("3) yes $(printf %0999d);;")),
        (Some(SolverError::Floods), Some(3), _)
    ));
    let script = format!("read first; {}", echoing(""));
    assert!(matches!(locate(&script), (Some(SolverError::NoEcho { .. }), Some(0), _)));
}

#[test]
fn trouble_fails_its_case_and_each_later_one_once() {
    let text = "#TEST_CASE a\n$1\n#TEST_CASE b\n$2\n$3\n#TEST_CASE c\n$4\n$5\n";
    let report = |arms| replay(text, Some(&solver(&echoing(arms), LONG)), false);
    let crashed = "the program crashed (exit status: 3)";
    assert_eq!(
        report("2) exit 3;;"),
        format!(
            "ok   t: a\nFAIL t: b\n  t:4: $2\n  {crashed}\nFAIL t: c\n  t:7: $4\n  not reached\n1 passed, 2 failed"
        )
    );
    assert!(
        report("end) exit 3;;").ends_with(&format!("t:8: $5\n  {crashed}\n2 passed, 1 failed"))
    );
}

#[test]
fn only_a_crash_or_an_unsteady_failure_gets_the_hint_about_memory() {
    let report = |script: &str, is_unchecked| {
        replay("$1\n", Some(&Solver { is_unchecked, ..solver(script, LONG) }), false)
    };
    let says =
        |script: &str| ["unsteady", "-fsanitize"].map(|words| report(script, true).contains(words));
    assert_eq!(says(&echoing("1) exit 3;;")), [false, true]);
    assert_eq!(says(&echoing("1) echo $$;;")), [true, true]);
    assert_eq!(says(&echoing("1) echo wrong;;")), [false, false]);
    assert_eq!(says(&echoing("end) echo $$;;")), [false, false]);
    assert_eq!(says("true"), [false, false]);
    assert!(!report(&echoing("1) exit 3;;"), false).contains("-fsanitize"));
}

#[test]
fn the_first_line_that_tko_would_fail_is_named() {
    let solver = solver(&echoing("1) echo a;; 2) echo 'fail: no';; [34]) echo 'a ';;"), LONG);
    let report = replay("$1\na\n$2\nfail:\n$3\na\n$4\na\n", Some(&solver), false);
    assert!(report.starts_with("ok   t: line 1\nt:5: only spaces"), "{report}");
    assert!(!replay("$init 2 9\n$roll 4\nplayer1 andou para 4 \n", None, false).contains("tko"));
}

#[test]
fn no_edition_is_blamed_if_the_program_passes() {
    let solver = solver(&echoing("'roll 5') echo player1 ganhou;;"), LONG);
    let text = "#tabuleiro edition 2026\n$init 2 5\n$roll 5\nplayer1 ganhou\n";
    assert_eq!(replay(text, Some(&solver), false), "ok   t: line 2\n1 passed, 0 failed");
}
