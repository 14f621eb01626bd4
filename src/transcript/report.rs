//! The report of a replay: a line for each case, and the details under each that fails.

use std::io::{self, Write};

use super::cases::{Exchange, LooseMatch};
use super::score::Outcome;
use super::{Score, Transcript};
use crate::files;
use crate::messages::{Lang, Message, Phrase, replay as words};
use crate::text::clip;

/// Hears of each exchange in turn, and writes as it goes.
pub struct Report<'a> {
    transcript: &'a Transcript,
    pub score: &'a mut Score,
    out: &'a mut dyn Write,
    lang: Lang,
    /// See [`super::Replay::brief`].
    brief: Option<usize>,
    open_case: Option<OpenCase>,
    /// The index of the first exchange that failed.
    pub first_failure: Option<usize>,
}

#[derive(Clone, Copy)]
struct OpenCase {
    number: usize,
    outcome: Outcome,
}

impl<'a> Report<'a> {
    pub fn new(
        transcript: &'a Transcript,
        score: &'a mut Score,
        out: &'a mut dyn Write,
        lang: Lang,
        brief: Option<usize>,
    ) -> Self {
        Self { transcript, score, out, lang, brief, open_case: None, first_failure: None }
    }

    pub fn pass(&mut self, exchange: &Exchange) -> io::Result<()> {
        let case = self.enter_case(exchange.case)?;
        if exchange.is_compared {
            case.outcome = case.outcome.max(Outcome::Passed);
        }
        Ok(())
    }

    /// Fails the case of `exchange`, and writes `details`, which are whole lines, under it.
    pub fn fail(&mut self, exchange: &Exchange, details: &str) -> io::Result<()> {
        self.first_failure =
            self.first_failure.or(self.transcript.exchanges.element_offset(exchange));
        let case = self.enter_case(exchange.case)?;
        if case.outcome != Outcome::Failed {
            case.outcome = Outcome::Failed;
            self.score.count(Outcome::Failed);
            let headline = self.headline(words::failed_mark(), exchange.case);
            self.write_of_failure(&format!("{headline}\n"))?;
        }
        self.write_of_failure(&format!("{}{details}", self.transcript.heading(exchange)))
    }

    /// Neither passes nor fails the case that starts with `exchange`.
    pub fn refuse(&mut self, exchange: &Exchange, way: LooseMatch) -> io::Result<()> {
        self.close_case()?;
        let way = match way {
            LooseMatch::Pattern => words::as_a_pattern(),
            LooseMatch::Ending => words::by_its_ending(),
            LooseMatch::Unquoted => words::as_unquoted(),
        };
        let cause = words::not_as_vpl(self.transcript.place(exchange), way).text(self.lang);
        let headline = self.headline(words::unchecked_mark(), exchange.case);
        self.write_of_other_case(&format!("{headline}\n  {cause}"))?;
        self.score.refused += 1;
        self.score.first_refusal.get_or_insert(cause);
        Ok(())
    }

    /// Adds a line under the latest failure.
    pub fn note(&mut self, note: impl Message) -> io::Result<()> {
        self.write_of_failure(&format!("  {}\n", note.text(self.lang)))
    }

    /// Counts the case in progress, and writes its line unless it has failed and so has one
    /// already.
    pub fn close_case(&mut self) -> io::Result<()> {
        let Some(OpenCase { number, outcome }) = self.open_case.take() else { return Ok(()) };
        let line = match outcome {
            Outcome::Failed => return Ok(()),
            Outcome::Passed => self.headline(words::passed_mark(), number),
            Outcome::Unchecked => {
                let headline = self.headline(words::unchecked_mark(), number);
                format!("{headline} {}", words::has_no_output().text(self.lang))
            }
        };
        self.score.count(outcome);
        self.write_of_other_case(&line)
    }

    fn write_of_failure(&mut self, lines: &str) -> io::Result<()> {
        let is_shown = self.brief.is_none_or(|most| self.score.failed <= most);
        if is_shown { self.out.write_all(lines.as_bytes()) } else { Ok(()) }
    }

    fn write_of_other_case(&mut self, line: &str) -> io::Result<()> {
        if self.brief.is_none() { writeln!(self.out, "{line}") } else { Ok(()) }
    }

    fn enter_case(&mut self, number: usize) -> io::Result<&mut OpenCase> {
        if self.open_case.is_some_and(|case| case.number != number) {
            self.close_case()?;
        }
        Ok(self.open_case.get_or_insert(OpenCase { number, outcome: Outcome::Unchecked }))
    }

    fn headline(&self, mark: Phrase, number: usize) -> String {
        let case = &self.transcript.cases[number];
        let name = clip(&case.name.text(self.lang), 200);
        format!("{} {}: {name}", mark.as_str(self.lang), files::name(&case.file))
    }
}
