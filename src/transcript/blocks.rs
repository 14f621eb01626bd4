//! Cuts an output into *blocks*. A block is the echo of one command, and what that command printed.

use crate::shell::command_text;

/// How many echoes in a row may be missing before the rest of an output is lost track of.
const MISSING_ECHOES: usize = 4;

/// A line of the output that starts with `$`.
struct Echo<'a> {
    offset: usize,
    command: &'a str,
}

/// A block for each of `commands`. Together they are all of `output`.
///
/// A line that starts with `$` but echoes no command that is due, such as `$debug`, starts no
/// block. A command whose echo is missing gets an empty one.
pub fn blocks<'a>(output: &'a str, commands: &[&str]) -> Vec<&'a str> {
    let echoes = echoes(output);
    let mut starts = Vec::new();
    for (index, echo) in echoes.iter().enumerate() {
        if let Some(skipped) = commands_skipped(&echoes[index..], &commands[starts.len()..]) {
            starts.extend(std::iter::repeat_n(echo.offset, skipped + 1));
        }
    }
    starts.resize(commands.len() + 1, output.len());
    // A greeting belongs to the first command.
    starts[0] = 0;
    starts.array_windows().map(|&[start, end]| &output[start..end]).collect()
}

fn echoes(output: &str) -> Vec<Echo<'_>> {
    let mut echoes = Vec::new();
    let mut offset = 0;
    for line in output.split_inclusive('\n') {
        if line.trim_start().starts_with('$')
            && let Some(command) = command_text(line)
        {
            echoes.push(Echo { offset, command });
        }
        offset += line.len();
    }
    echoes
}

/// How many of the commands that are `due` come before the one that the first of `echoes` is of.
fn commands_skipped(echoes: &[Echo], due: &[&str]) -> Option<usize> {
    let next_command = *due.first()?;
    // With as many echoes to come as commands, even a garbled echo must be that of the next.
    if echoes[0].command == next_command || echoes.len() == due.len() {
        return Some(0);
    }
    // If the echo that is due comes right after this line, this one only looks like an echo.
    if echoes.get(1).is_some_and(|echo| echo.command == next_command) {
        return None;
    }
    due.iter().take(MISSING_ECHOES).position(|&command| command == echoes[0].command)
}
