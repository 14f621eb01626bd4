//! Finds the echo of each command in an output, even if it has another form.

use std::collections::BTreeSet;

use super::decoration::{after_a_counter, without_colours};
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

fn resembles_echo(line: &str, command: &str) -> bool {
    Echoes::of(&[command]).include(line)
}

/// The lines that are meant as the echo of one of some commands. For `roll 4`, these are some:
/// `$ roll 4`, `> roll 4`, `Comando: roll 4` and `$roll`.
pub struct Echoes {
    /// The words of each command.
    commands: BTreeSet<Vec<String>>,
    verbs: BTreeSet<String>,
}

impl Echoes {
    pub fn of(commands: &[&str]) -> Self {
        let commands: BTreeSet<Vec<String>> = commands.iter().map(|it| words(it)).collect();
        let verbs = commands.iter().map(|words| words[0].clone()).collect();
        Self { commands, verbs }
    }

    pub fn include(&self, line: &str) -> bool {
        let words = words(line);
        let Some((first, rest)) = words.split_first() else { return false };
        let has_only_the_verb =
            line.starts_with('$') && rest.is_empty() && self.verbs.contains(first);
        // One word may stand before the command, as in `Comando: roll 4`. Two may not, since
        // `fail: invalid roll` is the answer to a bare `roll`, and not its echo.
        has_only_the_verb || self.commands.contains(&words) || self.commands.contains(rest)
    }
}

/// The line, from `start` on, on which `end` is echoed.
pub fn find_end(lines: &[&str], start: usize) -> Option<usize> {
    Some(start + find_echoes(&lines[start..], &["end"]).first()?)
}

pub fn has_echoed_end(output: &str) -> bool {
    let echoes = Echoes::of(&["end"]);
    output.lines().any(|line| echoes.include(line))
}

fn words(text: &str) -> Vec<String> {
    let start = without_colours(&text[..text.floor_char_boundary(200)]);
    let start = after_a_counter(&start).filter(|rest| rest.starts_with('$')).unwrap_or(&start);
    let words = tokens(start).into_iter().filter(|token| token.starts_with(char::is_alphanumeric));
    words.map(str::to_lowercase).collect()
}

/// Cuts the `output` of several `inputs` that shared a run into what each would have printed alone.
/// The list ends before the first input that the program did not get past.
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
