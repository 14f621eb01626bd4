//! Waits for a key, without waiting for ever.

use std::io;
use std::time::Duration;

/// Waits for at most `time`, and tells whether a key or Ctrl-C ended the wait. That key is dropped,
/// so that an Enter which skips a pause does not roll too.
#[cfg(unix)]
pub fn pressed_within(time: Duration) -> io::Result<bool> {
    use rustix::termios::{LocalModes, OptionalActions::Now, tcgetattr, tcsetattr};
    let usual = tcgetattr(io::stdin())?;
    let mut key_by_key = usual.clone();
    key_by_key.local_modes -= LocalModes::ICANON | LocalModes::ECHO;
    let _hold = crate::interrupt::Hold::new()?;
    tcsetattr(io::stdin(), Now, &key_by_key)?;
    // What was typed ahead ends the wait too, but it is meant for the prompt.
    let typed_ahead = has_input_within(Duration::ZERO);
    let pressed = !typed_ahead && has_input_within(time);
    // Several bytes at once are a paste, or a key that the prompt can make sense of.
    if pressed && rustix::io::ioctl_fionread(io::stdin())? == 1 {
        rustix::io::read(io::stdin(), &mut [0])?;
    }
    tcsetattr(io::stdin(), Now, &usual)?;
    Ok(typed_ahead || pressed || crate::interrupt::caught())
}

#[cfg(windows)]
pub fn pressed_within(time: Duration) -> io::Result<bool> {
    use crossterm::event::{poll, read};
    let start = std::time::Instant::now();
    while poll(time.saturating_sub(start.elapsed()))? {
        if read()?.is_key_press() {
            return Ok(true);
        }
    }
    Ok(crate::interrupt::caught())
}

/// Waits until a whole line has been typed, and tells whether Ctrl-C came first.
#[cfg(unix)]
pub fn is_cancelled_before_a_line() -> bool {
    while !has_input_within(Duration::from_millis(100)) && !crate::interrupt::caught() {}
    crate::interrupt::clear()
}

#[cfg(unix)]
fn has_input_within(time: Duration) -> bool {
    use rustix::event::{PollFd, PollFlags, poll};
    let stdin = io::stdin();
    let time = time.try_into().ok();
    poll(&mut [PollFd::new(&stdin, PollFlags::IN)], time.as_ref()).is_ok_and(|ready| ready > 0)
}
