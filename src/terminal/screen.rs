//! What the terminal is like.

use std::io::{self, IsTerminal};

use terminal_size::{Height, Width};

use crate::render::Screen;

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Undoes what an earlier program may have left: a terminal that fails where it should wait.
pub fn make_blocking() {
    #[cfg(unix)]
    {
        use std::os::fd::AsFd;
        for stream in [io::stdin().as_fd(), io::stdout().as_fd()] {
            if stream.is_terminal() {
                rustix::io::ioctl_fionbio(stream, false).ok();
            }
        }
    }
}

/// Whether this is one of the terminals on which the cursor cannot be moved. rustyline has the
/// same list, and only reads whole lines from them.
pub fn is_dumb() -> bool {
    let term = std::env::var("TERM").unwrap_or_default();
    ["dumb", "cons25", "emacs"].iter().any(|name| name.eq_ignore_ascii_case(&term))
}

pub fn has_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

pub fn measure() -> Screen {
    let size = terminal_size::terminal_size();
    let (Width(width), Height(height)) = size.unwrap_or((Width(80), Height(24)));
    Screen { width: width.into(), height: height.into(), has_colour: has_colour() }
}

/// The screen that the standard output goes to. A pipe or a file has none.
pub fn of_stdout() -> Option<Screen> {
    if io::stdout().is_terminal() { Some(measure()) } else { None }
}

/// How often `fg` has continued this program since the first call.
#[cfg(unix)]
pub fn times_continued() -> usize {
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
    use std::sync::{Arc, LazyLock};

    static COUNT: AtomicUsize = AtomicUsize::new(0);
    static WAS_CONTINUED: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
        let flag = Arc::default();
        signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&flag)).ok();
        flag
    });
    COUNT.fetch_add(WAS_CONTINUED.swap(false, SeqCst).into(), SeqCst);
    COUNT.load(SeqCst)
}

#[cfg(not(unix))]
pub fn times_continued() -> usize {
    0
}
