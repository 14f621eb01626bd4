//! Keeps the frames of guided play in one place, at the top of the screen.
//!
//! Frames are drawn on the terminal's ordinary screen, so the last one stays when the program ends.

use std::io::{self, Write};

const TO_THE_TOP: &str = "\x1b[H";
const ERASE_LINE: &str = "\x1b[2K";
const ERASE_BELOW: &str = "\x1b[J";

#[derive(Default)]
pub struct Stage {
    has_frame: bool,
}

impl Stage {
    /// Draws `lines` over the last frame, and leaves the cursor under them.
    pub fn draw(&mut self, lines: &[String], screen_height: usize) -> io::Result<()> {
        let mut text = String::new();
        if !self.has_frame {
            // What is on the screen scrolls off its top, where it can still be read.
            text += &"\n".repeat(screen_height.saturating_sub(1));
            self.has_frame = true;
        }
        text += TO_THE_TOP;
        for line in lines {
            text.extend([ERASE_LINE, line, "\n"]);
        }
        write(&(text + ERASE_BELOW))
    }

    /// Writes a line under the frame, which the next frame replaces.
    pub fn write_under(&self, line: &str) -> io::Result<()> {
        write(line)
    }

    /// Takes the frame off the screen, if one is there.
    pub fn clear(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.has_frame) {
            write(&[TO_THE_TOP, ERASE_LINE, "\n", ERASE_BELOW, TO_THE_TOP].concat())?;
        }
        Ok(())
    }
}

/// The cursor must move even where `NO_COLOR` is set, so nothing is stripped from `text`.
fn write(text: &str) -> io::Result<()> {
    let mut stdout = anstream::AutoStream::always_ansi(io::stdout());
    stdout.write_all(text.as_bytes())?;
    stdout.flush()
}
