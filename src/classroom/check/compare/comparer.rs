//! Cuts a program's output into its answers, and lists what differs from the rules.

use std::collections::BTreeMap;

use super::align::partners;
use super::echo::{Echoes, find_echoes, find_end, is_exact_echo};
use super::reader::LineReader;
use super::stop::UsualEnding;
use super::{Difference, Fault, PrintedLine, answer};
use crate::classroom::check::Stop;
use crate::classroom::check::script::Script;
use crate::process::{Run, SolverError};
use crate::text::composed;

/// Of a flood, only so many lines are read for each command.
const MOST_LINES_PER_COMMAND: usize = 100;

#[derive(Debug, Default)]
pub struct Comparison {
    /// The differences in the answers, in order.
    pub differences: Vec<Difference>,
    /// What the program answered to each command in which there is a difference.
    pub answers: BTreeMap<usize, Vec<String>>,
    /// The first thing that is wrong with the echo, or stands before the first or after the last.
    pub echo_difference: Option<Difference>,
    /// How many of the script's commands were echoed, in any form.
    pub echoed: usize,
    pub has_echoed_end: bool,
    pub passed_over: Vec<Looseness>,
    pub stop: Option<Stop>,
    /// What went wrong only after it had answered everything, such as an exit code other than 0.
    pub after_end: Option<SolverError>,
}

impl Comparison {
    /// How many of the game's lines are missing, extra or of another meaning.
    fn wrong_lines(&self) -> usize {
        self.differences.iter().filter(|it| it.lacks_meaning() || it.is_extra_game_line()).count()
    }
}

/// A looseness of form that `check` accepts and `tko` does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Looseness {
    /// Trailing spaces, or blank lines.
    Spaces,
    NoLastBreak,
    /// An accent is a character of its own, after its letter.
    DecomposedAccents,
}

/// Compares the runs of one program.
pub struct Comparer {
    reader: LineReader,
    /// Trailing spaces and blank lines count, as in `tko`.
    exact: bool,
    usual_ending: UsualEnding,
    /// The program echoes each command after its answer, and not before.
    echoes_late: bool,
}

impl Comparer {
    /// The `opening` run, of the plainest script, shows how this program usually ends.
    pub fn new(is_race: bool, exact: bool, opening: &Run) -> Self {
        Self {
            reader: LineReader::new(is_race),
            exact,
            usual_ending: UsualEnding::of(opening),
            echoes_late: false,
        }
    }

    /// Takes the program to echo late from now on, if that explains this `run` better.
    pub fn learn_place_of_echo(&mut self, script: &Script, run: &Run) {
        let text = composed(&run.stdout);
        let lines = without_spaces(&first_lines(&text, script));
        let echoes = find_echoes(&lines, &script.commands());
        if echoes.len() == script.len() {
            let wrong_lines =
                |answers: Vec<_>| self.compare_answers(script, &answers).wrong_lines();
            self.echoes_late |= wrong_lines(cut_before_echoes(&lines, &echoes))
                < wrong_lines(cut_at_echoes(&lines, &echoes));
        }
    }

    pub fn always_ends_in_failure(&self) -> bool {
        self.usual_ending.ends_in_failure
    }

    pub fn read(&self, line: &str) -> PrintedLine {
        self.reader.read(line)
    }

    pub fn compare(&self, script: &Script, run: &Run) -> Comparison {
        let mut comparison = if run.stdout == script.output() {
            Comparison { echoed: script.len(), has_echoed_end: true, ..Comparison::default() }
        } else {
            self.compare_output(script, &run.stdout)
        };
        comparison.add_ending(script, run, self.usual_ending);
        comparison
    }

    /// Whether the program crashed, hung or ended before it had answered all of `script`.
    pub fn has_stopped(&self, script: &Script, run: &Run) -> bool {
        let has_ended_well = run.error.is_none() && run.stdout.ends_with("$end\n");
        !has_ended_well && self.compare(script, run).stop.is_some()
    }

