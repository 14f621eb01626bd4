//! A transcript once it is read, whatever its format was.

use std::path::Path;
use std::sync::Arc;

use super::directives::Directives;
use super::recognise;
use crate::files;
use crate::messages::{Lang, Message, replay as words};
use crate::text::clip;

#[derive(Debug, Default)]
pub struct Transcript {
    pub cases: Vec<Case>,
    /// The exchanges of all cases, in order, since a game may go on from one case to the next.
    pub exchanges: Vec<Exchange>,
}

#[derive(Debug)]
pub struct Case {
    pub name: CaseName,
    /// The file has a line that starts it, with a name or without.
    pub has_header: bool,
    /// The file that holds it, which another may have loaded.
    pub file: Arc<Path>,
    pub directives: Directives,
    pub layout: Layout,
    /// A VPL case may have more outputs than that of its exchanges. Any of them will do.
    pub other_outputs: Vec<String>,
    /// VPL compares one of its outputs in this way, so a difference does not prove a failure.
    pub loose_match: Option<LooseMatch>,
}

/// The ways in which VPL compares an output and we do not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LooseMatch {
    /// `/.../`
    Pattern,
    /// `*"..."`
    Ending,
    /// Without quotes, only words or only numbers count.
    Unquoted,
}

/// What a report calls a case.
#[derive(Debug)]
pub enum CaseName {
    Given(String),
    Number(usize),
    Line(usize),
}

impl Message for CaseName {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Given(name) => name.clone(),
            Self::Number(number) => words::numbered_case(number).text(lang),
            Self::Line(number) => words::case_on_line(number).text(lang),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Each command stands over its answer, among blank lines and comments.
    Plain,
    /// The input and the output stand apart.
    Apart,
}

/// One command, and what it should print.
#[derive(Debug)]
pub struct Exchange {
    /// The index of the exchange's case.
    pub case: usize,
    /// The exchange is the first of its case.
    pub starts_case: bool,
    /// The program starts again before this command.
    pub starts_afresh: bool,
    pub command: Box<str>,
    /// False if the case has no output, or if the command only sets the game up.
    pub is_compared: bool,
    /// The echoed command and its output, as the file has them.
    pub expected: String,
    /// The line of the file on which `expected` starts.
    pub line: usize,
}

impl Transcript {
    pub fn is_empty(&self) -> bool {
        self.exchanges.is_empty()
    }

    /// Whether the transcript starts a game or names a case, which a file that only happens to hold
    /// a `$` does not.
    pub fn is_for_this_shell(&self) -> bool {
        self.exchanges.iter().any(|exchange| {
            recognise::starts_game(&exchange.command)
                || (self.case_of(exchange).has_header && recognise::is_ours(&exchange.command))
                || exchange.expected.lines().any(recognise::is_answer)
        })
    }

    /// Whether the transcript has answers that `--update` can rewrite.
    pub fn is_rewritable(&self) -> bool {
        self.cases.iter().any(|case| case.layout == Layout::Plain)
    }

    /// Adds the cases of `other` after its own.
    pub(super) fn append(&mut self, other: Self) {
        let earlier_cases = self.cases.len();
        self.cases.extend(other.cases);
        for exchange in other.exchanges {
            self.exchanges.push(Exchange { case: earlier_cases + exchange.case, ..exchange });
        }
    }

    pub(super) fn case_of(&self, exchange: &Exchange) -> &Case {
        &self.cases[exchange.case]
    }

    /// The file and the line of `exchange`.
    pub(super) fn place(&self, exchange: &Exchange) -> String {
        format!("{}:{}", files::name(&self.case_of(exchange).file), exchange.line)
    }

    /// The line that a report puts over what it has to say of `exchange`.
    pub(super) fn heading(&self, exchange: &Exchange) -> String {
        if exchange.command.is_empty() {
            return format!("  {}\n", self.place(exchange));
        }
        format!("  {}: ${}\n", self.place(exchange), clip(&exchange.command, 200))
    }

    /// The exchanges, cut wherever the program starts afresh.
    pub fn runs(&self) -> impl Iterator<Item = &[Exchange]> {
        self.exchanges.chunk_by(|_, next| !next.starts_afresh)
    }
}

pub fn commands_of(exchanges: &[Exchange]) -> Vec<&str> {
    exchanges.iter().map(|exchange| &*exchange.command).collect()
}
