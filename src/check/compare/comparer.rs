//! Lines a program's output up with the rules' answers, and lists what differs.

use similar::DiffTag;

use super::echo::{find_echoes, is_exact_echo, resembles_echo};
use super::line::Line;
use super::reader::Reader;
use super::{Difference, Stop};
use crate::check::script::Script;
use crate::process::{Run, SolverError};
use crate::text::{composed, differences};

/// Of a flood, only so many lines are read for each command.
const MOST_LINES_PER_COMMAND: usize = 100;

#[derive(Debug, Default)]
pub struct Comparison {
    /// Those in the answers, in order.
    pub differences: Vec<Difference>,
    /// The first thing that is wrong with the echo, or stands before the first or after the last.
    pub echo_difference: Option<Difference>,
    /// How many of the script's commands were echoed, in any form.
    pub echoed: usize,
    pub has_echoed_end: bool,
    /// It printed trailing spaces or blank lines, and they were passed over.
    pub is_inexact: bool,
    pub stop: Option<Stop>,
    /// What went wrong only after it had answered everything, such as an exit code other than 0.
    pub after_end: Option<SolverError>,
}

pub struct Comparer {
    reader: Reader,
    /// Trailing spaces and blank lines count, as in `tko`.
    exact: bool,
    /// The program is known to echo `end`, so a run without that echo was cut short.
    pub echoes_end: bool,
}

impl Comparer {
    pub fn new(is_race: bool, exact: bool) -> Self {
        Self { reader: Reader::new(is_race), exact, echoes_end: false }
    }

    pub fn read(&self, line: &str) -> Line {
        self.reader.read(line)
    }

    pub fn compare(&self, script: &Script, run: &Run) -> Comparison {
        let mut comparison = self.compare_lines(script, &run.stdout);
        comparison.add_ending(script, run, self.echoes_end);
        comparison
    }

    pub fn compare_lines(&self, script: &Script, output: &str) -> Comparison {
        if output == script.output() {
            return Comparison {
                echoed: script.len(),
                has_echoed_end: true,
                ..Comparison::default()
            };
        }
        let output = composed(output);
        let printed: Vec<&str> =
            output.lines().take(MOST_LINES_PER_COMMAND * (script.len() + 1)).collect();
        let mut lines = printed.clone();
        if !self.exact {
            lines = printed
                .iter()
                .map(|line| line.trim_end())
                .filter(|line| !line.is_empty())
                .collect();
        }

        let commands = script.commands();
        let echoes = find_echoes(&lines, &commands);
        let after_echoes = echoes.last().map_or(0, |last| last + 1);
        let end = (after_echoes..lines.len()).find(|&index| resembles_echo(lines[index], "end"));
        let answers = &lines[..end.unwrap_or(lines.len())];

        let mut differences = None;
        let mut echo_difference = self.echo_difference(&lines, &commands, &echoes, end);
        if echoes.len() == commands.len() {
            differences = Some(self.by_command(script, answers, &echoes));
        }
        // Without an echo before each answer, only the order of the lines can tell what answers
        // what.
        if differences.as_deref().is_none_or(lacks_a_line) {
            let in_order = self.in_order(script, answers);
            if differences.is_none() || !lacks_a_line(&in_order) {
                echo_difference = echo_difference.or_else(|| differences?.into_iter().next());
                differences = Some(in_order);
            }
        }
        let lacks_last_break = !output.is_empty() && !output.ends_with('\n');
        if self.exact && lacks_last_break && echo_difference.is_none() {
            echo_difference = Some(self.difference(commands.len(), Some("$end\n"), Some("$end")));
        }
        Comparison {
            differences: differences.unwrap_or_default(),
            echo_difference,
            echoed: echoes.len(),
            has_echoed_end: end.is_some(),
            is_inexact: !self.exact && (lines != printed || lacks_last_break),
            ..Comparison::default()
        }
    }

    fn echo_difference(
        &self,
        lines: &[&str],
        commands: &[&str],
        echoes: &[usize],
        end: Option<usize>,
    ) -> Option<Difference> {
        if echoes.first().is_some_and(|&first| first > 0) {
            return Some(self.difference(0, None, Some(lines[0])));
        }
        for (index, &command) in commands.iter().chain(&["end"]).enumerate() {
            let place = if index == commands.len() { end } else { echoes.get(index).copied() };
            let echo = place.map(|place| lines[place]);
            if !echo.is_some_and(|echo| is_exact_echo(echo, command)) {
                return Some(self.difference(index, Some(&format!("${command}")), echo));
            }
        }
        let farewell = lines.get(end? + 1)?;
        Some(self.difference(commands.len(), None, Some(farewell)))
    }

