//! Tells when a file's failures come from the difference between the editions.

use super::compare::Strictness::Lenient;
use super::referee::Referee;
use super::{Exchange, Replay, Transcript};
use crate::game::trap::Edition;
use crate::narration::Named;
use crate::play::Settings;
use crate::text::tr;

impl Replay<'_> {
    /// Whether a program's `answers` to one run of `steps` are those of `edition`.
    pub(super) fn follows(&self, edition: Edition, steps: &[Exchange], answers: &[String]) -> bool {
        let mut referee = Referee::new(self.languages, &self.under(edition));
        let mut pairs = steps.iter().zip(answers);
        pairs.all(|(step, answer)| Lenient.matches(&referee.answer(&step.command), answer))
    }

    /// What to say of a file that failed, where a program has `followed` these editions throughout.
    pub(super) fn other_edition(
        &self,
        transcript: &Transcript,
        followed: &[Edition],
    ) -> Option<String> {
        let passes = |&edition: &Edition| {
            let settings = self.under(edition);
            let mut answers = transcript.answers(self.languages, &settings);
            !answers.any(|(step, answer)| transcript.is_wrong(step, &answer))
        };
        let used = match (self.solver, followed) {
            (None, _) if !passes(&self.settings.edition) => self.settings.edition,
            (Some(_), &[edition]) => edition,
            _ => return None,
        };
        let file = Edition::VALUES.iter().copied().filter(|&it| it != used).find(passes)?;
        let (file, used) = (file.name_in(self.lang), used.name_in(self.lang));
        Some(match self.solver {
            None => tr!(
                self.lang,
                "todos os casos passam na edição {file}; use --edition {file}",
                "every case passes under the {file} edition; use --edition {file}"
            ),
            Some(_) => tr!(
                self.lang,
                "o arquivo segue a edição {file}, e o programa, a edição {used}",
                "the file follows the {file} edition, and the program the {used} edition"
            ),
        })
    }

    fn under(&self, edition: Edition) -> Settings {
        Settings { edition, ..self.settings.clone() }
    }
}
