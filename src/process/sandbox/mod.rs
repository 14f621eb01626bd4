//! Confines a student's program: what it may read, write, connect to and signal.

#[cfg(target_os = "linux")]
mod linux;
mod readable;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;

use crate::messages::{Lang, Message, programs as words};

/// The largest file that a confined program may write.
const FILE_MIB: u64 = 64;

/// A confined program writes only in its scratch folder, and reads only that and these.
#[derive(Clone, Debug)]
pub struct Sandbox {
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux confines"))]
    readable: Arc<[PathBuf]>,
}

/// What this system cannot confine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    Files,
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux tells it apart"))]
    Truncation,
    Network,
    Signals,
}

impl Sandbox {
    /// One in which the `tools` work, and whatever is `private` cannot be read.
    pub fn new(tools: &[PathBuf], private: &[PathBuf]) -> Self {
        Self { readable: readable::folders(tools, private).into() }
    }

    #[cfg(target_os = "linux")]
    pub fn gaps() -> Vec<Gap> {
        linux::gaps()
    }

    #[cfg(not(target_os = "linux"))]
    pub fn gaps() -> Vec<Gap> {
        vec![Gap::Files, Gap::Network, Gap::Signals]
    }

    /// The words that go before a command to limit the size of its files. That limit binds a whole
    /// process, so a shell sets it for itself and then becomes the program.
    pub(super) fn prefix() -> Vec<OsString> {
        if !cfg!(target_os = "linux") {
            return Vec::new();
        }
        let blocks = (FILE_MIB << 20) / 512;
        ["/bin/sh", "-c", &format!("ulimit -f {blocks}; exec \"$@\""), "sh"].map(Into::into).into()
    }
}

impl Message for Gap {
    fn text(&self, lang: Lang) -> String {
        let phrase = match self {
            Self::Files => words::may_use_files(),
            Self::Truncation => words::may_empty_files(),
            Self::Network => words::may_use_network(),
            Self::Signals => words::may_send_signals(),
        };
        phrase.text(lang)
    }
}
