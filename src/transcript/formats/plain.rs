//! The plain transcript: each command after a `$`, and its answer under it.
//!
//! A file is read through [`PlainLines`], and so are the lines of a pipe and of the prompt.

use super::reader::{FileLine, Reader};
use crate::files::FileError;
use crate::shell::is_end;
use crate::transcript::TranscriptError;
use crate::transcript::recognise::{case_name, command, is_answer, is_fence};

/// The commands between these two lines are run, but their answers are not compared.
pub const SET_UP_START: &str = "#tabuleiro set-up";
pub const SET_UP_END: &str = "#tabuleiro test";

/// Tells what each line is, going by the lines above it.
#[derive(Clone, Default)]
pub struct PlainLines {
    /// The header of a case that has no command yet.
    header: Option<Header>,
    is_in_answer: bool,
    is_in_set_up: bool,
}

/// A `#TEST_CASE` line.
#[derive(Clone)]
pub struct Header {
    pub name: String,
    pub line: usize,
}

pub enum PlainLine<'a> {
    Command {
        text: &'a str,
        /// That of the case which the command starts.
        header: Option<Header>,
        is_compared: bool,
    },
    /// A line under a command. It may be blank, or a comment.
    Expected,
    /// A line under no command, such as a title.
    Other,
}

/// What is wrong with the line of this number.
pub struct Fault {
    pub line: usize,
    pub error: TranscriptError,
}

impl PlainLines {
    pub fn read<'a>(&mut self, line: FileLine<'a>) -> Result<PlainLine<'a>, Fault> {
        let FileLine { text, number } = line;
        if let Some(text) = command(text) {
            self.is_in_answer = !is_end(text);
            let header = self.header.take();
            return Ok(PlainLine::Command { text, header, is_compared: !self.is_in_set_up });
        }
        if is_fence(text) {
            self.is_in_answer = false;
        } else if let Some(name) = case_name(text) {
            self.is_in_set_up = false;
            let header = Header { name: name.into(), line: number };
            require_none(self.header.replace(header))?;
        } else if text.trim().eq_ignore_ascii_case(SET_UP_START) {
            self.is_in_set_up = true;
        } else if text.trim().eq_ignore_ascii_case(SET_UP_END) {
            self.is_in_set_up = false;
        } else if !self.is_in_answer && !text.trim_start().starts_with('#') && is_answer(text) {
            return Err(self.stray_answer(number));
        }
        Ok(if self.is_in_answer { PlainLine::Expected } else { PlainLine::Other })
    }

    /// Takes note that no line is to come.
    pub fn finish(&mut self) -> Result<(), Fault> {
        require_none(self.header.take())
    }

    /// The fault of an answer that stands under no command. Its command has most likely lost its
    /// `$`, and the case would pass without being run.
    fn stray_answer(&mut self, line: usize) -> Fault {
        self.finish().err().unwrap_or(Fault { line, error: TranscriptError::AnswerWithoutCommand })
    }
}

/// Refuses a header that is still waiting for its first command.
fn require_none(header: Option<Header>) -> Result<(), Fault> {
    match header {
        Some(Header { line, .. }) => {
            Err(Fault { line, error: TranscriptError::CaseWithoutCommand })
        }
        None => Ok(()),
    }
}

/// Reads a whole file, or one block of it. The game goes on from the block before. A line that
/// `needs_a_command` is refused if it stands under none.
pub fn read<'a>(
    reader: &mut Reader,
    lines: impl IntoIterator<Item = FileLine<'a>>,
    needs_a_command: impl Fn(&str) -> bool,
) -> Result<(), FileError> {
    reader.plain_lines.is_in_answer = false;
    reader.plain_lines.is_in_set_up = false;
    for line in lines {
        match reader.plain_lines.read(line).map_err(|fault| reader.refuse(fault))? {
            PlainLine::Command { text, header, is_compared } => {
                reader.add_command(text, header, line.number, is_compared);
                reader.add_expected(line.text);
            }
            PlainLine::Expected => reader.add_expected(line.text),
            PlainLine::Other if needs_a_command(line.text) => {
                let fault = reader.plain_lines.stray_answer(line.number);
                return Err(reader.refuse(fault));
            }
            PlainLine::Other => {}
        }
    }
    Ok(())
}
