//! What a program is started under, on each system.

use std::io;

use super::Program;

/// Calls `start`, so that the `program` which it starts gets the same addresses each time. One that
/// reads memory which it never set then does the same in every run.
///
/// That setting binds a thread and its children, so a thread of its own does the starting.
#[cfg(target_os = "linux")]
pub fn launch<T: Send>(
    program: &dyn Program,
    start: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    use nix::sys::personality::{self, Persona};

    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().spawn_scoped(scope, || {
            // A container may refuse this. Its programs run all the same.
            personality::get()
                .and_then(|it| personality::set(it | Persona::ADDR_NO_RANDOMIZE))
                .ok();
            program.prepare_thread()?;
            start()
        })?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

#[cfg(not(target_os = "linux"))]
pub fn launch<T>(_: &dyn Program, start: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    start()
}
