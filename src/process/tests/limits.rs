//! The limits of a run, tried on shell scripts.

use std::io;

use super::scripts::{LONG, SHORT, program, solver};
use crate::process::capture::capture;
use crate::process::{Ending, Limits, RunError, SolverError};

const ROOMY: Limits = Limits {
    silence: LONG,
    echoes: 0,
    total_time: LONG,
    output_bytes: 1000,
    memory_mib: None,
    is_done_at: None,
};

fn ending(script: &str, limits: Limits) -> Ending {
    capture(&program(script), b"", limits, io::pipe).unwrap().ending
}

#[test]
fn only_an_echo_that_is_due_starts_the_wait_again() {
    let limits = |echoes| Limits { silence: SHORT, echoes, total_time: SHORT * 2, ..ROOMY };
    // Each of them only waits, so they run side by side.
    std::thread::scope(|scope| {
        for (command, echoes, expected) in [
            ("printf '$'", 999, Ending::Overtime),
            ("printf '$'", 1, Ending::Silent),
            ("echo no echo", 999, Ending::Silent),
            ("printf '$' >&2", 999, Ending::Silent),
        ] {
            let script = format!("while :; do {command}; sleep 0.05; done");
            scope.spawn(move || assert_eq!(ending(&script, limits(echoes)), expected, "{script}"));
        }
    });
}

#[test]
fn a_program_that_was_stopped_is_gone() {
    let limits = Limits { silence: SHORT, ..ROOMY };
    let output = capture(&program("echo $$; sleep 60"), b"", limits, io::pipe).unwrap();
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
    let floods = |bytes| prints(bytes).unwrap().error == Some(SolverError::Floods);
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
        Ending::OutOfMemory { limit_mib: 20 }
    );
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
fn ctrl_c_is_no_fault_of_the_system() {
    let stop = RunError::from(io::Error::from(io::ErrorKind::Interrupted));
    assert!(matches!(stop, RunError::Interrupted));
}
