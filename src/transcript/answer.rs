//! What the rules printed for one command, and how that stands against the expected lines.

use super::compare::Strictness;
use super::export;
use super::matching::{Matching, Mismatch};
use super::recognise::command;
use crate::messages::Languages;
use crate::play::Settings;
use crate::render::Page;
use crate::shell::{CommandError, Next, Session, Verb, echo};

/// One of these serves command after command, so that a long script allocates nothing.
pub struct Answer {
    /// The echo of the command, and its output or its `fail:` line.
    page: Page,
    refusal: Option<CommandError>,
    /// One for each of its [forms](Self::forms), from the first expected line on.
    comparisons: Vec<Matching>,
}

impl Answer {
    pub fn none() -> Self {
        Self { page: Page::new(Languages::PIPE, None), refusal: None, comparisons: Vec::new() }
    }

    /// Runs a command as the course's solvers do, and becomes the answer to it. Gives what is to
    /// follow, unless the command is refused.
    pub fn ask(&mut self, session: &mut Session, text: &str) -> Option<Next> {
        self.comparisons.clear();
        self.refusal = None;
        self.page.clear();
        self.page.languages = session.languages();
        self.page.echo(&echo(text).unwrap_or_default());
        match export::execute(session, &mut self.page, text) {
            Ok(next) => return Some(next),
            Err(refusal) => self.page.fail(self.refusal.insert(refusal)),
        }
        None
    }

    pub fn printed(&self) -> &str {
        self.page.piped_text()
    }

    pub fn refusal(&self) -> Option<&CommandError> {
        self.refusal.as_ref()
    }

    /// The ways in which a transcript may hold it: as it was printed and, for a refusal or help, in
    /// the other language too.
    pub fn forms(&self) -> Vec<String> {
        let mut forms = vec![self.printed().to_owned()];
        let other = Languages::all(self.page.languages.messages.other());
        let echo = self.printed().lines().next().unwrap_or_default();
        if let Some(refusal) = &self.refusal {
            let mut page = Page::new(other, None);
            page.line(echo);
            page.fail(refusal);
            forms.push(page.into_text());
        } else if command(echo).and_then(Verb::of) == Some(Verb::Help) {
            let mut translated = Self::none();
            translated.ask(&mut Session::sealed(other, &Settings::default()), echo);
            forms.push(translated.page.into_text());
        }
        forms
    }

    /// Takes a `step` in the comparison of each form. There is a difference once none agrees.
    pub fn compare(
        &mut self,
        strictness: Strictness,
        step: impl Fn(&mut Matching),
    ) -> Option<Mismatch> {
        if self.comparisons.is_empty() {
            let forms = self.forms().into_iter();
            self.comparisons.extend(forms.map(|form| Matching::new(strictness, form)));
        }
        self.comparisons.iter_mut().for_each(step);
        if self.agreeing_form().is_some() { None } else { self.comparisons[0].mismatch().cloned() }
    }

    /// The form that agrees with the expected lines or, if none does, the one that was printed.
    pub fn best_form(&self) -> &str {
        self.agreeing_form().unwrap_or(self.printed())
    }

    fn agreeing_form(&self) -> Option<&str> {
        self.comparisons.iter().find(|it| it.mismatch().is_none()).map(Matching::printed)
    }
}
