//! Lets work notice Ctrl-C and end in good order, where the signal would kill the program.

use std::ffi::c_int;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use signal_hook::consts::signal::*;
use signal_hook::flag;

/// The exit code that shells give to a program stopped by Ctrl-C.
pub const EXIT_CODE: u8 = 130;

/// Every signal that asks a program to end.
#[cfg(unix)]
const SIGNALS: &[c_int] = &[SIGINT, SIGTERM, SIGHUP, SIGQUIT];
#[cfg(not(unix))]
const SIGNALS: &[c_int] = &[SIGINT, SIGTERM];

static CAUGHT: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// A signal came that will end the program when the holds are gone.
static PENDING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// For each signal, whether it ends the program at once.
static KILLS: LazyLock<Vec<Arc<AtomicBool>>> =
    LazyLock::new(|| SIGNALS.iter().map(|_| Arc::new(true.into())).collect());

static STATE: Mutex<State> = Mutex::new(State { listens: false, catches_ctrl_c: false, holds: 0 });

struct State {
    listens: bool,
    catches_ctrl_c: bool,
    holds: usize,
}

fn change(change: impl FnOnce(&mut State)) -> io::Result<()> {
    let mut state = STATE.lock().unwrap_or_else(PoisonError::into_inner);
    if !std::mem::replace(&mut state.listens, true) {
        for (&signal, kills) in SIGNALS.iter().zip(&*KILLS) {
            flag::register_conditional_default(signal, Arc::clone(kills))?;
            flag::register(signal, Arc::clone(&CAUGHT))?;
            if signal != SIGINT {
                flag::register(signal, Arc::clone(&PENDING))?;
            }
        }
    }
    change(&mut state);
    for (&signal, kills) in SIGNALS.iter().zip(&*KILLS) {
        kills.store(state.holds == 0 && !(signal == SIGINT && state.catches_ctrl_c), SeqCst);
    }
    if state.holds == 0 && (PENDING.load(SeqCst) || (caught() && !state.catches_ctrl_c)) {
        std::process::exit(EXIT_CODE.into());
    }
    Ok(())
}

/// From now on, Ctrl-C only makes [`caught`] true.
pub fn catch_ctrl_c() -> io::Result<()> {
    change(|state| state.catches_ctrl_c = true)
}

/// While one lives, a request to end only makes [`caught`] true. It is obeyed when the last is
/// dropped, so that no draft of a file, scratch folder or running program is left behind.
pub struct Hold(());

impl Hold {
    pub fn new() -> io::Result<Self> {
        change(|state| state.holds += 1).map(Self)
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        change(|state| state.holds -= 1).ok();
    }
}

pub fn caught() -> bool {
    CAUGHT.load(SeqCst)
}

/// Forgets a Ctrl-C that was caught, and tells whether there was one.
pub fn clear() -> bool {
    CAUGHT.swap(false, SeqCst)
}
