//! Transcripts: commands with their expected output. `docs/transcripts.md` describes the formats.

mod compare;
mod directives;
mod fault;
mod markdown;
mod process;
#[cfg(test)]
mod properties;
mod read;
mod reader;
mod recognise;
mod referee;
mod replay;
mod shell;
mod solver;
mod tio;
mod toml;
mod update;
mod vpl;

use std::path::Path;
use std::sync::Arc;

pub use compare::{blocks, printed_lines};
pub use fault::Fault;
pub use process::{Ending, Limits, Program};
pub use read::may_be_transcript;
pub use referee::Referee;
pub use replay::{Replay, Score};
pub use solver::{Run, Solver, Stop, Trouble};
pub use update::update;

use directives::Directives;

#[derive(Debug, Default)]
pub struct Transcript {
    cases: Vec<Case>,
    steps: Vec<Exchange>,
}

#[derive(Debug)]
struct Case {
    name: String,
    is_named: bool,
    /// The file that holds it, which another may have loaded.
    file: Arc<Path>,
    directives: Directives,
    layout: Layout,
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
                || (self.cases[step.case].is_named && recognise::is_ours(&step.command))
                || step.expected.lines().any(recognise::is_answer)
        })
    }

    /// Whether it has answers that `--update` can rewrite.
    pub fn is_rewritable(&self) -> bool {
        self.cases.iter().any(|case| case.layout == Layout::Shell)
    }

    /// The steps, cut wherever the program starts afresh.
    fn runs(&self) -> impl Iterator<Item = &[Exchange]> {
        self.steps.chunk_by(|_, next| !next.fresh)
    }
}
