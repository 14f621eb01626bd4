//! The shell on a pipe or a script file: what it prints, and where it stops.

use std::path::Path;

use super::Score;
use super::recognise::{command, counts};
use super::referee::Referee;
use super::scout::Scout;
use super::stream::{Audience, Halt, Stream};
use crate::messages::{Lang, Message};
use crate::shell::Session;

/// So much of the input after a script's end is searched for an answer.
const MOST_HELD_BYTES: usize = 32 << 20;
const MOST_HELD_LINES: usize = 500_000;

pub struct Piped {
    stream: Stream,
    output: Output,
    halted: Option<Halted>,
}

struct Output {
    unprinted: String,
    lang: Lang,
    /// Nothing is printed after the first refusal or difference.
    is_strict: bool,
    has_complained: bool,
}

/// A script that has stopped. It goes on as a transcript if an answer stands in the lines after.
struct Halted {
    cause: Halt,
    scout: Scout,
    held_lines: String,
    /// A `$` command was refused, and the line that may expect the refusal has not come yet.
    awaits_a_line: bool,
}

/// What the input was, and what came of it.
pub enum Verdict {
    Script { was_stopped_by_a_refusal: bool },
    Transcript(Score),
}

impl Piped {
    /// `name` is what messages call the input.
    pub fn new(session: &Session, name: &Path, is_strict: bool) -> Self {
        let languages = session.languages();
        let lang = languages.messages;
        Self {
            stream: Stream::new(Referee::going_on_from(session, languages), name),
            output: Output { unprinted: String::new(), lang, is_strict, has_complained: false },
            halted: None,
        }
    }

    pub fn is_transcript(&self) -> bool {
        self.stream.is_transcript()
    }

    pub fn take(&mut self, line: &str) {
        let Some(halted) = &mut self.halted else { return self.run(line) };
        halted.held_lines.extend([line, "\n"]);
        halted.awaits_a_line &= !counts(line);
        if halted.scout.finds_an_answer(line) {
            let lines = std::mem::take(&mut halted.held_lines);
            self.halted = None;
            self.stream.become_transcript(&mut self.output);
            lines.lines().for_each(|line| self.run(line));
        }
    }

    /// Whether the run is to end if the input pauses. Lines that already stand in the input are
    /// still read, since they bear on the verdict.
    pub fn ends_at_a_pause(&self) -> bool {
        self.halted.as_ref().is_some_and(|halted| !halted.awaits_a_line) || self.output.is_closed()
    }

    pub fn has_read_enough(&self) -> bool {
        self.halted.as_ref().is_some_and(|halted| {
            halted.held_lines.len() > MOST_HELD_BYTES || halted.scout.lines_read() > MOST_HELD_LINES
        })
    }

    /// What is to be printed. The caller empties it.
    pub fn unprinted(&mut self) -> &mut String {
        &mut self.output.unprinted
    }

    /// Takes note that no line is to come.
    pub fn finish(&mut self, is_cut_short: bool) -> Verdict {
        if !self.is_transcript() {
            let cause = self.halted.as_ref().map(|halted| halted.cause);
            return Verdict::Script { was_stopped_by_a_refusal: cause == Some(Halt::Refusal) };
        }
        if !is_cut_short {
            self.stream.finish(&mut self.output);
        }
        Verdict::Transcript(self.stream.score(is_cut_short))
    }

    fn run(&mut self, line: &str) {
        let cause = match self.stream.take(line, &mut self.output) {
            Some(Halt::Refusal) if !self.output.is_strict => None,
            cause => cause,
        };
        self.output.lang = self.stream.referee().session().languages().messages;
        let Some(cause) = cause else { return };
        self.halted = Some(Halted {
            cause,
            scout: self.stream.scout(),
            held_lines: String::new(),
            awaits_a_line: cause == Halt::Refusal && command(line).is_some(),
        });
    }
}

impl Output {
    fn is_closed(&self) -> bool {
        self.is_strict && self.has_complained
    }
}

impl Audience for Output {
    fn answer(&mut self, printed: &str) {
        if !self.is_closed() {
            self.unprinted += printed;
        }
    }

    fn complaint(&mut self, cause: &dyn Message) {
        self.answer(&format!("fail: {}\n", cause.text(self.lang)));
        self.has_complained = true;
    }

    fn allows_files(&self) -> bool {
        !self.is_closed()
    }
}