    /// Compares the lines after each echo with the answer to that command.
    fn by_command(&self, script: &Script, lines: &[&str], echoes: &[usize]) -> Vec<Difference> {
        let mut differences = Vec::new();
        for (index, question) in script.questions.iter().enumerate() {
            let end = echoes.get(index + 1).copied().unwrap_or(lines.len());
            let actual = &lines[echoes[index] + 1..end];
            if !question.answer_texts().eq(actual.iter().copied()) {
                let expected = question.answer.iter().map(|line| (index, line));
                differences.extend(self.align(expected.collect(), actual, index));
            }
        }
        differences
    }

    /// Compares all answers with all lines that are no echo.
    fn in_order(&self, script: &Script, lines: &[&str]) -> Vec<Difference> {
        let mut expected = Vec::new();
        for (index, question) in script.questions.iter().enumerate() {
            expected.extend(question.answer.iter().map(|line| (index, line)));
        }
        let mut commands = script.commands();
        commands.sort_unstable();
        commands.dedup();
        let answers: Vec<&str> = lines
            .iter()
            .filter(|line| !commands.iter().any(|command| resembles_echo(line, command)))
            // A program that prints a prompt in place of the echo has it in front of its answer.
            .map(|line| {
                if line.starts_with(['$', '>']) {
                    line.trim_start_matches(['$', '>', ' '])
                } else {
                    line
                }
            })
            .filter(|line| !line.is_empty())
            .collect();
        let first_to_answer = expected.first().map_or(0, |&(command, _)| command);
        self.align(expected, &answers, first_to_answer)
    }

    /// Pairs the `expected` lines, each with its command, with the `actual` ones that mean the
    /// same. An extra line counts for the command that was answered last, which at first is
    /// `command`.
    fn align(
        &self,
        expected: Vec<(usize, &Line)>,
        actual: &[&str],
        mut command: usize,
    ) -> Vec<Difference> {
        let actual: Vec<Line> = actual.iter().map(|line| self.read(line)).collect();
        let old: Vec<String> = expected.iter().map(|(_, line)| meaning(line)).collect();
        let new: Vec<String> = actual.iter().map(meaning).collect();
        let old: Vec<&str> = old.iter().map(String::as_str).collect();
        let new: Vec<&str> = new.iter().map(String::as_str).collect();

        let mut found = Vec::new();
        for edit in differences(&old, &new) {
            let mut candidates = actual[edit.new_range()].to_vec();
            for &(own_command, line) in &expected[edit.old_range()] {
                command = own_command;
                let partner = match edit.tag() {
                    DiffTag::Equal => Some(0),
                    _ => self.partner(line, &candidates),
                };
                let partner = partner.map(|place| candidates.remove(place));
                if partner.as_ref().is_none_or(|partner| partner.text != line.text) {
                    found.push(Difference {
                        command,
                        expected: Some(line.clone()),
                        actual: partner,
                    });
                }
            }
            for line in candidates {
                found.push(Difference { command, expected: None, actual: Some(line) });
            }
        }
        found
    }

    /// The line that stands in the place of `expected`: one of its topic, or else a rewording of it.
    fn partner(&self, expected: &Line, candidates: &[Line]) -> Option<usize> {
        let of_its_topic = candidates.iter().position(|line| line.topic() == expected.topic());
        of_its_topic
            .or_else(|| candidates.iter().position(|line| self.reader.is_rewording(line, expected)))
    }

    fn difference(
        &self,
        command: usize,
        expected: Option<&str>,
        actual: Option<&str>,
    ) -> Difference {
        let expected = expected.map(Line::plain);
        Difference { command, expected, actual: actual.map(|line| self.read(line)) }
    }
}

/// A text that two lines share only if they mean the same.
fn meaning(line: &Line) -> String {
    format!("{:?} {:?}", line.topic(), line.values)
}

fn lacks_a_line(differences: &[Difference]) -> bool {
    differences.iter().any(Difference::lacks_meaning)
}
