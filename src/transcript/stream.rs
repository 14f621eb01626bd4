//! The shell on a pipe or a script file, whose lines may be those of a transcript.

use std::io::{self, Write};
use std::ops::Range;

use super::LastAnswer;
use super::compare::counts;
use super::directives::WaitingDirectives;
use super::recognise::{command, is_refusal};
use crate::messages::Message;
use crate::shell::{CommandError, Next, Session, Verb};

pub struct Stream {
    session: Session,
    unprinted: String,
    /// Stop at the first refusal or difference.
    strict: bool,
    directives: WaitingDirectives,
    last_command: LastCommand,
    last_answer: LastAnswer,
    /// A strict stream stops at this refusal, unless the next line expects it.
    has_open_refusal: bool,
}

/// Why a stream takes no more lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StreamEnd {
    Success,
    Failure,
}

#[derive(Default)]
struct LastCommand {
    /// Where its echo and its answer are on the page, unless the page has been printed since.
    on_page: Option<Range<usize>>,
    /// The echo and the answer, once the page has been printed.
    printed: String,
    refusal: Option<CommandError>,
}

impl Stream {
    pub fn new(session: Session, strict: bool) -> Self {
        Self {
            session,
            unprinted: String::new(),
            strict,
            directives: WaitingDirectives::default(),
            last_command: LastCommand::default(),
            last_answer: LastAnswer::default(),
            has_open_refusal: false,
        }
    }

    /// Carries out a command, or checks an expected line.
    #[inline]
    pub fn take(&mut self, line: &str) -> Option<StreamEnd> {
        // In a long script of commands, none of these holds, and a line is looked at only once.
        if (self.has_open_refusal || self.directives.are_waiting() || self.last_answer.is_open())
            && counts(line)
        {
            if std::mem::take(&mut self.has_open_refusal) && !is_refusal(line) {
                return Some(StreamEnd::Failure);
            }
            if let Err(error) = self.directives.apply(&mut self.session)
                && let Some(end) = self.fail(&error)
            {
                return Some(end);
            }
            if self.is_expected(line) {
                return self.compare(line);
            }
        }

        let start = self.unprinted.len();
        match self.session.echo_and_answer(line, &mut self.unprinted) {
            Ok(Next::End) => return Some(StreamEnd::Success),
            Ok(_) if self.unprinted.len() == start => self.directives.note(line),
            Ok(_) => self.remember(start, None),
            Err(refusal) => return self.take_refused(line, start, refusal),
        }
        None
    }

    /// A refused line has changed nothing, so it can still turn out to be an expected one.
    fn take_refused(
        &mut self,
        line: &str,
        start: usize,
        refusal: CommandError,
    ) -> Option<StreamEnd> {
        if self.is_expected(line) {
            self.unprinted.truncate(start);
            return self.compare(line);
        }
        self.remember(start, Some(refusal));
        // Only a transcript, which has `$` before its commands, may go on to expect the refusal.
        self.has_open_refusal = self.strict && command(line).is_some();
        if self.strict && !self.has_open_refusal { Some(StreamEnd::Failure) } else { None }
    }

    /// How the stream stops if its input ends here.
    pub fn at_end_of_input(&self) -> StreamEnd {
        if self.has_open_refusal { StreamEnd::Failure } else { StreamEnd::Success }
    }

    pub fn unprinted_bytes(&self) -> usize {
        self.unprinted.len()
    }

    /// Empties the page into `out`, but leaves the page its memory.
    pub fn print(&mut self, out: &mut impl Write) -> io::Result<()> {
        let text = &mut self.unprinted;
        if let Some(range) = self.last_command.on_page.take() {
            text[range].clone_into(&mut self.last_command.printed);
        }
        out.write_all(text.as_bytes())?;
        text.clear();
        Ok(())
    }

    #[inline]
    fn remember(&mut self, start: usize, refusal: Option<CommandError>) {
        self.last_command.on_page = Some(start..self.unprinted.len());
        self.last_command.refusal = refusal;
        self.last_answer = LastAnswer::default();
    }

    fn is_expected(&mut self, line: &str) -> bool {
        self.last_answer.claims(line, || self.last_command.forms(&self.session, &self.unprinted))
    }

    fn compare(&mut self, line: &str) -> Option<StreamEnd> {
        let difference = self.last_answer.compare(line)?;
        self.fail(&difference)
    }

    fn fail(&mut self, cause: &dyn Message) -> Option<StreamEnd> {
        let mut page = self.session.page();
        page.fail(cause);
        page.add_to(&mut self.unprinted);
        if self.strict { Some(StreamEnd::Failure) } else { None }
    }
}

impl LastCommand {
    /// The answer as it was printed and, for a refusal or help, in the other language too.
    fn forms(&self, session: &Session, unprinted: &str) -> Vec<String> {
        let block = self.on_page.clone().map_or(&*self.printed, |range| &unprinted[range]);
        let (echo, answer) = block.split_once('\n').unwrap_or_default();
        let other_lang = session.page().languages.messages.other();
        let mut forms = vec![answer.to_owned()];
        if let Some(refusal) = &self.refusal {
            forms.push(format!("fail: {}", refusal.text(other_lang)));
        } else if command(echo).and_then(Verb::of) == Some(Verb::Help) {
            forms.push(session.transcript_answer(echo, other_lang));
        }
        forms
    }
}
