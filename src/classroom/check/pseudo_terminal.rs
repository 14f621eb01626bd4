//! A terminal in the place of a pipe. The libraries of C and Python flush each line to a terminal.

use std::io::{self, PipeReader, PipeWriter};

/// Like [`io::pipe`], and just that where the system gives us no terminal.
pub fn open() -> io::Result<(PipeReader, PipeWriter)> {
    #[cfg(target_os = "linux")]
    if let Ok(ends) = open_raw_terminal() {
        return Ok(ends);
    }
    io::pipe()
}

/// What is written comes out unchanged.
#[cfg(target_os = "linux")]
fn open_raw_terminal() -> io::Result<(PipeReader, PipeWriter)> {
    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};

    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let ours = openpt(flags)?;
    unlockpt(&ours)?;
    let theirs = ioctl_tiocgptpeer(&ours, flags)?;
    let mut settings = tcgetattr(&theirs)?;
    settings.make_raw();
    tcsetattr(&theirs, OptionalActions::Now, &settings)?;
    Ok((ours.into(), theirs.into()))
}
