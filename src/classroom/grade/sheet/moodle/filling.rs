//! Decides what becomes of each grade cell, and tells the teacher.

use std::collections::BTreeMap;

use super::matching::Work;
use super::worksheet::{Participant, Worksheet};
use crate::classroom::check::{Grade, parse_number};
use crate::classroom::grade::sheet::Sheet;
use crate::classroom::messages::moodle as words;
use crate::messages::{Lang, Message, Phrase};
use crate::text::clip;

/// A worksheet with the grades in it.
pub struct Filled {
    pub text: String,
    pub notes: Vec<WorksheetNote>,
    /// A line for each grade that takes the place of another.
    pub changes: Vec<String>,
    /// How many cells were filled and left, on one line.
    pub counts: String,
    /// For each row of the sheet, whether its students' cells end up with its grade.
    pub delivered: Vec<bool>,
    /// Every submission with a grade has a row to go to, which is not locked.
    pub is_complete: bool,
    /// The grades that are new.
    pub grades: Vec<Grade>,
    /// Some participant keeps another grade than the one that they have now earned.
    pub keeps_another_grade: bool,
}

/// What the teacher should know of one student.
pub struct WorksheetNote {
    /// The place of their row in the sheet, if they have one.
    pub place: Option<usize>,
    pub name: String,
    pub text: String,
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
    /// The grade of their submission, unless it has none or is held.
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
            text: self.text(&Vec::from_iter(cells.iter().map(Cell::new_text))),
            notes: cells.iter().flat_map(|cell| cell.notes(lang)).collect(),
            changes: cells.iter().filter_map(|cell| cell.change(lang)).collect(),
            counts: counts(&cells, lang),
            delivered: Vec::new(),
            is_complete: cells.iter().all(|cell| cell.left != Some(Left::Locked)),
            grades: cells.iter().filter(|it| it.left.is_none()).flat_map(|it| it.earned).collect(),
            keeps_another_grade: cells.iter().any(Cell::keeps_another_grade),
        };

        for (place, row) in sheet.rows.iter().enumerate() {
            let own = Vec::from_iter(cells.iter().filter(|cell| cell.work == Work::At(place)));
            let all_agree = own.iter().all(|cell| cell.left.is_none() || cell.has_what_is_earned());
            filled.delivered.push(!own.is_empty() && all_agree);
            if own.is_empty() {
                let text = words::has_no_row().text(lang);
                let name = row.student.label();
                filled.notes.push(WorksheetNote { place: Some(place), name, text });
                filled.is_complete &= sheet.grade_of(row).figure.is_none();
            }
        }
        filled
    }
}

impl<'a> Cell<'a> {
    fn new(participant: &'a Participant, work: Work, sheet: &Sheet, regrade: bool) -> Self {
        let grade = work.place().map(|place| sheet.grade_of(&sheet.rows[place]));
        let earned = grade.as_ref().and_then(|grade| grade.given());
        let earned = earned.map(|grade| grade.out_of(participant.maximum));

        let mut cell = Self { participant, work, earned, left: None };
        let keeps_its_grade = !regrade || cell.has_what_is_earned();
        cell.left = match work {
            _ if !participant.has_submitted() => Some(Left::NoSubmission),
            _ if participant.grade.is_some() && keeps_its_grade => Some(Left::HasAGrade),
            Work::Missing => Some(Left::NotInDownload),
            Work::Unsure => Some(Left::Unsure),
            Work::At(_) if grade.is_some_and(|it| it.figure.is_none()) => Some(Left::NotMarked),
            Work::At(_) if participant.is_locked => Some(Left::Locked),
            Work::At(_) if earned.is_none() => Some(Left::Held),
            Work::At(_) => None,
        };
        cell
    }

    fn new_text(&self) -> Option<String> {
        self.earned_as_written().filter(|_| self.left.is_none())
    }

    fn earned_as_written(&self) -> Option<String> {
        self.earned.map(|grade| grade.text(self.participant.decimal_sign))
    }

    fn old_as_written(&self) -> Option<String> {
        self.participant.grade.as_ref().map(|grade| clip(grade, 20))
    }

    fn has_what_is_earned(&self) -> bool {
        let old = self.participant.grade.as_deref().and_then(parse_number);
        old.is_some() && old == self.earned.map(Grade::value)
    }

    fn keeps_another_grade(&self) -> bool {
        self.left == Some(Left::HasAGrade) && self.earned.is_some() && !self.has_what_is_earned()
    }

    fn change(&self, lang: Lang) -> Option<String> {
        let name = self.participant.label();
        Some(words::regraded(name, self.old_as_written()?, self.new_text()?).text(lang))
    }

    /// The sheet itself tells of a grade that is held or missing.
    fn notes(&self, lang: Lang) -> Vec<WorksheetNote> {
        let mut texts = Vec::new();
        match self.left {
            Some(Left::HasAGrade) if self.keeps_another_grade() => {
                let kept =
                    words::has_another_grade(self.old_as_written(), self.earned_as_written());
                texts.push(kept.text(lang));
            }
            Some(Left::Locked) => texts.push(words::locked().text(lang)),
            Some(Left::Unsure) => texts.push(words::unsure().text(lang)),
            Some(Left::NotInDownload) => texts.push(words::not_in_download().text(lang)),
            _ => {}
        }
        if self.participant.has_a_typed_comment() {
            texts.push(words::comment_left_out().text(lang));
        }
        // A group's row does not say which member is meant.
        let place = self.work.place().filter(|_| self.participant.group.is_none());
        let note = |text| WorksheetNote { place, name: self.participant.label(), text };
        texts.into_iter().map(note).collect()
    }
}

fn counts(cells: &[Cell], lang: Lang) -> String {
    let mut left: BTreeMap<Left, usize> = BTreeMap::new();
    for reason in cells.iter().filter_map(|cell| cell.left) {
        *left.entry(reason).or_default() += 1;
    }
    let filled = cells.len() - left.values().sum::<usize>();
    let mut parts = vec![words::cells_filled(filled, cells.len()).text(lang)];
    for (reason, count) in left {
        parts.push(format!("{}: {count}", reason.phrase().as_str(lang)));
    }
    parts.join("; ")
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
