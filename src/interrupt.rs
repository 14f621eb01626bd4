//! Lets work notice Ctrl-C and end in good order, where the signal would kill the program.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

/// The exit code that shells give to a program stopped by Ctrl-C.
pub const EXIT_CODE: u8 = 130;

static CAUGHT: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Another request than Ctrl-C came, which will end the program when the holds are gone.
static PENDING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

static STATE: Mutex<State> = Mutex::new(State { listens: false, catches_ctrl_c: false, holds: 0 });

struct State {
    listens: bool,
    catches_ctrl_c: bool,
    holds: usize,
}

fn change(change: impl FnOnce(&mut State)) -> io::Result<()> {
    let mut state = STATE.lock().unwrap_or_else(PoisonError::into_inner);
    change(&mut state);
    listen(&state)?;
    state.listens = true;
    if state.holds == 0 && (PENDING.load(SeqCst) || (caught() && !state.catches_ctrl_c)) {
        std::process::exit(EXIT_CODE.into());
    }
    Ok(())
}

/// Has each signal that asks a program to end either do so at once or be noted, as `state` says.
#[cfg(unix)]
fn listen(state: &State) -> io::Result<()> {
    use signal_hook::consts::signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::flag;
    static KILLS: LazyLock<[Arc<AtomicBool>; 4]> = LazyLock::new(Default::default);
    for (signal, kills) in [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().zip(&*KILLS) {
        kills.store(state.holds == 0 && !(signal == SIGINT && state.catches_ctrl_c), SeqCst);
        if !state.listens {
            flag::register_conditional_default(signal, Arc::clone(kills))?;
            flag::register(signal, Arc::clone(&CAUGHT))?;
            if signal != SIGINT {
                flag::register(signal, Arc::clone(&PENDING))?;
            }
        }
    }
    Ok(())
}

/// Here Ctrl-C comes on a thread of its own, which can look at the state itself.
#[cfg(windows)]
fn listen(state: &State) -> io::Result<()> {
    let note = || {
        CAUGHT.store(true, SeqCst);
        change(|_| {}).ok();
    };
    if state.listens { Ok(()) } else { ctrlc::set_handler(note).map_err(io::Error::other) }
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
