//! Keeps the frames of guided play in one place, at the top of the screen.
//!
//! Frames are drawn on the terminal's ordinary screen, so the last one stays when the program ends.
//! Only a frame is ever erased. All else scrolls off the top, where it can still be read.

use std::io::{self, Write};

use super::console::print;
use super::screen;
use crate::render::Screen;

const TO_THE_TOP: &str = "\x1b[H";
const ERASE_LINE: &str = "\x1b[2K";
const ERASE_BELOW: &str = "\x1b[J";

#[derive(Default)]
pub struct Stage {
    shown: Option<Shown>,
}

/// The frame that was drawn last.
struct Shown {
    view: View,
    /// The answer that it holds.
    answer: String,
}

/// What tells that the screen is still as we left it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct View {
    screen: Screen,
    /// While we were stopped, the user's own shell had the screen.
    times_continued: usize,
}

impl View {
    pub fn now() -> Self {
        Self { screen: screen::measure(), times_continued: screen::times_continued() }
    }
}

impl Stage {
    /// Draws `lines`, which hold `answer`, over the last frame. The cursor is left under them.
    pub fn draw(&mut self, lines: &[String], answer: &str) -> io::Result<()> {
        let view = View::now();
        if self.shown.as_ref().is_some_and(|old| !old.answer.is_empty() && old.answer != answer) {
            self.clear()?;
        }
        let mut text = String::new();
        if self.shown.as_ref().is_none_or(|old| old.view != view) {
            text += &"\n".repeat(view.screen.height.saturating_sub(1));
        }
        text += TO_THE_TOP;
        for line in lines {
            text.extend([ERASE_LINE, line, "\n"]);
        }
        self.shown = Some(Shown { view, answer: answer.into() });
        write(&(text + ERASE_BELOW))
    }

    /// Writes a line under the frame, which the next frame replaces.
    pub fn write_under(&self, line: &str) -> io::Result<()> {
        write(line)
    }

    /// Takes the frame off the screen, if it is still there, and leaves only its answer.
    pub fn clear(&mut self) -> io::Result<()> {
        match self.shown.take() {
            Some(Shown { view, answer }) if view == View::now() => {
                write(&[TO_THE_TOP, ERASE_LINE, "\n", ERASE_BELOW, TO_THE_TOP].concat())?;
                print(&answer)
            }
            _ => Ok(()),
        }
    }
}

/// The cursor must move even where `NO_COLOR` is set, so nothing is stripped from `text`.
fn write(text: &str) -> io::Result<()> {
    let mut stdout = anstream::AutoStream::always_ansi(io::stdout());
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}
