//! A wrong answer is the student's. A grade that rests on anything else is held for the teacher.
//!
//! A failed build, a crash or a hang may be this machine's fault, and no list of messages can tell.

use super::StudentRow;
use super::cause::cause_of_stop;
use super::marks_file::GradeCell;
use super::task::Marks;
use crate::classroom::check::Stop;
use crate::classroom::check::{Scheme, Verdict};
use crate::classroom::messages::sheets as words;
use crate::messages::{Lang, Message};
use crate::text::{clip, fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Zero,
    Unsteady,
    Draft,
    Late,
    Stopped,
    OtherProgram,
    /// The teacher has yet to give the share for design.
    Design,
}

impl Reason {
    const ALL: [Self; 7] = [
        Self::Zero,
        Self::Unsteady,
        Self::Draft,
        Self::Late,
        Self::Stopped,
        Self::OtherProgram,
        Self::Design,
    ];

    /// The reason's name in data, which never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Zero => "zero",
            Self::Unsteady => "unsteady",
            Self::Draft => "draft",
            Self::Late => "late",
            Self::Stopped => "stopped",
            Self::OtherProgram => "other-program",
            Self::Design => "design",
        }
    }

    /// Whether the reason comes from how a program ran, and not from Moodle or the teacher.
    pub fn is_about_the_run(self) -> bool {
        !matches!(self, Self::Draft | Self::Late | Self::Design)
    }

    /// Whether a `status` of Moodle's gives this reason, in English or in Portuguese.
    fn is_in(self, status: &str) -> bool {
        let status = fold(status);
        match self {
            Self::Draft => status.contains("draft (not") || status.contains("rascunho (nao"),
            Self::Late => status.split(' ').any(|word| word == "late" || word == "atrasado"),
            _ => false,
        }
    }
}

impl StudentRow {
    pub fn reasons_for_review(&self, scheme: &Scheme) -> Vec<Reason> {
        let mut reasons = Reason::ALL.to_vec();
        reasons.retain(|&reason| match reason {
            Reason::Zero => self.assessment.grade(scheme).is_some_and(|grade| grade.value() == 0.0),
            Reason::Unsteady => self.assessment.verdict() == Verdict::Unsteady,
            Reason::Draft | Reason::Late => self.status_with(reason).is_some(),
            Reason::Stopped => self.stop().is_some(),
            Reason::OtherProgram => self.other_program.is_some(),
            Reason::Design => scheme.design > 0.0 && self.waits_for_the_design(),
        });
        reasons
    }

    /// One of the reasons for review, in words.
    pub fn explain(&self, reason: Reason, lang: Lang) -> String {
        let status = self.status_with(reason).map(|it| clip(it.trim_end_matches([' ', '-']), 200));
        match reason {
            // A stop is a reason of its own, which names the cause.
            Reason::Zero => match self.note_on_the_program(lang) {
                Some(note) if self.stop().is_none() => words::zero_because(note).text(lang),
                _ => words::zero().text(lang),
            },
            Reason::Unsteady => words::is_unsteady().text(lang),
            Reason::Draft => words::is_a_draft().text(lang),
            Reason::Late => words::is_late(status).text(lang),
            Reason::Stopped => words::stopped(self.note_on_the_stop(lang)).text(lang),
            Reason::OtherProgram => self.other_program.text(lang),
            Reason::Design => words::lacks_design().text(lang),
        }
    }

    /// One line on what, besides its answers, the row rests on.
    pub fn note(&self, lang: Lang) -> Option<String> {
        let notes = [self.note_on_the_program(lang), self.other_program.clone()];
        notes.into_iter().flatten().reduce(|first, second| format!("{first}; {second}"))
    }

    pub fn plays(&self) -> bool {
        self.assessment.0.as_ref().is_ok_and(Marks::plays)
    }

    /// A crash, a hang or a limit that cost a rule, or else one of the teacher's cases.
    pub fn stop(&self) -> Option<&Stop> {
        let marks = self.assessment.0.as_ref().ok()?;
        marks.stop().or_else(|| self.cases.as_ref()?.stop.as_ref())
    }

    fn note_on_the_program(&self, lang: Lang) -> Option<String> {
        match &self.assessment.0 {
            Err(error) => Some(with_tool(&error.summary(lang), self.tool.as_deref())),
            Ok(marks) => match marks.what_it_does_instead() {
                Some(note) => Some(note.text(lang)),
                None => {
                    self.note_on_the_stop(lang).or_else(|| self.cases.as_ref()?.refusal.clone())
                }
            },
        }
    }

    fn note_on_the_stop(&self, lang: Lang) -> Option<String> {
        Some(with_tool(&cause_of_stop(self.stop()?, lang), self.tool.as_deref()))
    }

    /// Without a file of marks, the teacher adds that share elsewhere.
    fn waits_for_the_design(&self) -> bool {
        let Some(entry) = &self.marks_entry else { return false };
        let is_settled = entry.design.is_some() || matches!(entry.grade, GradeCell::Final(_));
        self.assessment.has_score() && !is_settled
    }

    fn status_with(&self, reason: Reason) -> Option<&String> {
        self.statuses.iter().find(|status| reason.is_in(status))
    }
}

/// The first line of `note`, and then the `tool` that ran.
pub fn with_tool(note: &str, tool: Option<&str>) -> String {
    let note = note.lines().next().unwrap_or_default();
    tool.map_or(note.into(), |tool| format!("{note} ({tool})"))
}
