//! Tells when a file's failures come from the difference between the editions.

use super::Transcript;
use super::cases::Exchange;
use super::compare::Standard;
use super::compare::Strictness::Lenient;
use super::directives::Directives;
use super::referee::{Referee, rulings};
use crate::game::trap::Edition;
use crate::messages::{Languages, Named};
use crate::play::Settings;

/// The rules, ready to answer under either edition.
pub struct Editions<'a> {
    pub languages: Languages,
    pub settings: &'a Settings,
}

impl Editions<'_> {
    /// Whether a program's `answers` to one run of `exchanges` are those of `edition`.
    pub fn program_follows(
        &self,
        edition: Edition,
        exchanges: &[Exchange],
        answers: &[String],
    ) -> bool {
        let mut referee = Referee::new(self.languages, &self.under(edition));
        let mut pairs = exchanges.iter().zip(answers);
        pairs.all(|(exchange, answer)| {
            if referee.has_ended() {
                return Lenient.matches("", answer);
            }
            referee.command(&exchange.command, &Directives::default());
            Lenient.matches(referee.printed(), answer)
        })
    }

    pub fn file_passes(&self, edition: Edition, transcript: &Transcript) -> bool {
        let mut rulings = rulings(transcript, self.languages, &self.under(edition));
        rulings.all(|(_, ruling)| ruling.mismatch.is_none())
    }

    /// Another edition than the one that was `used`, under which every case passes.
    pub fn better_than(&self, used: Edition, transcript: &Transcript) -> Option<Edition> {
        let mut editions = Edition::VALUES.iter().copied();
        editions.find(|&edition| edition != used && self.file_passes(edition, transcript))
    }

    fn under(&self, edition: Edition) -> Settings {
        Settings { edition, ..self.settings.clone() }
    }
}
