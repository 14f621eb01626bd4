//! Confines a student's program: what it may read, write, connect to and signal.

#[cfg(target_os = "linux")]
mod linux;
mod readable;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use crate::classroom::messages::confinement::Gap;
use crate::process::Limits;

/// A confined program writes only in its scratch folder, and reads only there and in the `readable`
/// folders.
#[derive(Clone, Debug)]
pub struct Sandbox {
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux confines"))]
    readable: Arc<[PathBuf]>,
    jail: Option<Jail>,
}

/// The limits of a jail in which we ourselves run. A jail has its own `/tmp` and `/dev/shm`, so a
/// confined program may write there.
#[derive(Clone, Copy, Debug)]
pub struct Jail {
    pub memory_mib: Option<u64>,
    pub deadline: Option<Instant>,
}

impl Jail {
    pub fn is_out_of_time(self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

impl Sandbox {
    /// A sandbox in which the `tools` work, and whatever is `private` cannot be read.
    pub fn new(tools: &[PathBuf], private: &[PathBuf]) -> Self {
        Self { readable: readable::folders(tools, private).into(), jail: None }
    }

    pub fn in_jail(self, jail: Jail) -> Self {
        Self { jail: Some(jail), ..self }
    }

    #[cfg(target_os = "linux")]
    pub fn gaps() -> Vec<Gap> {
        linux::gaps()
    }

    #[cfg(not(target_os = "linux"))]
    pub fn gaps() -> Vec<Gap> {
        vec![Gap::Files, Gap::Network, Gap::Signals]
    }

    /// The `usual` limits of a run, or the jail's if those are tighter.
    pub fn limits(&self, usual: Limits) -> Limits {
        let Some(jail) = self.jail else { return usual };
        let time_left = jail.deadline.map(|it| it.saturating_duration_since(Instant::now()));
        Limits {
            memory_mib: usual.memory_mib.into_iter().chain(jail.memory_mib).min(),
            total_time: time_left.map_or(usual.total_time, |left| left.min(usual.total_time)),
            ..usual
        }
    }

    /// The words that go before a confined program's command.
    pub fn prefix(&self) -> Vec<OsString> {
        #[cfg(target_os = "linux")]
        return linux::limit_on_files();
        #[cfg(not(target_os = "linux"))]
        Vec::new()
    }
}
