//! The plain transcript: each command after a `$`, and its answer under it.

use super::reader::{FileLine, Reader};
use crate::files::FileError;
use crate::shell::is_end;
use crate::transcript::TranscriptError;
use crate::transcript::recognise::{case_name, command, is_answer, is_fence};

/// The commands between these two lines are run, but their answers are not compared.
pub const SET_UP_START: &str = "#tabuleiro set-up";
pub const SET_UP_END: &str = "#tabuleiro test";

/// Reads a whole file, or one block of it. The game goes on from the block before.
pub fn read<'a>(
    reader: &mut Reader,
    lines: impl IntoIterator<Item = FileLine<'a>>,
) -> Result<(), FileError> {
    let mut is_in_answer = false;
    let mut is_in_set_up = false;
    for FileLine { text, number } in lines {
        if let Some(command) = command(text) {
            reader.add_command(command, number, !is_in_set_up);
            reader.add_expected(text);
            is_in_answer = !is_end(command);
            continue;
        }
        if is_fence(text) {
            is_in_answer = false;
        } else if let Some(name) = case_name(text) {
            reader.add_header(name, number)?;
            is_in_set_up = false;
        } else if text.trim().eq_ignore_ascii_case(SET_UP_START) {
            is_in_set_up = true;
        } else if text.trim().eq_ignore_ascii_case(SET_UP_END) {
            is_in_set_up = false;
        } else if !is_in_answer && is_answer(text) && !text.trim_start().starts_with('#') {
            // Its command has most likely lost its `$`, and the case would pass without being run.
            reader.require_no_header()?;
            return Err(reader.error(number, TranscriptError::AnswerWithoutCommand));
        }
        if is_in_answer {
            reader.add_expected(text);
        }
    }
    Ok(())
}
