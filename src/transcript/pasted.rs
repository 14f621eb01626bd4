//! A transcript that was pasted whole. It is read as `replay` reads a file.

use std::path::Path;

use super::cases::Layout;
use super::compare::Strictness::Lenient;
use super::referee::Referee;
use super::scout::Scout;
use super::stream::Audience;
use super::{Failure, Score, Transcript, parse};
use crate::files::FileError;
use crate::interrupt;
use crate::messages::Languages;
use crate::shell::{Session, Verb};

pub struct Pasted {
    transcript: Transcript,
    /// A referee who has been fed nothing.
    start: Referee,
    referee: Referee,
    /// How many of its commands have been carried out.
    done: usize,
    /// The index of the first of those that failed.
    first_failure: Option<usize>,
}

impl Pasted {
    /// There is none if `text` is a script. `name` is what messages call the text.
    pub fn read(
        text: &str,
        name: &Path,
        session: &Session,
        languages: Languages,
    ) -> Result<Option<Self>, FileError> {
        let on_this_game = Referee::going_on_from(session, languages);
        let holds_an_answer = holds_an_answer(text.lines(), &on_this_game);
        let transcript = match parse(name, text) {
            Ok(transcript) if transcript.is_empty() => return Ok(None),
            Ok(transcript) if holds_an_answer || expects_an_answer(&transcript, &on_this_game) => {
                transcript
            }
            Err(error) if holds_an_answer => return Err(error),
            _ => return Ok(None),
        };
        // A game of its own gets the dice that `replay` would give it.
        let start = if goes_on_with_a_game(&transcript) {
            on_this_game
        } else {
            Referee::new(languages, session.settings())
        };
        Ok(Some(Self {
            transcript,
            referee: start.understudy(),
            start,
            done: 0,
            first_failure: None,
        }))
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    /// The command that is to be carried out next. After Ctrl-C there is none.
    pub fn next_command(&self) -> Option<&str> {
        let exchange = self.transcript.exchanges.get(self.done).filter(|_| !interrupt::caught())?;
        Some(&exchange.command)
    }

    pub fn carry_out_next(&mut self, audience: &mut impl Audience) {
        let exchange = &self.transcript.exchanges[self.done];
        let ruling = self.referee.rule_on(&self.transcript, exchange, Lenient);
        audience.answer(&ruling.printed);
        if let Some(mismatch) = &ruling.mismatch {
            audience.complaint(mismatch);
            self.first_failure.get_or_insert(self.done);
        }
        self.done += 1;
    }

    pub fn first_failure(&self) -> Option<Failure> {
        Some(Failure::at(&self.transcript, self.first_failure?, self.start.understudy()))
    }

    /// The totals of the commands that have been carried out.
    pub fn score(&self) -> Score {
        let is_cut_short = interrupt::caught();
        Score { is_cut_short, ..self.referee.score(!is_cut_short) }
    }
}

fn holds_an_answer<'a>(mut lines: impl Iterator<Item = &'a str>, start: &Referee) -> bool {
    let mut scout = Scout::new(start.understudy());
    lines.any(|line| scout.finds_an_answer(line))
}

/// Finds the answers of a format that hides its lines, as in a quote or a string.
fn expects_an_answer(transcript: &Transcript, start: &Referee) -> bool {
    let lines = transcript.exchanges.iter().flat_map(|exchange| exchange.expected.lines());
    holds_an_answer(lines, start)
}

/// Whether `transcript` uses a game before it starts one, as the later part of a transcript does.
fn goes_on_with_a_game(transcript: &Transcript) -> bool {
    use Verb::*;
    let mut verbs = transcript.exchanges.iter().filter_map(|exchange| Verb::of(&exchange.command));
    let first = verbs.find(|verb| !matches!(verb, Lang | Edition | Track | Seed | Help));
    transcript.cases[0].layout == Layout::Plain && !matches!(first, None | Some(Init | End))
}
