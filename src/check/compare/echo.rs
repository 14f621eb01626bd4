//! Finds the echo of each command in an output, even if it has another form.

use super::line::tokens;

/// The line on which each of `commands` is echoed, for as many of them as are echoed in order.
pub fn find_echoes(lines: &[&str], commands: &[&str]) -> Vec<usize> {
    // The exact form comes first, since a debug line may well repeat the command too.
    let exact = find_in_order(lines, commands, is_exact_echo);
    if exact.len() == commands.len() {
        return exact;
    }
    let loose = find_in_order(lines, commands, resembles_echo);
    if loose.len() > exact.len() { loose } else { exact }
}

fn find_in_order(lines: &[&str], commands: &[&str], is_echo: fn(&str, &str) -> bool) -> Vec<usize> {
    let mut found = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if commands.get(found.len()).is_some_and(|command| is_echo(line, command)) {
            found.push(index);
        }
    }
    found
}

pub fn is_exact_echo(line: &str, command: &str) -> bool {
    line.strip_prefix('$') == Some(command)
}

/// Whether `line` is meant as the echo of `command`: `$ roll 4`, `> roll 4`, `Comando: roll 4`,
/// `$roll`.
pub fn resembles_echo(line: &str, command: &str) -> bool {
    let line_words = words(line);
    let command_words = words(command);
    let has_only_the_verb = line.starts_with('$') && line_words[..] == command_words[..1];
    // `fail: invalid roll` is the answer to a bare `roll`, not its echo.
    let has_a_short_prefix = line_words.len() <= command_words.len() + 1;
    has_only_the_verb || (has_a_short_prefix && line_words.ends_with(&command_words))
}

/// The line, from `start` on, on which `end` is echoed.
pub fn find_end(lines: &[&str], start: usize) -> Option<usize> {
    Some(start + find_echoes(&lines[start..], &["end"]).first()?)
}

pub fn has_echoed_end(output: &str) -> bool {
    output.lines().any(|line| resembles_echo(line, "end"))
}

fn words(text: &str) -> Vec<String> {
    let start = &text[..text.floor_char_boundary(200)];
    let words = tokens(start).into_iter().filter(|token| token.starts_with(char::is_alphanumeric));
    words.map(str::to_lowercase).collect()
}

/// Cuts the `output` of several `inputs` that shared a run into what each would have printed alone.
/// It stops at the first that the program did not get past.
pub fn cut_into_runs(output: &str, inputs: &[Vec<&str>]) -> Vec<String> {
    let lines: Vec<&str> = output.lines().collect();
    let mut commands = inputs.concat();
    commands.push("end");
    let trimmed: Vec<&str> = lines.iter().map(|line| line.trim_end()).collect();
    let echoes = find_echoes(&trimmed, &commands);

    let mut runs = Vec::new();
    let mut first_command = 0;
    for input in inputs {
        let Some(&end) = echoes.get(first_command + input.len()) else { break };
        runs.push(lines[echoes[first_command]..end].join("\n") + "\n$end\n");
        first_command += input.len();
    }
    runs
}
