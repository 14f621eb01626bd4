//! The one grade of a row, from the program's figure and from what the teacher has added.

use super::Sheet;
use crate::classroom::check::Grade;
use crate::classroom::grade::StudentRow;
use crate::classroom::grade::marks_file::GradeCell;
use crate::classroom::grade::review::Reason;

/// What every output shows. Its grades are on the scale of the worksheet, if there is one.
pub struct FinalGrade {
    /// There is none if the work was not marked, and the teacher has typed no number.
    pub figure: Option<Grade>,
    /// The figure is only provisional.
    pub is_held: bool,
    pub basis: Basis,
    /// Every reason for review, even one that the teacher has dealt with.
    reasons: Vec<Reason>,
    /// Those that the teacher has yet to deal with.
    pub open_reasons: Vec<Reason>,
}

/// What a figure is made of.
#[derive(Clone, Copy, PartialEq)]
pub enum Basis {
    Program,
    /// The program's figure, and these points for design.
    WithDesign(Grade),
    /// A number that the teacher has typed.
    Teacher,
}

impl Sheet<'_> {
    pub fn grade_of(&self, row: &StudentRow) -> FinalGrade {
        let entry = row.marks_entry.clone().unwrap_or_default();
        let scale = self.scale_of(row);
        let of_program = row.assessment.grade(self.scheme);
        let (figure, basis) = match (entry.grade, of_program.zip(entry.design)) {
            (GradeCell::Final(grade), _) => (Some(grade), Basis::Teacher),
            (_, Some((figure, design))) => {
                (Some(figure.plus(design)), Basis::WithDesign(design.out_of(scale)))
            }
            _ => (of_program, Basis::Program),
        };

        let reasons = row.reasons_for_review(self.scheme);
        let mut open_reasons = reasons.clone();
        open_reasons.retain(|&reason| match entry.grade {
            GradeCell::Empty => true,
            // A figure that has fallen since the teacher agreed may be this machine's fault.
            GradeCell::Ok if reason.is_about_the_run() => self.has_fallen(row),
            GradeCell::Ok => reason == Reason::Design,
            GradeCell::Final(_) => false,
        });
        // `--no-hold` cannot give a share that nobody has marked.
        let must_wait = open_reasons.iter().any(|&reason| self.holds || reason == Reason::Design);
        FinalGrade {
            figure: figure.map(|figure| figure.out_of(scale)),
            is_held: figure.is_some() && must_wait,
            basis,
            reasons,
            open_reasons,
        }
    }

    /// The highest grade of `row`.
    pub fn scale_of(&self, row: &StudentRow) -> f64 {
        row.maximum.unwrap_or(self.scheme.scale)
    }

    /// Whether the program earns less than the note in the file of marks says.
    pub(super) fn has_fallen(&self, row: &StudentRow) -> bool {
        let noted = row.marks_entry.as_ref().and_then(|entry| entry.noted_figure);
        row.assessment.grade(self.scheme).zip(noted).is_some_and(|(now, then)| now.value() < then)
    }
}

impl FinalGrade {
    /// The grade that the student gets.
    pub fn given(&self) -> Option<Grade> {
        self.figure.filter(|_| !self.is_held)
    }

    pub fn provisional(&self) -> Option<Grade> {
        self.figure.filter(|_| self.is_held)
    }

    pub fn reason_ids(&self) -> Vec<&'static str> {
        self.reasons.iter().map(|reason| reason.id()).collect()
    }
}
