//! No doubtful grade goes unseen: the reasons for which a teacher should look at a row.

use super::Row;
use super::cause::cause;
use crate::check::{Scheme, Verdict};
use crate::messages::{Lang, Message, sheets as words};
use crate::text::{clip, fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Zero,
    Unsteady,
    Draft,
    Late,
}

impl Reason {
    /// Its name in data, which never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Zero => "zero",
            Self::Unsteady => "unsteady",
            Self::Draft => "draft",
            Self::Late => "late",
        }
    }

    /// Whether a `status` of Moodle's gives this reason, in English or in Portuguese.
    fn is_in(self, status: &str) -> bool {
        let status = fold(status);
        match self {
            Self::Zero | Self::Unsteady => false,
            Self::Draft => status.contains("draft (not") || status.contains("rascunho (nao"),
            Self::Late => status.split(' ').any(|word| word == "late" || word == "atrasado"),
        }
    }
}

impl Row {
    pub fn reasons_for_review(&self, scheme: &Scheme) -> Vec<Reason> {
        let mut reasons = vec![Reason::Zero, Reason::Unsteady, Reason::Draft, Reason::Late];
        reasons.retain(|&reason| match reason {
            Reason::Zero => self.assessment.grade(scheme).is_some_and(|grade| grade.value() == 0.0),
            Reason::Unsteady => self.assessment.verdict() == Verdict::Unsteady,
            Reason::Draft | Reason::Late => self.status_with(reason).is_some(),
        });
        reasons
    }

    /// One of those reasons, in words.
    pub fn explain(&self, reason: Reason, lang: Lang) -> String {
        let status = self.status_with(reason).map(|it| clip(it.trim_end_matches([' ', '-']), 200));
        match (reason, self.note(lang)) {
            (Reason::Zero, Some(note)) => words::zero_because(note).text(lang),
            (Reason::Zero, None) => words::zero().text(lang),
            (Reason::Unsteady, _) => words::is_unsteady().text(lang),
            (Reason::Draft, _) => words::is_a_draft(status).text(lang),
            (Reason::Late, _) => words::is_late(status).text(lang),
        }
    }

    /// One line on what kept the program or one of the teacher's cases from being run, or the
    /// program from playing.
    pub fn note(&self, lang: Lang) -> Option<String> {
        let note = match &self.assessment.0 {
            Err(error) => error.summary(lang),
            Ok(marks) if marks.plays() => self.cases.as_ref()?.refusal.clone()?,
            Ok(marks) => cause(&marks.stderr())?,
        };
        let note = note.lines().next().unwrap_or_default();
        Some(self.tool.as_ref().map_or(note.into(), |tool| format!("{note} ({tool})")))
    }

    fn status_with(&self, reason: Reason) -> Option<&String> {
        self.statuses.iter().find(|status| reason.is_in(status))
    }
}
