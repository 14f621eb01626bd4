//! Ends the programs that we have started even if we are killed outright, when no code of ours can
//! run. There is one guard, which starts when it is first asked for.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::sync::LazyLock;

#[cfg(unix)]
pub use unix::ChildGuard;
#[cfg(windows)]
pub use windows::ChildGuard;

pub fn guard() -> &'static ChildGuard {
    static GUARD: LazyLock<ChildGuard> = LazyLock::new(ChildGuard::start);
    &GUARD
}