    fn compare_output(&self, script: &Script, output: &str) -> Comparison {
        let text = composed(output);
        let printed = first_lines(&text, script);
        let lines = if self.exact { printed.clone() } else { without_spaces(&printed) };
        let mut comparison = self.compare_lines(script, &lines);

        let lacks_last_break = !text.is_empty() && !text.ends_with('\n');
        if lacks_last_break && self.exact {
            let difference = plain_difference(script.len(), Some("$end\n"), Some("$end"));
            comparison.echo_difference.get_or_insert(difference);
        }
        let signs = [
            (lines != printed, Looseness::Spaces),
            (lacks_last_break && !self.exact, Looseness::NoLastBreak),
            (text != output, Looseness::DecomposedAccents),
        ];
        let seen = signs.into_iter().filter(|&(is_seen, _)| is_seen);
        comparison.passed_over = seen.map(|(_, looseness)| looseness).collect();
        comparison
    }

    fn compare_lines(&self, script: &Script, lines: &[&str]) -> Comparison {
        let commands = script.commands();
        let echoes = find_echoes(lines, &commands);
        let end = find_end(lines, echoes.last().map_or(0, |last| last + 1));
        let before_end = &lines[..end.unwrap_or(lines.len())];

        let has_every_echo = echoes.len() == commands.len();
        let answers = if has_every_echo {
            cut_at_echoes(before_end, &echoes)
        } else {
            self.cut_by_meaning(script, before_end)
        };
        let mut comparison = self.compare_answers(script, &answers);
        let mut echo_difference = echo_difference(lines, &commands, &echoes, end);

        let second_try = if !has_every_echo {
            None
        } else if self.echoes_late {
            Some(self.compare_answers(script, &cut_before_echoes(before_end, &echoes)))
        } else if comparison.differences.iter().any(Difference::lacks_meaning) {
            self.compare_if_echoes_are_misplaced(script, before_end)
        } else {
            None
        };
        if let Some(second_try) = second_try {
            echo_difference = echo_difference.or(comparison.differences.first().cloned());
            comparison = second_try;
        }
        Comparison {
            echo_difference,
            echoed: echoes.len(),
            has_echoed_end: end.is_some(),
            ..comparison
        }
    }

    /// Only the echoes are in the wrong places if, without them, the game's lines are the right
    /// ones in the right order.
    fn compare_if_echoes_are_misplaced(
        &self,
        script: &Script,
        lines: &[&str],
    ) -> Option<Comparison> {
        let answers = self.cut_by_meaning(script, lines);
        let comparison = self.compare_answers(script, &answers);
        let keeps_the_order = answers.concat() == without_echoes(script, lines);
        let has_the_right_lines = comparison.differences.iter().all(|difference| {
            matches!(difference.fault, Fault::Form(_) | Fault::Garbled(_))
                && !difference.is_extra_game_line()
        });
        if keeps_the_order && has_the_right_lines { Some(comparison) } else { None }
    }

    fn compare_answers(&self, script: &Script, answers: &[Vec<&str>]) -> Comparison {
        let mut comparison = Comparison::default();
        for (command, (question, texts)) in script.questions.iter().zip(answers).enumerate() {
            if !question.answer_texts().eq(texts.iter().copied()) {
                let lines: Vec<PrintedLine> = texts.iter().map(|text| self.read(text)).collect();
                let differences =
                    answer::differences(command, &question.answer, &lines, &self.reader);
                comparison.differences.extend(differences);
                comparison.answers.insert(command, lines.into_iter().map(|it| it.text).collect());
            }
        }
        comparison
    }

