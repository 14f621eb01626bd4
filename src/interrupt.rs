//! Lets work notice Ctrl-C and end in good order, where the signal would kill the program.
//!
//! By default a signal kills the program at once, as it does any other. Two things change that:
//! [`catch_ctrl_c`], for a prompt that outlives Ctrl-C, and a [`Hold`], for work that must clean
//! up.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

/// The exit code that shells give to a program stopped by Ctrl-C.
pub const EXIT_CODE: u8 = 130;

/// Set by any request to end.
static CAUGHT: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The signal of a request other than Ctrl-C, which ends even a program that catches Ctrl-C.
static MUST_END: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

static POLICY: Mutex<Policy> =
    Mutex::new(Policy { has_handlers: false, catches_ctrl_c: false, holds: 0 });

/// What the program does with a request to end.
struct Policy {
    has_handlers: bool,
    catches_ctrl_c: bool,
    holds: usize,
}

/// From now on, Ctrl-C only makes [`caught`] true.
pub fn catch_ctrl_c() -> io::Result<()> {
    update_policy(|policy| policy.catches_ctrl_c = true)
}

/// Whether the program was asked to end, and its work should stop.
pub fn caught() -> bool {
    CAUGHT.load(SeqCst)
}

/// Whether the program will end as soon as no [`Hold`] is left.
pub fn must_end() -> bool {
    MUST_END.load(SeqCst) != 0
}

/// Forgets a Ctrl-C that was caught, and tells whether there was one.
pub fn clear() -> bool {
    CAUGHT.swap(false, SeqCst)
}

/// While one lives, a request to end only makes [`caught`] true. It is obeyed when the last is
/// dropped, so that no draft of a file, scratch folder or running program is left behind.
pub struct Hold(());

impl Hold {
    pub fn new() -> io::Result<Self> {
        update_policy(|policy| policy.holds += 1)?;
        Ok(Self(()))
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        update_policy(|policy| policy.holds -= 1).ok();
    }
}

/// Changes the policy, and exits if nothing holds back an earlier request any longer.
fn update_policy(change: impl FnOnce(&mut Policy)) -> io::Result<()> {
    let mut policy = POLICY.lock().unwrap_or_else(PoisonError::into_inner);
    change(&mut policy);
    apply(&policy)?;
    policy.has_handlers = true;
    let should_end = must_end() || (caught() && !policy.catches_ctrl_c);
    if should_end && policy.holds == 0 {
        // A prompt ends by the signal itself, as it would have without the hold.
        #[cfg(unix)]
        if policy.catches_ctrl_c {
            signal_hook::low_level::emulate_default_handler(MUST_END.load(SeqCst) as i32)?;
        }
        std::process::exit(EXIT_CODE.into());
    }
    Ok(())
}

/// A signal handler may not take a lock, so each signal has a flag that says whether it kills.
#[cfg(unix)]
fn apply(policy: &Policy) -> io::Result<()> {
    use signal_hook::consts::signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::flag;

    static KILLS: LazyLock<[Arc<AtomicBool>; 4]> = LazyLock::new(Default::default);
    for (signal, kills) in [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().zip(&*KILLS) {
        let is_ctrl_c = signal == SIGINT;
        let is_caught = policy.holds > 0 || (is_ctrl_c && policy.catches_ctrl_c);
        kills.store(!is_caught, SeqCst);
        let is_under_nohup = signal == SIGHUP && is_ignored(SIGHUP);
        if !policy.has_handlers && !is_under_nohup {
            flag::register_conditional_default(signal, Arc::clone(kills))?;
            flag::register(signal, Arc::clone(&CAUGHT))?;
            if !is_ctrl_c {
                flag::register_usize(signal, Arc::clone(&MUST_END), signal as usize)?;
            }
        }
    }
    Ok(())
}

/// Whether we were started with `signal` ignored, as `nohup` starts us. Only Linux tells it.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// On Windows the handler runs on a thread of its own, so it can consult the policy itself.
#[cfg(windows)]
fn apply(policy: &Policy) -> io::Result<()> {
    fn on_ctrl_c() {
        CAUGHT.store(true, SeqCst);
        update_policy(|_| {}).ok();
    }

    if !policy.has_handlers {
        ctrlc::set_handler(on_ctrl_c).map_err(io::Error::other)?;
    }
    Ok(())
}
