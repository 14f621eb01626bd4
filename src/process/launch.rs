//! What a program is started under, on each system.

use std::ffi::OsString;
use std::fmt::Debug;
use std::io;
use std::path::Path;

use super::Limits;

/// Restricts what a program may do.
pub trait Confinement: Debug + Send + Sync {
    /// The words that go before the program's command.
    fn prefix(&self) -> Vec<OsString>;

    /// The `usual` limits of a run, or tighter ones.
    fn limits(&self, usual: Limits) -> Limits;

    /// Confines this thread for good, and all that it starts. They may write in `scratch`.
    #[cfg(target_os = "linux")]
    fn enter(&self, scratch: &Path) -> io::Result<()>;
}

/// A confinement, and the folder in which the program may write.
pub type Confined<'a> = Option<(&'a dyn Confinement, &'a Path)>;

/// Calls `start`, so that the program which it starts is confined, and gets the same addresses each
/// time. One that reads memory which it never set then does the same in every run.
///
/// Both settings bind a thread and its children, so a thread of its own does the starting.
#[cfg(target_os = "linux")]
pub fn launch<T: Send>(
    confined: Confined,
    start: impl FnOnce() -> io::Result<T> + Send,
) -> io::Result<T> {
    use nix::sys::personality::{self, Persona};

    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().spawn_scoped(scope, || {
            // A container may refuse this. Its programs run all the same.
            personality::get()
                .and_then(|it| personality::set(it | Persona::ADDR_NO_RANDOMIZE))
                .ok();
            if let Some((confinement, scratch)) = confined {
                confinement.enter(scratch)?;
            }
            start()
        })?;
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

#[cfg(not(target_os = "linux"))]
pub fn launch<T>(_: Confined, start: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    start()
}
