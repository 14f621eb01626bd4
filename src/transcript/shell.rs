//! The plain transcript: each command after a `$`, and its answer under it.

use super::reader::{Line, Reader};
use super::recognise::{case_name, command, is_answer, is_fence};
use super::{Case, Exchange, Fault, Layout, Name};
use crate::shell::is_end;
use crate::text::file;

/// Reads a whole file, or one block of it. The game goes on from the block before.
pub fn read<'a>(
    reader: &mut Reader,
    lines: impl IntoIterator<Item = Line<'a>>,
) -> Result<(), file::Error> {
    // Whether the last command's answer may still go on.
    let mut is_open = false;
    for Line { text, number } in lines {
        let command = command(text);
        if let Some(command) = command {
            start(reader, command, number);
            is_open = true;
        } else if is_fence(text) {
            is_open = false;
        } else if let Some(name) = case_name(text) {
            if let Some((_, line)) = reader.header.replace((name.into(), number)) {
                return Err(reader.fault(line, Fault::CaseWithoutCommand));
            }
        } else if !is_open && is_answer(text) && !text.trim_start().starts_with('#') {
            return Err(match reader.header {
                Some((_, line)) => reader.fault(line, Fault::CaseWithoutCommand),
                None => reader.fault(number, Fault::AnswerWithoutCommand),
            });
        }
        if let Some(step) = reader.shell.steps.last_mut().filter(|_| is_open) {
            step.expected.extend([text, "\n"]);
            is_open = !command.is_some_and(is_end);
        }
    }
    Ok(())
}

fn start(reader: &mut Reader, command: &str, line: usize) {
    let is_same = |case: &Case| case.directives == reader.directives_at(line);
    let goes_on = reader.shell.cases.last().is_some_and(is_same);
    if let Some((name, from)) = reader.header.take().or((!goes_on).then(|| (String::new(), line))) {
        let case = reader.case(&name, Name::Line(from), line, Layout::Shell);
        reader.shell.cases.push(Case { has_header: from < line, ..case });
    }
    let fresh = reader.shell.steps.last().is_none_or(|last| is_end(&last.command));
    let case = reader.shell.cases.len() - 1;
    reader.shell.steps.push(Exchange {
        case,
        fresh,
        command: command.into(),
        expected: String::new(),
        line,
    });
}
