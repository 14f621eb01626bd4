//! Transcripts: commands with their expected output. `docs/transcripts.md` describes the formats.

mod compare;
mod directives;
mod editions;
mod fault;
mod group;
mod markdown;
mod process;
mod read;
mod reader;
mod recognise;
mod referee;
mod replay;
mod score;
mod shell;
mod solver;
#[cfg(test)]
pub mod tests;
mod tio;
mod toml;
mod trouble;
mod update;
mod vpl;

use std::path::Path;
use std::sync::Arc;

pub use compare::{blocks, printed_lines};
pub use fault::Fault;
pub use process::{Ending, Limits, Program};
pub use read::may_be_transcript;
pub use replay::Replay;
pub use score::Score;
pub use solver::{Run, Solver};
pub use trouble::{Stop, Trouble};
pub use update::update;

use crate::text::{clip, file};
use compare::Strictness;
use directives::Directives;

#[derive(Debug, Default)]
pub struct Transcript {
    cases: Vec<Case>,
    steps: Vec<Exchange>,
}

#[derive(Debug)]
struct Case {
    name: Name,
    /// The file has a line that starts it, with a name or without.
    has_header: bool,
    /// The file that holds it, which another may have loaded.
    file: Arc<Path>,
    directives: Directives,
    layout: Layout,
}

/// What a report calls a case.
#[derive(Debug)]
enum Name {
    Given(String),
    Number(usize),
    Line(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layout {
    /// Each command stands over its answer, among blank lines and comments.
    Shell,
    /// The input and the output stand apart.
    Apart,
    /// There is an input, but no output to compare with.
    InputOnly,
}

/// One command, and what it should print.
#[derive(Debug)]
struct Exchange {
    case: usize,
    /// The program starts again before this command.
    fresh: bool,
    command: Box<str>,
    /// The echoed command and its output, as the file has them.
    expected: String,
    /// The line of the file on which `expected` starts.
    line: usize,
}

impl Transcript {
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Whether it starts a game or names a case, which a file that only happens to hold a `$` does not.
    pub fn is_for_this_shell(&self) -> bool {
        self.steps.iter().any(|step| {
            recognise::starts_game(&step.command)
                || (self.cases[step.case].has_header && recognise::is_ours(&step.command))
                || step.expected.lines().any(recognise::is_answer)
        })
    }

    /// Whether it has answers that `--update` can rewrite.
    pub fn is_rewritable(&self) -> bool {
        self.cases.iter().any(|case| case.layout == Layout::Shell)
    }

    /// The file and the line of `step`.
    fn place(&self, step: &Exchange) -> String {
        format!("{}:{}", file::name(&self.cases[step.case].file), step.line)
    }

    /// The line that a report puts over what it has to say of `step`.
    fn heading(&self, step: &Exchange) -> String {
        format!("  {}: ${}\n", self.place(step), clip(&step.command, 200))
    }

    /// Whether `answer` is other than `step` expects.
    fn is_wrong(&self, step: &Exchange, answer: &str) -> bool {
        self.cases[step.case].layout != Layout::InputOnly
            && !Strictness::Lenient.matches(&step.expected, answer)
    }

    /// The steps, cut wherever the program starts afresh.
    fn runs(&self) -> impl Iterator<Item = &[Exchange]> {
        self.steps.chunk_by(|_, next| !next.fresh)
    }
}
