//! Tells a transcript from a script. Input is a transcript if it holds an answer under a `$` command.

use std::path::Path;
use std::sync::LazyLock;

use super::directives::{Directives, WaitingDirectives};
use super::recognise::{
    GAP, case_name, command, counts, is_analysis, is_narration_with, is_refusal, shape,
};
use super::referee::Referee;
use crate::messages::{Lang, Message, Named, commands as words};
use crate::shell::Verb;
use crate::text::{MAX_LINE, composed};

/// What the lines so far mean for telling an answer.
#[derive(Clone, Copy, Default)]
pub struct LinesAbove {
    pub has_a_command: bool,
    pub has_a_header: bool,
}

impl LinesAbove {
    /// Whether `line`, which counts and has no `$`, is an answer. Otherwise it is a command, or a
    /// mistyped one. The `referee` has carried out the commands above it.
    pub fn make_an_answer_of(self, line: &str, referee: &Referee) -> bool {
        if !self.has_a_command || line.len() > MAX_LINE {
            return false;
        }
        let line = composed(line.trim());
        let forms = referee.forms_of_the_answer();
        let mut printed = forms.iter().flat_map(|form| form.lines().skip(1));
        let record = referee.session().record();
        let names = record.iter().flat_map(|it| it.table().names.values()).map(String::as_str);
        if Verb::of(&line).is_some() {
            // A line of `help` may start like a command, and so may a player's name.
            let starts_with_a_name = names.clone().any(|name| line.starts_with(name));
            return printed.any(|printed| printed.trim() == line)
                || (starts_with_a_name && is_narration_with(&line, names));
        }
        let own_shape = shape(&line);
        self.has_a_header
            || line == GAP
            || is_refusal(&line)
            || tells_of_a_file(&line)
            || is_narration_with(&line, names)
            || printed.any(|printed| {
                printed.trim() == line || (!own_shape.is_empty() && shape(printed) == own_shape)
            })
    }
}

/// Whether `line` is what `save`, `export` or `load` prints. A referee only gets their refusals.
fn tells_of_a_file(line: &str) -> bool {
    static STARTS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let messages: [&dyn Message; 3] =
            [&words::saved(""), &words::exported(""), &words::loaded()];
        Lang::VALUES.iter().flat_map(|&lang| messages.map(|message| message.text(lang))).collect()
    });
    STARTS.iter().any(|start| line.starts_with(start))
}

/// Reads ahead in search of an answer. Its commands reach nothing and print nothing.
pub struct Scout {
    referee: Referee,
    above: LinesAbove,
    waiting: WaitingDirectives,
    directives: Directives,
    lines: usize,
    /// The latest command, if that is slow. It is run only if its answer is asked for.
    put_off: Option<String>,
}

impl Scout {
    pub fn new(referee: Referee) -> Self {
        Self::below(LinesAbove::default(), Directives::default(), referee)
    }

    /// A scout who starts in the middle of the input.
    pub fn below(above: LinesAbove, directives: Directives, referee: Referee) -> Self {
        let waiting = WaitingDirectives::default();
        Self { referee, above, waiting, directives, lines: 0, put_off: None }
    }

    pub fn lines_above(&self) -> LinesAbove {
        self.above
    }

    pub fn lines_read(&self) -> usize {
        self.lines
    }

    /// Reads the next line, and tells whether it is an answer.
    pub fn finds_an_answer(&mut self, line: &str) -> bool {
        self.lines += 1;
        if let Some(text) = command(line) {
            self.above.has_a_command = true;
            // A faulty directive is reported by whoever runs the lines in earnest.
            self.waiting.settle(Path::new(""), &mut self.directives).ok();
            self.put_off = Some(text.to_owned()).filter(|text| is_analysis(text));
            if self.put_off.is_none() {
                self.referee.command(text, &self.directives);
            }
            return false;
        }
        if !counts(line) {
            self.above.has_a_header |= case_name(line).is_some();
            self.waiting.note(line, self.lines);
            return false;
        }
        if let Some(text) = self.put_off.take() {
            // The report on one game has the same words as that on any number.
            let is_simulation = Verb::of(&text) == Some(Verb::Simulate);
            self.referee
                .command(if is_simulation { "simulate 1" } else { &text }, &self.directives);
        }
        self.above.make_an_answer_of(line, &self.referee)
    }
}