    /// Without an echo before each answer, only the order of the lines can tell what answers what.
    /// An extra line takes the place of a missing one, or else counts for the command that was
    /// answered last.
    fn cut_by_meaning<'a>(&self, script: &Script, lines: &[&'a str]) -> Vec<Vec<&'a str>> {
        let texts = without_echoes(script, lines);
        let actual: Vec<PrintedLine> = texts.iter().map(|text| self.read(text)).collect();
        let questions = script.questions.iter().enumerate();
        let commands: Vec<usize> = questions
            .flat_map(|(command, question)| vec![command; question.answer.len()])
            .collect();

        let partners = partners(&Vec::from_iter(script.lines()), &actual, &self.reader);
        let mut stands_for = vec![None; texts.len()];
        for (index, &partner) in partners.iter().enumerate() {
            if let Some(place) = partner {
                stands_for[place] = Some(index);
            }
        }

        let mut answers = vec![Vec::new(); script.len()];
        let mut command = commands.first().copied().unwrap_or(0);
        let mut next = 0;
        for (text, index) in texts.into_iter().zip(stands_for) {
            let is_next_missing = partners.get(next) == Some(&None);
            if let Some(index) = index.or(Some(next).filter(|_| is_next_missing)) {
                command = commands[index];
                next = index + 1;
            }
            answers[command].push(text);
        }
        answers
    }
}

fn first_lines<'a>(output: &'a str, script: &Script) -> Vec<&'a str> {
    output.lines().take(MOST_LINES_PER_COMMAND * (script.len() + 1)).collect()
}

/// Drops trailing spaces and blank lines.
fn without_spaces<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    lines.iter().map(|line| line.trim_end()).filter(|line| !line.is_empty()).collect()
}

/// The lines after each echo.
fn cut_at_echoes<'a>(lines: &[&'a str], echoes: &[usize]) -> Vec<Vec<&'a str>> {
    let ends = echoes.iter().skip(1).copied().chain([lines.len()]);
    echoes.iter().zip(ends).map(|(&echo, end)| lines[echo + 1..end].to_vec()).collect()
}

/// The lines before each echo. Any after the last echo go with the last answer.
fn cut_before_echoes<'a>(lines: &[&'a str], echoes: &[usize]) -> Vec<Vec<&'a str>> {
    let mut answers = vec![lines[..echoes[0]].to_vec()];
    answers.extend(cut_at_echoes(lines, echoes));
    let after_the_last = answers.split_off(echoes.len()).concat();
    answers[echoes.len() - 1].extend(after_the_last);
    answers
}

fn without_echoes<'a>(script: &Script, lines: &[&'a str]) -> Vec<&'a str> {
    let echoes = Echoes::of(&script.commands());
    let answers = lines.iter().filter(|line| !echoes.include(line));
    answers.map(|line| without_prompt(line)).filter(|line| !line.is_empty()).collect()
}

/// A program that prints a prompt in place of the echo has it in front of its answer.
fn without_prompt(line: &str) -> &str {
    if line.starts_with(['$', '>']) { line.trim_start_matches(['$', '>', ' ']) } else { line }
}

fn echo_difference(
    lines: &[&str],
    commands: &[&str],
    echoes: &[usize],
    end: Option<usize>,
) -> Option<Difference> {
    if echoes.first().is_some_and(|&first| first > 0) {
        return Some(plain_difference(0, None, Some(lines[0])));
    }
    for (index, &command) in commands.iter().chain(&["end"]).enumerate() {
        let place = if index == commands.len() { end } else { echoes.get(index).copied() };
        let echo = place.map(|place| lines[place]);
        if !echo.is_some_and(|echo| is_exact_echo(echo, command)) {
            return Some(plain_difference(index, Some(&format!("${command}")), echo));
        }
    }
    let farewell = lines.get(end? + 1)?;
    Some(plain_difference(commands.len(), None, Some(farewell)))
}

fn plain_difference(command: usize, expected: Option<&str>, actual: Option<&str>) -> Difference {
    Difference::new(
        command,
        expected.map(PrintedLine::plain).as_ref(),
        actual.map(PrintedLine::echo).as_ref(),
    )
}
