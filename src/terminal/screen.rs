//! What the terminal is like.

use std::io::{self, IsTerminal};

use terminal_size::{Height, Width};

use crate::render::Screen;

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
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
