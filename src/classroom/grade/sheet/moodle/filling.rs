//! Decides what becomes of each grade cell, and tells the teacher.

use std::collections::BTreeMap;

use super::matching::Work;
use super::worksheet::{Participant, Worksheet};
use crate::classroom::check::Grade;
use crate::classroom::grade::sheet::Sheet;
use crate::classroom::messages::moodle as words;
use crate::messages::{Lang, Message, Phrase};
use crate::text::clip;

/// A worksheet with the grades in it.
pub struct Filled {
    pub text: String,
    /// The students that the teacher should know of, how to upload the file, and the counts.
    pub notes: Vec<String>,
    /// For each row of the sheet, the maximum grade of the worksheet, if its students' cells end up
    /// with its grade.
    pub delivered: Vec<Option<f64>>,
    /// Every submission that was marked has a row to go to, which is not locked.
    pub is_complete: bool,
}

/// Why a cell is left as it is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Left {
    HasAGrade,
    Held,
    Locked,
    NotMarked,
    Unsure,
    NotInDownload,
    NoSubmission,
}

/// What becomes of one participant's cell.
struct Cell<'a> {
    participant: &'a Participant,
    work: Work,
    /// What their submission has earned, on the worksheet's scale.
    earned: Option<Grade>,
    left: Option<Left>,
}

impl Worksheet {
    /// With `regrade`, a grade that is there already is replaced.
    pub fn fill(&self, sheet: &Sheet, regrade: bool) -> Filled {
        let lang = sheet.lang;
        let cells: Vec<Cell> = self
            .participants
            .iter()
            .map(|it| Cell::new(it, self.work_of(it, sheet.rows), sheet, regrade))
            .collect();
        let mut filled = Filled {
            text: self.text(&Vec::from_iter(cells.iter().map(Cell::new_grade))),
            notes: cells.iter().filter_map(|cell| cell.note(lang)).collect(),
            delivered: Vec::new(),
            is_complete: cells.iter().all(|cell| cell.left != Some(Left::Locked)),
        };

        for (place, row) in sheet.rows.iter().enumerate() {
            let own: Vec<&Cell> =
                cells.iter().filter(|cell| cell.work == Work::At(place)).collect();
            let first =
                own.first().filter(|_| own.iter().all(|cell| cell.ends_with_what_is_earned()));
            filled.delivered.push(first.map(|cell| cell.participant.maximum));
            if own.is_empty() {
                filled.notes.push(words::has_no_row(clip(&row.student.label(), 100)).text(lang));
                filled.is_complete &= !row.assessment.has_score();
            }
        }

        for participant in self.participants.iter().filter(|it| it.has_a_typed_comment()) {
            filled.notes.push(format!(
                "{}: {}",
                participant.label(),
                words::comment_left_out().text(lang)
            ));
        }
        filled.notes.push(words::allow_updating().text(lang));
        filled.notes.push(words::worksheet_first().text(lang));
        filled.notes.extend(counts(&cells, lang));
        filled
    }
}

impl<'a> Cell<'a> {
    fn new(participant: &'a Participant, work: Work, sheet: &Sheet, regrade: bool) -> Self {
        let row = if let Work::At(place) = work { Some(&sheet.rows[place]) } else { None };
        let earned = row.and_then(|row| row.assessment.grade(sheet.scheme));
        let earned = earned.map(|grade| grade.out_of(participant.maximum));

        let mut cell = Self { participant, work, earned, left: None };
        let keeps_its_grade = !regrade || cell.has_what_is_earned();
        cell.left = match work {
            _ if !participant.has_submitted() => Some(Left::NoSubmission),
            _ if participant.grade.is_some() && keeps_its_grade => Some(Left::HasAGrade),
            Work::Missing => Some(Left::NotInDownload),
            Work::Unsure => Some(Left::Unsure),
            Work::At(_) if earned.is_none() => Some(Left::NotMarked),
            Work::At(_) if participant.is_locked => Some(Left::Locked),
            Work::At(_) if row.is_some_and(|row| sheet.is_held(row)) => Some(Left::Held),
            Work::At(_) => None,
        };
        cell
    }

    fn new_grade(&self) -> Option<String> {
        self.earned_as_written().filter(|_| self.left.is_none())
    }

    fn earned_as_written(&self) -> Option<String> {
        self.earned.map(|grade| grade.text(self.participant.decimal_sign))
    }

    fn has_what_is_earned(&self) -> bool {
        let old = self.participant.grade.as_ref().and_then(|it| it.replace(',', ".").parse().ok());
        old.is_some() && old == self.earned.map(Grade::value)
    }

    fn ends_with_what_is_earned(&self) -> bool {
        self.left.is_none() || self.has_what_is_earned()
    }

    /// What the teacher should know of this student by name.
    fn note(&self, lang: Lang) -> Option<String> {
        let name = self.participant.label();
        let old = self.participant.grade.as_ref().map(|grade| clip(grade, 20));
        let earned = self.earned_as_written();
        Some(match self.left {
            None => words::regraded(name, old?, earned).text(lang),
            Some(Left::NoSubmission) => return None,
            Some(Left::HasAGrade) if earned.is_none() || self.has_what_is_earned() => return None,
            Some(Left::HasAGrade) => words::has_another_grade(name, old, earned).text(lang),
            Some(Left::Held) => words::held(name, earned).text(lang),
            Some(Left::Locked) => words::locked(name, earned).text(lang),
            Some(Left::NotMarked) => words::has_no_score(name).text(lang),
            Some(Left::Unsure) => words::unsure(name).text(lang),
            Some(Left::NotInDownload) => words::not_in_download(name).text(lang),
        })
    }
}

fn counts(cells: &[Cell], lang: Lang) -> Vec<String> {
    let mut left: BTreeMap<Left, usize> = BTreeMap::new();
    for reason in cells.iter().filter_map(|cell| cell.left) {
        *left.entry(reason).or_default() += 1;
    }
    let filled = cells.len() - left.values().sum::<usize>();
    let mut lines = vec![words::cells_filled(filled, cells.len()).text(lang)];
    for (reason, count) in left {
        lines.push(words::cells_left(count, reason.phrase()).text(lang));
    }
    lines
}

impl Left {
    fn phrase(self) -> Phrase {
        match self {
            Self::HasAGrade => words::left_with_a_grade(),
            Self::Held => words::left_held(),
            Self::Locked => words::left_locked(),
            Self::NotMarked => words::left_not_marked(),
            Self::Unsure => words::left_unsure(),
            Self::NotInDownload => words::left_not_in_download(),
            Self::NoSubmission => words::left_without_submission(),
        }
    }
}
