//! The rules' own answers to a transcript's commands.

use super::compare::Strictness;
use super::{Directives, Exchange, Transcript};
use crate::narration::Languages;
use crate::play::Settings;
use crate::shell::{Access, Next, Session, Verb, split_word};
use crate::text::Lang;

/// A fresh start of the shell, with seed 0 and no access to files.
pub struct Referee {
    session: Session,
    has_ended: bool,
    /// What the transcript has asked for so far.
    directives: Directives,
}

impl Referee {
    pub fn new(languages: Languages, settings: &Settings) -> Self {
        let session = Session::with(0, languages, settings.clone(), Access::Nothing);
        Self { session, has_ended: false, directives: Directives::default() }
    }

    /// The echo of `command`, and its output.
    pub fn answer(&mut self, command: &str) -> String {
        self.has_ended = self.has_ended || self.session.echo_and_answer(command) == Some(Next::End);
        std::mem::take(&mut self.session.page().text)
    }

    /// Like [`Self::answer`], but a refusal or help comes in the language that `step` expects.
    pub(super) fn answer_to(&mut self, transcript: &Transcript, step: &Exchange) -> String {
        let directives = &transcript.cases[step.case].directives;
        if *directives != self.directives {
            directives.apply(self.session.settings());
            self.directives = directives.clone();
        }
        let answer = self.answer(&step.command);
        let is_message = || {
            answer.contains("\nfail: ")
                || Verb::lookup(split_word(&step.command).0) == Some(Verb::Help)
        };
        if Strictness::Lenient.matches(&step.expected, &answer) || !is_message() {
            return answer;
        }
        // Neither changes the game, so asking again does no harm.
        let usual = self.session.page().messages;
        self.session.page().messages = usual.pick(Lang::En, Lang::Pt);
        let translated = self.answer(&step.command);
        self.session.page().messages = usual;
        if Strictness::Lenient.matches(&step.expected, &translated) { translated } else { answer }
    }
}
