//! Limits and verdicts, tried on shell scripts.

use std::io;
use std::time::Duration;

use super::replay;
use super::scripts::{Counted, LONG, echoing, program, solver};
use crate::transcript::{Ending, Limits, Solver, Stop, Trouble};

const SHORT: Duration = Duration::from_millis(500);
const ROOMY: Limits =
    Limits { wait: LONG, echoes: 0, total: LONG, output_bytes: 1000, memory_mib: None };

fn ending(script: &str, limits: Limits) -> Ending {
    program(script).run(b"", limits).unwrap().ending
}

/// Like [`echoing`], but nothing is printed before `end`.
fn buffering(arms: &str) -> String {
    format!(
        "while read line; do out=\"$out\\$$line\\n\"; case $line in {arms} esac; done; printf \"$out\""
    )
}

/// The trouble in a run of the commands `0` to `6`, its place, and the output before it.
fn locate(script: &str, timeout: Duration) -> (Option<Trouble>, Option<usize>, String) {
    let (solver, commands) = (solver(script, timeout), ["0", "1", "2", "3", "4", "5", "6", "end"]);
    let (run, place) = solver.locate(&commands, 0, solver.run(&commands, 0).unwrap()).unwrap();
    (run.trouble, place, run.stdout.replace(['$', '\n'], ""))
}

#[test]
fn only_an_echo_that_is_due_starts_the_wait_again() {
    let limits = |echoes| Limits { wait: SHORT, echoes, total: SHORT * 2, ..ROOMY };
    let repeating = |command| format!("while :; do {command}; sleep 0.05; done");
    assert_eq!(ending(&repeating("printf '$'"), limits(999)), Ending::Overtime);
    for (command, echoes) in [("printf '$'", 1), ("echo no echo", 999), ("printf '$' >&2", 999)] {
        assert_eq!(ending(&repeating(command), limits(echoes)), Ending::Silent, "{command}");
    }
}

#[test]
fn a_program_that_was_stopped_is_gone() {
    let output = program("echo $$; sleep 60").run(b"", Limits { wait: SHORT, ..ROOMY }).unwrap();
    let id = str::from_utf8(&output.stdout).unwrap();
    assert!(
        matches!(ending(&format!("kill -0 {id}"), ROOMY), Ending::Exited(status) if !status.success())
    );
}

#[test]
fn output_may_reach_its_limit_but_not_pass_it() {
    assert!(matches!(ending("head -c 1000 /dev/zero", ROOMY), Ending::Exited(_)));
    assert_eq!(ending("head -c 1001 /dev/zero >&2", ROOMY), Ending::Flooded);
    let prints = |bytes: usize| {
        solver(&format!("read line; head -c {bytes} /dev/zero"), LONG).run(&["end"], 50)
    };
    let floods = |bytes| prints(bytes).unwrap().trouble == Some(Trouble::Floods);
    assert_eq!([(8 << 20) + 100, (8 << 20) + 101].map(floods), [false, true]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_memory_of_children_counts_and_that_of_others_does_not() {
    let limits = Limits { memory_mib: Some(20), ..ROOMY };
    let _ours = std::hint::black_box(vec![1_u8; 30 << 20]);
    assert!(matches!(ending("sleep 0.4", limits), Ending::Exited(_)));
    assert_eq!(
        ending("(head -c 30000000 /dev/zero; sleep 60) | tail -c 30000000", limits),
        Ending::OutOfMemory
    );
}

#[test]
fn a_crash_is_placed_whether_or_not_its_output_was_flushed() {
    for at in 0..7 {
        let (arm, before) = (format!("{at}) exit 3;;"), &"0123456"[..at]);
        let (trouble, place, output) = locate(&echoing(&arm), LONG);
        assert_eq!(
            (trouble.unwrap().is_crash(), place, output),
            (true, Some(at), format!("{before}{at}"))
        );
        let (_, place, output) = locate(&buffering(&arm), LONG);
        assert_eq!((place, &*output), (Some(at), before));
    }
    assert_eq!(locate(&echoing("end) exit 3;;"), LONG).1, Some(7));
    assert_eq!(locate(&echoing(""), LONG), (None, None, "0123456end".into()));
}

#[test]
fn placing_trouble_takes_few_runs_if_the_program_flushes() {
    let commands = ["0", "1", "2", "3", "4", "5", "6", "end"];
    for (arm, runs) in [("2) exit 3;;", 3), ("end) exit 3;;", 1), ("2) yes $(printf %0999d);;", 1)]
    {
        let counted = Counted::new(arm);
        counted.solver.locate(&commands, 0, counted.solver.run(&commands, 0).unwrap()).unwrap();
        assert_eq!(counted.runs(), runs, "{arm}");
    }
}

#[test]
fn a_hang_is_placed_too() {
    assert_eq!(
        locate(&buffering("6) sleep 60;;"), SHORT),
        (Some(Trouble::Hangs(SHORT)), Some(6), "012345".into())
    );
    assert_eq!(
        locate("sleep 60", SHORT),
        (Some(Trouble::HangsUnread(SHORT)), Some(0), String::new())
    );
}

#[test]
fn a_program_that_holds_back_its_answers_is_slow_and_does_not_hang() {
    assert_eq!(locate(&buffering("[0-6]) sleep 0.15;;"), SHORT).0, Some(Trouble::Slow));
    assert_eq!(locate(&buffering("[56]) sleep 0.8;;"), SHORT * 3).0, Some(Trouble::Slow));
}

#[test]
fn a_flood_is_at_the_last_echo_and_a_missing_echo_at_the_first_command() {
    assert!(matches!(
        locate(&echoing("3) yes $(printf %0999d);;"), LONG),
        (Some(Trouble::Floods), Some(3), _)
    ));
    let script = format!("read first; {}", echoing(""));
    assert!(matches!(locate(&script, LONG), (Some(Trouble::NoEcho(..)), Some(0), _)));
}

#[test]
fn a_short_wait_is_four_starts_and_half_a_second_but_never_over_the_timeout() {
    let waits = [1, 20].map(|seconds| solver("", LONG).short_wait(Duration::from_secs(seconds)));
    assert_eq!(waits, [Duration::from_millis(4500), LONG]);
}

#[test]
fn a_long_stderr_keeps_its_first_and_last_six_lines() {
    let stderr = |lines| {
        solver(&format!("seq {lines} >&2"), LONG).run(&["end"], 0).unwrap().stderr.join(" ")
    };
    assert_eq!(stderr(12), "1 2 3 4 5 6 7 8 9 10 11 12");
    assert_eq!(stderr(20), "1 2 3 4 5 6 ... 15 16 17 18 19 20");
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

#[test]
fn ctrl_c_is_no_fault_of_the_system() {
    let stop = Stop::from(io::Error::from(io::ErrorKind::Interrupted));
    assert!(matches!(stop, Stop::Interrupted));
}
