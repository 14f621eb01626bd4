//! Ends the editor's wait for a key, for a reason that the editor knows nothing of.
//!
//! rustyline has no call for that. But while it reads a line it listens for SIGINT, and then gives
//! the line up as it does at Ctrl-C. So another thread watches for the reason, and sends that signal.

/// Does `read`, and has it interrupted as soon as there `is_reason`. Also tells whether there was.
#[cfg(unix)]
pub fn unless<T>(is_reason: impl Fn() -> bool + Sync, read: impl FnOnce() -> T) -> (T, bool) {
    use std::sync::mpsc::{RecvTimeoutError, channel};
    use std::time::Duration;

    use rustix::process::{Signal, getpid, kill_process};

    const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

    let (still_reading, reading) = channel::<()>();
    let is_reason = &is_reason;
    std::thread::scope(|scope| {
        let watcher = std::thread::Builder::new().spawn_scoped(scope, move || {
            let mut has_woken = false;
            // The editor misses a signal that comes while it is busy, so there may be several.
            while reading.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                if has_woken || is_reason() {
                    has_woken = kill_process(getpid(), Signal::INT).is_ok();
                }
            }
            has_woken
        });
        let outcome = read();
        drop(still_reading);
        let has_woken = watcher.is_ok_and(|watcher| watcher.join().unwrap_or(false));
        if has_woken {
            // A signal that came just too late for the editor was no Ctrl-C.
            crate::interrupt::clear();
        }
        (outcome, has_woken)
    })
}

/// On Windows, only a key ends the wait.
#[cfg(not(unix))]
pub fn unless<T>(_: impl Fn() -> bool, read: impl FnOnce() -> T) -> (T, bool) {
    (read(), false)
}
