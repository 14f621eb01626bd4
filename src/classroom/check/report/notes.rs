//! What is worth telling, and costs nothing. A note is made only of what was seen.

use std::collections::BTreeSet;
use std::process::ExitStatus;

use crate::classroom::check::blame::Outcome;
use crate::classroom::check::compare::Looseness;
use crate::classroom::check::judge::Findings;
use crate::classroom::check::probes::Probe;
use crate::classroom::check::reading::Reading;
use crate::classroom::check::stop::has_ended_by_itself;
use crate::classroom::check::{Exam, Subject};
use crate::classroom::messages::report as words;
use crate::game::trap::Edition;
use crate::messages::{Lang, Message};
use crate::process::error::Status;
use crate::process::{Run, SolverError};
use crate::text::reveal;

#[derive(Clone, Debug)]
pub enum Note {
    /// The program prints something, but neither echoes nor answers. The text is its first line.
    Menu(String),
    /// No edition was named, and the program wins as in the 2026 edition.
    WinsOnLast,
    Loose(Looseness),
    /// The program ends in failure after it has answered everything.
    BadExit(ExitStatus),
    /// The compiler's first warning, which `tko` takes as an error.
    Warning(String),
    /// The program keeps no rule of this game, but plays the game that this flag names.
    OtherGame(&'static str),
}

pub fn observed(exam: &Exam, reading: &Reading, opening: &Run, findings: &Findings) -> Vec<Note> {
    if findings.comparisons[0].echoed == 0 && !has_passed(findings, Probe::has_answers) {
        // A program that reads nothing is told that instead.
        let may_ask = opening.has_read_input;
        let first_line = opening.stdout.lines().find(|line| may_ask && !line.trim().is_empty());
        return first_line.map(|line| Note::Menu(line.trim().into())).into_iter().collect();
    }

    let mut notes = Vec::new();
    if matches!(exam.subject, Subject::Trap(None))
        && reading.settings.edition == Edition::Of2026
        && has_passed(findings, |probe| probe.id == "win/on-last")
    {
        notes.push(Note::WinsOnLast);
    }

    // A run that was cut off may well end in the middle of a line.
    let whole_runs = findings.comparisons.iter().filter(|comparison| {
        comparison.stop.is_none() && has_ended_by_itself(comparison.after_end.as_ref())
    });
    let loose: BTreeSet<&Looseness> = whole_runs.flat_map(|it| &it.passed_over).collect();
    notes.extend(loose.into_iter().copied().map(Note::Loose));

    let has_stopped = findings.comparisons.iter().any(|comparison| comparison.stop.is_some());
    for comparison in &findings.comparisons {
        if let Some(SolverError::Crashed(status)) = comparison.after_end
            && (comparison.has_echoed_end || !has_stopped)
        {
            notes.push(Note::BadExit(status));
            break;
        }
    }
    notes
}

/// Whether the program passed a probe of this sort, and those that it rests on.
fn has_passed(findings: &Findings, is_wanted: impl Fn(&Probe) -> bool) -> bool {
    let charges = &findings.charges;
    findings.probes.iter().zip(&charges.outcomes).any(|(probe, &outcome)| {
        is_wanted(probe) && outcome == Outcome::Passed && charges.has_passed_all(&probe.needs)
    })
}

impl Message for Note {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Menu(line) => words::shows_a_menu(reveal(line, 60)).text(lang),
            Self::WinsOnLast => words::wins_on_last().text(lang),
            Self::Loose(Looseness::Spaces) => words::inexact().text(lang),
            Self::Loose(Looseness::NoLastBreak) => words::no_last_break().text(lang),
            Self::Loose(Looseness::DecomposedAccents) => words::decomposed_accents().text(lang),
            Self::BadExit(status) => words::bad_exit(Status(*status)).text(lang),
            Self::OtherGame(flag) => words::plays_the_other_game(flag).text(lang),
            Self::Warning(line) => words::compiler_warns(line).text(lang),
        }
    }
}
