//! Lines that come one by one, from a pipe or as keys. They are a script until an answer shows that
//! they are a transcript.

use std::path::{Path, PathBuf};

use super::directives::{Directives, WaitingDirectives};
use super::formats::{Fault, FileLine, PlainLine, PlainLines};
use super::matching::Mismatch;
use super::recognise::{case_name, command, counts};
use super::referee::{Fate, Referee};
use super::scout::{LinesAbove, Scout};
use super::{Score, TranscriptError};
use crate::files::FileError;
use crate::messages::{Cause, Message};
use crate::text::MAX_LINE;

/// Whoever shows what comes of the lines.
pub trait Audience {
    /// The echo of a command, and its answer.
    fn answer(&mut self, printed: &str);

    /// A difference, or a line that cannot be read.
    fn complaint(&mut self, cause: &dyn Message);

    /// Whether a script may reach files.
    fn allows_files(&self) -> bool {
        false
    }
}

pub struct Stream {
    referee: Referee,
    /// What messages call the input.
    name: PathBuf,
    line_number: usize,
    plain_lines: PlainLines,
    waiting: WaitingDirectives,
    directives: Directives,
    above: LinesAbove,
    is_transcript: bool,
    /// The line of the latest command.
    command_line: usize,
    /// That line, which is the first that its answer is compared with. It waits for the second.
    unfed_line: String,
    /// The line of the first command that failed.
    first_failure: Option<usize>,
    /// What was first wrong with a script, to be told if the script turns out to be a transcript.
    untold: Option<FileError>,
    is_faulty: bool,
}

/// Why a script may stop at a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    End,
    Refusal,
}

