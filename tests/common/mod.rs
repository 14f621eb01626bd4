//! Waiting with a deadline, and signals, for every test that starts a process of its own.
#![allow(dead_code, reason = "each test program uses only some of these")]

use std::process::{Child, Output};
use std::time::{Duration, Instant};

/// Far longer than any wait should take, even on a busy machine.
pub const DEADLINE: Duration = Duration::from_secs(120);

/// Asks `attempt` again and again until it gives something.
#[track_caller]
pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(start.elapsed() < DEADLINE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// Waits for `child` to end. What it prints must fit in its pipes.
#[track_caller]
pub fn finish(mut child: Child) -> Output {
    wait_for("a process to end", || child.try_wait().unwrap());
    child.wait_with_output().unwrap()
}

/// Makes sure that the programs started from here do not ignore Ctrl-C or a hang-up.
///
/// A background job ignores those signals, and its children would inherit that. A handler is not
/// inherited, so installing one gives them the default action.
#[cfg(unix)]
pub fn restore_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT};
    for signal in [SIGINT, SIGHUP] {
        let always = std::sync::Arc::new(true.into());
        signal_hook::flag::register_conditional_default(signal, always).unwrap();
    }
}

#[cfg(unix)]
pub fn press_ctrl_c(child: &Child) {
    let process = nix::unistd::Pid::from_raw(child.id() as i32);
    nix::sys::signal::kill(process, nix::sys::signal::Signal::SIGINT).unwrap();
}
