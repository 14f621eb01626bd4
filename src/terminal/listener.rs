//! Listens to the lines that come as keys, for those of a transcript.
//!
//! Until the first answer, such lines are commands like any other, and the user's own shell carries
//! them out. At that answer the shell is put back as it was, and the referee starts from the top.

use std::path::Path;

use super::console::Console;
use super::screen;
use super::transcripts::{go_to_the_end, prompt_of};
use crate::interrupt;
use crate::messages::{Languages, replay as words};
use crate::shell::{Session, is_end};
use crate::transcript::{Keyed, Undecided, command, is_bare_command};

pub struct Listener {
    /// Those in which a transcript starts.
    languages: Languages,
    undecided: Option<Undecided>,
    /// The user's shell, from before the lines that may have been pasted.
    own_session: Option<Session>,
    transcript: Option<Keyed>,
    /// A line has come since the totals were last shown.
    has_news: bool,
}

impl Listener {
    pub fn new(languages: Languages) -> Self {
        Self { languages, undecided: None, own_session: None, transcript: None, has_news: false }
    }

    /// The prompt within a transcript, if one is coming.
    pub fn prompt(&self) -> Option<String> {
        self.transcript.as_ref().map(|transcript| prompt_of(transcript.referee()))
    }

    /// Takes `line` if it is of a transcript, and tells whether it has. Otherwise the line is for
    /// the user's own shell.
    pub fn takes(&mut self, console: &mut Console, line: &str, is_by_hand: bool) -> bool {
        if let Some(transcript) = &self.transcript {
            let is_over = is_by_hand && transcript.referee().has_ended();
            if !is_over && !transcript.is_closed_by(line) {
                self.feed(console, line);
                return true;
            }
            self.close(console);
            if line.trim().is_empty() {
                return true;
            }
        }
        if line.trim().is_empty() {
            // After a pasted comment, this is no press of Enter, which would roll in guided play.
            let Some(undecided) = &mut self.undecided else { return false };
            undecided.finds_an_answer(line);
            return !is_by_hand && (undecided.is_below_a_header() || !undecided.has_a_command());
        }
        if is_bare_command(line.trim_start(), &console.session) {
            self.undecided = None;
            return false;
        }
        // What a person has typed by hand is their own, whatever follows it.
        if is_by_hand || self.undecided.is_none() {
            self.own_session = Some(console.session.copy());
            console.autosave.mark();
        }
        self.listen(console, line)
    }

    /// Forgets the lines so far, since the user has made a move of their own.
    pub fn forget(&mut self) {
        self.undecided = None;
    }

    /// Ends the transcript, if one is coming.
    pub fn close(&mut self, console: &mut Console) {
        self.end(console, false);
    }

    /// Ends the transcript at Ctrl-C. It is cut short unless it stands at an `$end`.
    pub fn cancel(&mut self, console: &mut Console) {
        self.end(console, self.has_news);
    }

    /// Takes a line while it is not known whether a transcript is coming.
    fn listen(&mut self, console: &mut Console, line: &str) -> bool {
        let earlier = self.undecided.take();
        let mut undecided =
            earlier.unwrap_or_else(|| Undecided::new(&console.session, self.languages));
        let shown = undecided.line_count();
        let is_an_end = command(line).is_some_and(is_end);

        if undecided.finds_an_answer(line) {
            self.open(console, undecided, shown);
            self.feed(console, line);
        } else if is_an_end && undecided.is_below_a_header() {
            self.open(console, undecided, shown);
            self.tell_totals(console, false);
        } else if is_an_end && let Some(answer) = waiting_answer(console, &mut undecided) {
            self.open(console, undecided, shown);
            self.feed(console, &answer);
        } else {
            self.undecided = Some(undecided);
            return false;
        }
        true
    }

    fn open(&mut self, console: &mut Console, undecided: Undecided, shown: usize) {
        if let Some(session) = self.own_session.take() {
            console.session = session;
            console.session.set_screen(screen::measure());
            if let Err(error) = console.autosave.go_back_to_mark(console.session.record()) {
                console.warn(error);
            }
        }
        let name = Path::new(words::paste().as_str(console.lang()));
        self.transcript = Some(undecided.into_transcript(shown, name, console));
    }

    fn feed(&mut self, console: &mut Console, line: &str) {
        let Some(transcript) = &mut self.transcript else { return };
        transcript.take(line, console);
        self.has_news |= !transcript.referee().has_ended();
        if interrupt::caught() {
            self.end(console, true);
        } else if command(line).is_some_and(is_end) {
            self.tell_totals(console, false);
        }
    }

    fn end(&mut self, console: &mut Console, is_cut_short: bool) {
        self.undecided = None;
        let Some(transcript) = &mut self.transcript else { return };
        if !is_cut_short {
            transcript.finish(console);
        }
        go_to_the_end(console, transcript.referee(), transcript.first_failure());
        if self.has_news || transcript.score(false).refused > 0 {
            self.tell_totals(console, is_cut_short);
        }
        self.transcript = None;
    }

    fn tell_totals(&mut self, console: &mut Console, is_cut_short: bool) {
        if let Some(transcript) = &self.transcript {
            console.tell(transcript.score(is_cut_short).summary(console.lang()));
        }
        self.has_news = false;
    }
}

/// Reads the lines that already stand after an `$end`, up to the first that is an answer.
fn waiting_answer(console: &mut Console, undecided: &mut Undecided) -> Option<String> {
    std::iter::from_fn(|| console.editor.read_waiting_line())
        .find(|line| undecided.finds_an_answer(line))
}
