//! Transcripts: commands with their expected output. `docs/transcripts.md` describes the forms.

mod compare;
mod course;
mod plain;
mod replay;
mod solver;
mod update;

use std::borrow::Cow;

pub use compare::{blocks, matches};
pub use replay::{Score, answers, replay};
pub use solver::{Solver, Trouble};
pub use update::update;

use crate::shell::{command_text, is_command};

#[derive(Debug, Default)]
pub struct Transcript<'a> {
    /// The name of each case.
    cases: Vec<String>,
    steps: Vec<Step<'a>>,
    /// The steps are slices of the text, in order, so their output can be rewritten in place.
    rewritable: bool,
}

/// One command, and what it should print.
#[derive(Debug)]
struct Step<'a> {
    case: usize,
    /// The program starts again before this step.
    fresh: bool,
    command: Cow<'a, str>,
    /// The echoed command and its output, as the file has them.
    expected: Cow<'a, str>,
    /// The line of the file on which `expected` starts.
    line: usize,
}

/// What keeps a file from being read as a transcript.
#[derive(Debug)]
pub struct Flaw {
    pub line: usize,
    pub cause: String,
}

impl<'a> Transcript<'a> {
    /// Reads any of the forms. The first line that only one form would have tells which it is.
    pub fn parse(text: &'a str) -> Result<Self, Flaw> {
        let mut in_markdown = false;
        for line in text.lines() {
            in_markdown |= plain::fence(line).is_some();
            if course::starts_tio_case(line) {
                return course::tio(text);
            } else if course::starts_toml_case(line) && !in_markdown {
                return course::toml(text);
            } else if command(line).is_some_and(is_command) {
                break;
            }
        }
        Ok(plain::parse(text))
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Whether it has a command of this shell, which a file that only happens to hold a `$` has not.
    pub fn is_for_this_shell(&self) -> bool {
        self.steps.iter().any(|step| is_command(&step.command))
    }

    pub fn is_rewritable(&self) -> bool {
        self.rewritable
    }

    /// The steps, cut wherever the program starts afresh.
    fn runs(&self) -> impl Iterator<Item = &[Step<'a>]> {
        self.steps.chunk_by(|_, next| !next.fresh)
    }
}

/// The command on a line of a transcript, which starts with `$`.
fn command(line: &str) -> Option<&str> {
    command_text(line).filter(|_| line.trim_start().starts_with('$'))
}

/// Each line with its ending, and the byte at which it starts.
fn lines_with_offsets(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n')
        .scan(0, |next, line| Some((std::mem::replace(next, *next + line.len()), line)))
}

/// What follows `prefix` at the start of `text`, in any letter case.
fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(prefix))
        .map(|(_, rest)| rest)
}
