//! Checks expected lines as they come, one by one, against the answer to the command above them.

use std::collections::{HashSet, VecDeque};

use super::compare::Strictness::Lenient;
use super::compare::{Difference, counts, printed_lines};
use super::recognise::{command, is_narration, is_refusal, shape};
use crate::shell::Verb;
use crate::text::MAX_LINE;

/// The answer to the last command.
///
/// A caller first tries each line as a command, and offers only a refused line to
/// [`Self::claims`]. So a script of good commands costs nothing. From then on the answer is open,
/// and each line is offered before it is tried, since a line of `help` may look like a command.
#[derive(Default)]
pub struct LastAnswer(Option<Box<Answer>>);

struct Answer {
    /// The ways in which a transcript may hold the answer, such as a refusal in either language.
    /// Each has the lines that are still to come, and is dropped once it disagrees.
    forms: Vec<VecDeque<String>>,
    lines: HashSet<String>,
    shapes: HashSet<String>,
}

impl LastAnswer {
    /// Whether a line since the last command has been asked about.
    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    /// Whether `line` is what a command should have printed, and no command. `forms` gives the
    /// answer in each of its forms, the one that was printed first.
    pub fn claims(&mut self, line: &str, forms: impl FnOnce() -> Vec<String>) -> bool {
        if line.len() > MAX_LINE || !counts(line) || command(line).is_some() {
            return false;
        }
        let line = line.trim();
        let answer = self.0.get_or_insert_with(|| Box::new(Answer::new(&forms())));
        answer.lines.contains(line)
            || is_refusal(line)
            || is_narration(line)
            || answer.has_a_line_like(line)
    }

    /// Compares a line that was claimed. Lines of the answer may be left out, and only its first
    /// difference is reported.
    pub fn compare(&mut self, line: &str) -> Option<Difference> {
        let forms = &mut self.0.as_mut()?.forms;
        let next_printed = forms.first()?.front().cloned();
        forms.retain_mut(|form| {
            std::iter::from_fn(|| form.pop_front()).any(|printed| Lenient.matches(line, &printed))
        });
        if forms.is_empty() {
            return Difference::between(Some(line.trim()), next_printed.as_deref());
        }
        None
    }
}

impl Answer {
    fn new(texts: &[String]) -> Self {
        let mut forms: Vec<VecDeque<String>> = Vec::new();
        for text in texts {
            forms.push(printed_lines(text, false).map(|line| line.trim().into()).collect());
        }
        let lines: HashSet<String> = forms.iter().flatten().cloned().collect();
        let shapes = lines.iter().map(|line| shape(line)).filter(|it| !it.is_empty()).collect();
        Self { forms, lines, shapes }
    }

    /// Whether `line` is no command, and has the shape of one of the answer's lines.
    fn has_a_line_like(&self, line: &str) -> bool {
        Verb::of(line).is_none() && self.shapes.contains(&shape(line))
    }
}