impl Stream {
    pub fn new(referee: Referee, name: &Path) -> Self {
        Self {
            referee,
            name: name.into(),
            line_number: 0,
            plain_lines: PlainLines::default(),
            waiting: WaitingDirectives::default(),
            directives: Directives::default(),
            above: LinesAbove::default(),
            is_transcript: false,
            command_line: 0,
            unfed_line: String::new(),
            first_failure: None,
            untold: None,
            is_faulty: false,
        }
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn is_transcript(&self) -> bool {
        self.is_transcript
    }

    /// The number of the line with the first command that failed.
    pub fn first_failure(&self) -> Option<usize> {
        self.first_failure
    }

    /// A scout for the lines that are still to come.
    pub fn scout(&self) -> Scout {
        Scout::below(self.above, self.directives.clone(), self.referee.understudy())
    }

    /// From now on, the lines are read as `replay` reads them.
    pub fn become_transcript(&mut self, audience: &mut impl Audience) {
        self.is_transcript = true;
        self.referee.forget_files();
        if let Some(complaint) = self.untold.take() {
            audience.complaint(&complaint);
        }
    }

    /// Takes the next line. Only a script halts.
    pub fn take(&mut self, line: &str, audience: &mut impl Audience) -> Option<Halt> {
        self.line_number += 1;
        let halt = if self.is_transcript || !is_bare(line) {
            self.read(line, audience)
        } else if self.above.make_an_answer_of(line, &self.referee) {
            self.become_transcript(audience);
            self.read(line, audience)
        } else {
            self.take_bare_command(line, audience)
        };
        halt.filter(|_| !self.is_transcript)
    }

    /// Takes note that no line is to come.
    pub fn finish(&mut self, audience: &mut impl Audience) {
        self.finish_answer(audience);
        if self.is_transcript {
            self.settle_directives(audience);
        }
        if let Err(fault) = self.plain_lines.finish() {
            self.refuse(fault, audience);
        }
    }

    /// The totals so far.
    pub fn score(&self, is_cut_short: bool) -> Score {
        let score = Score { is_cut_short, ..self.referee.score(!is_cut_short) };
        if self.is_faulty { score.all_refused() } else { score }
    }

    fn read(&mut self, line: &str, audience: &mut impl Audience) -> Option<Halt> {
        match self.plain_lines.read(FileLine { text: line, number: self.line_number }) {
            Ok(PlainLine::Command { text, header, is_compared }) => {
                self.above.has_a_command = true;
                // The limit is on the whole line.
                let text = if line.len() > MAX_LINE { line } else { text };
                let halt = self.carry_out(text, header.is_some(), audience);
                if !is_compared {
                    self.referee.pass_over_answer();
                }
                self.unfed_line += line;
                return halt;
            }
            Ok(PlainLine::Expected) => self.expect(line, audience),
            Ok(PlainLine::Other) => {}
            Err(fault) => self.refuse(fault, audience),
        }
        self.above.has_a_header |= case_name(line).is_some();
        self.waiting.note(line, self.line_number);
        None
    }

    /// A script needs no `$`. `replay` would not run such a line, so a transcript fails by it.
    fn take_bare_command(&mut self, line: &str, audience: &mut impl Audience) -> Option<Halt> {
        let halt = self.carry_out(line, false, audience);
        if halt == Some(Halt::Refusal)
            && let Err(fault) =
                self.plain_lines.read(FileLine { text: line, number: self.line_number })
        {
            self.refuse(fault, audience);
        }
        self.referee.pass_over_answer();
        self.referee.fail_case();
        if self.untold.is_none() {
            self.fail(TranscriptError::CommandWithoutDollar(line.trim().into()), audience);
        }
        halt
    }

    fn carry_out(
        &mut self,
        text: &str,
        has_header: bool,
        audience: &mut impl Audience,
    ) -> Option<Halt> {
        self.finish_answer(audience);
        let mut halt = None;
        if self.waiting.are_waiting() {
            halt = self.settle_directives(audience);
        }
        if has_header {
            self.referee.begin_case();
        }
        self.command_line = self.line_number;

        let mut fate = self.referee.command(text, &self.directives);
        if fate == Fate::NeedsFiles && !self.is_transcript && audience.allows_files() {
            let printed;
            (printed, fate) = self.referee.repeat_with_files(text);
            audience.answer(&printed);
        } else {
            audience.answer(self.referee.printed());
        }
        halt.or(match fate {
            Fate::Obeyed => None,
            Fate::Refused | Fate::NeedsFiles => Some(Halt::Refusal),
            Fate::End => Some(Halt::End),
        })
    }

    /// A script obeys directives too, and so is told of a faulty one.
    fn settle_directives(&mut self, audience: &mut impl Audience) -> Option<Halt> {
        let earlier = self.directives.clone();
        let outcome = self.waiting.settle(&self.name, &mut self.directives);
        if self.directives != earlier {
            self.referee.begin_case();
        }
        let error = outcome.err()?;
        self.is_faulty = true;
        audience.complaint(&error);
        Some(Halt::Refusal)
    }

    fn expect(&mut self, line: &str, audience: &mut impl Audience) {
        self.feed_command_line(audience);
        let mismatch = self.referee.expect(line);
        self.tell(mismatch, audience);
    }

    fn feed_command_line(&mut self, audience: &mut impl Audience) {
        if !self.unfed_line.is_empty() {
            let mismatch = self.referee.expect(&self.unfed_line);
            self.unfed_line.clear();
            self.tell(mismatch, audience);
        }
    }

    fn finish_answer(&mut self, audience: &mut impl Audience) {
        // As a transcript, a long script has failed long ago. More differences would change nothing.
        if !self.is_transcript && self.referee.has_failed_case() {
            return self.unfed_line.clear();
        }
        self.feed_command_line(audience);
        let mismatch = self.referee.finish_answer();
        self.tell(mismatch, audience);
    }

    fn tell(&mut self, mismatch: Option<Mismatch>, audience: &mut impl Audience) {
        if let Some(mismatch) = mismatch {
            self.fail(mismatch, audience);
        }
    }

    /// Tells why the latest command fails, or keeps that for later.
    fn fail(&mut self, cause: impl Cause, audience: &mut impl Audience) {
        self.first_failure.get_or_insert(self.command_line);
        if self.is_transcript {
            audience.complaint(&cause);
        } else if self.untold.is_none() {
            self.untold = Some(FileError::at(&self.name, self.command_line, cause));
        }
    }

    /// As in `replay`, a fault refuses the whole transcript. Only the first one is told.
    fn refuse(&mut self, fault: Fault, audience: &mut impl Audience) {
        if std::mem::replace(&mut self.is_faulty, true) {
            return;
        }
        let error = FileError::at(&self.name, fault.line, fault.error);
        if self.is_transcript {
            audience.complaint(&error);
        } else {
            self.untold = Some(error);
        }
    }
}

/// Whether a script would take `line` for a command, although it has no `$`.
pub fn is_bare(line: &str) -> bool {
    !line.starts_with('$') && command(line).is_none() && (counts(line) || line.len() > MAX_LINE)
}
