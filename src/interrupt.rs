//! Lets long work notice Ctrl-C and end in good order, where the signal would kill the program.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::signal::*;

pub const CTRL_C: &[c_int] = &[SIGINT];

/// Every signal that asks a program to end.
#[cfg(unix)]
pub const ANY_REQUEST: &[c_int] = &[SIGINT, SIGTERM, SIGHUP, SIGQUIT];
#[cfg(not(unix))]
pub const ANY_REQUEST: &[c_int] = &[SIGINT, SIGTERM];

static CAUGHT: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on, `signals` only make [`caught`] true.
pub fn catch(signals: &[c_int]) -> io::Result<()> {
    signals
        .iter()
        .try_for_each(|&signal| signal_hook::flag::register(signal, Arc::clone(&CAUGHT)).map(drop))
}

pub fn caught() -> bool {
    CAUGHT.load(Ordering::Relaxed)
}

/// Forgets a signal that was caught, and tells whether there was one.
pub fn clear() -> bool {
    CAUGHT.swap(false, Ordering::Relaxed)
}
