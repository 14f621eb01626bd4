//! The rules' own answers to a transcript's commands.

use super::compare::Strictness::Lenient;
use super::{Directives, Exchange, Transcript};
use crate::narration::Languages;
use crate::play::Settings;
use crate::shell::{Next, Session, Verb};
use crate::text::Lang;

impl Transcript {
    /// Each step with the rules' echo and answer. The file's directives outrank `settings`.
    pub(super) fn answers(
        &self,
        languages: Languages,
        settings: &Settings,
    ) -> impl Iterator<Item = (&Exchange, String)> {
        self.runs().flat_map(move |steps| {
            let mut referee = Referee::new(languages, settings);
            steps.iter().map(move |step| {
                referee.obey(&self.cases[step.case].directives);
                (step, referee.answer_to(step))
            })
        })
    }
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

    /// The echo of `command`, and its output.
    pub fn answer(&mut self, command: &str) -> String {
        self.has_ended = self.has_ended || self.session.echo_and_answer(command) == Some(Next::End);
        std::mem::take(&mut self.session.page().text)
    }

    fn obey(&mut self, directives: &Directives) {
        if *directives != self.directives {
            directives.apply(self.session.settings());
            self.directives = directives.clone();
        }
    }

    /// Like [`Self::answer`], but a refusal or help comes in the language that `step` expects.
    fn answer_to(&mut self, step: &Exchange) -> String {
        let answer = self.answer(&step.command);
        let is_message = answer.contains("\nfail: ") || Verb::of(&step.command) == Some(Verb::Help);
        if !is_message || Lenient.matches(&step.expected, &answer) {
            return answer;
        }
        // Neither changes the game, so asking again does no harm.
        let usual = self.session.page().messages;
        self.session.page().messages = usual.pick(Lang::En, Lang::Pt);
        let translated = self.answer(&step.command);
        self.session.page().messages = usual;
        if Lenient.matches(&step.expected, &translated) { translated } else { answer }
    }
}
