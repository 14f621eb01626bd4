//! The rules' own answers to a transcript's commands.

use super::Transcript;
use super::cases::Exchange;
use super::compare::Strictness::Lenient;
use super::directives::Directives;
use crate::messages::Languages;
use crate::play::Settings;
use crate::shell::{Next, Session, Verb};

/// Each exchange with the rules' echo and answer. The file's directives outrank `settings`.
pub fn answers<'a>(
    transcript: &'a Transcript,
    languages: Languages,
    settings: &Settings,
) -> impl Iterator<Item = (&'a Exchange, String)> {
    transcript.runs().flat_map(move |run| {
        let mut referee = Referee::new(languages, settings);
        run.iter().map(move |exchange| {
            referee.obey(&transcript.case_of(exchange).directives);
            (exchange, referee.answer_in_expected_language(exchange))
        })
    })
}

/// A fresh start of the shell.
pub struct Referee {
    session: Session,
    has_ended: bool,
    /// What the transcript has asked for so far.
    directives: Directives,
}

impl Referee {
    pub fn new(languages: Languages, settings: &Settings) -> Self {
        let session = Session::sealed(languages, settings);
        Self { session, has_ended: false, directives: Directives::default() }
    }

    /// The echo of `command`, and its output. After `end` there is neither.
    pub fn answer(&mut self, command: &str) -> String {
        if !self.has_ended {
            self.has_ended = self.session.echo_and_answer(command) == Some(Next::End);
        }
        self.session.page.take()
    }

    /// Applies directives only when they change, so that an `edition` command holds until then.
    fn obey(&mut self, directives: &Directives) {
        if *directives != self.directives {
            directives.apply(&mut self.session.settings);
            self.directives = directives.clone();
        }
    }

    /// Like [`Self::answer`], but a refusal or help comes in the language that `exchange` expects.
    fn answer_in_expected_language(&mut self, exchange: &Exchange) -> String {
        let answer = self.answer(&exchange.command);
        let is_message =
            answer.contains("\nfail: ") || Verb::of(&exchange.command) == Some(Verb::Help);
        if !is_message || Lenient.matches(&exchange.expected, &answer) {
            return answer;
        }
        // Neither a refusal nor help changes the game, so asking again does no harm.
        let usual = self.session.page.languages.messages;
        self.session.page.languages.messages = usual.other();
        let translated = self.answer(&exchange.command);
        self.session.page.languages.messages = usual;
        if Lenient.matches(&exchange.expected, &translated) { translated } else { answer }
    }
}
