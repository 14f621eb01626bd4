//! Solvers of both games with planted mistakes and slips, which their quirks switch on.
//!
//! They are plain code, so that the unit tests of `check` can ask them without starting a process.
#![allow(dead_code, reason = "each test program uses only some of the lists")]

pub mod race;
pub mod slips;
pub mod trap;

use race::Race;
use trap::Trap;

pub struct Solver<'a> {
    quirks: &'a [&'a str],
    trap: Trap<'a>,
    race: Race<'a>,
    is_race: bool,
    lines_printed: usize,
}

impl<'a> Solver<'a> {
    pub fn new(quirks: &'a [&'a str]) -> Self {
        Self {
            quirks,
            trap: Trap::new(quirks),
            race: Race::new(quirks),
            is_race: quirks.contains(&"one die"),
            lines_printed: 0,
        }
    }

    pub fn has(&self, quirk: &str) -> bool {
        self.quirks.contains(&quirk)
    }

    /// All that it prints for `commands`, of which the last is `end`.
    pub fn output(mut self, commands: &[&str]) -> String {
        let mut lines = Vec::from_iter(self.greeting());
        for &command in commands {
            let mut block = [self.echo(command), self.answer(command)];
            if self.has("echoes after its answer") {
                block.reverse();
            }
            lines.extend(block.concat());
        }
        lines.extend(self.farewell());
        lines.into_iter().map(|line| self.printed(line)).collect()
    }

    /// The next line of its output as it prints it, with the line break.
    pub fn printed(&mut self, mut line: String) -> String {
        self.lines_printed += 1;
        if self.has("numbers every line") {
            line = format!("[linha {}] {line}", self.lines_printed);
        }
        if self.has("prints everything in colour") {
            line = format!("\x1b[33m{line}\x1b[0m");
        }
        line + "\n"
    }

    pub fn greeting(&self) -> Option<String> {
        if self.has("greets") { Some("Bem-vindo".into()) } else { None }
    }

    pub fn farewell(&self) -> Option<String> {
        if self.has("says goodbye") { Some("Até mais".into()) } else { None }
    }

    pub fn echo(&self, command: &str) -> Vec<String> {
        if self.has("does not echo") || (command == "end" && self.has("does not echo end")) {
            return Vec::new();
        }
        let space = if self.has("a space after the dollar") { " " } else { "" };
        let mut lines = vec![format!("${space}{command}")];
        if self.has("traces each command before its echo") {
            lines.insert(0, format!("lendo: {command}"));
        }
        if self.has("traces each command after its echo") {
            lines.push(format!("{:?}", Vec::from_iter(command.split(' '))));
        }
        lines
    }

    pub fn answer(&mut self, command: &str) -> Vec<String> {
        if command == "end" || self.has("only echoes") {
            return Vec::new();
        }
        let words: Vec<&str> = command.split(' ').collect();
        self.is_race |= command.contains(':');
        let answer = if self.is_race { self.race.answer(&words) } else { self.trap.answer(&words) };
        slips::with_slips(self.quirks, words[0], &answer)
    }
}
