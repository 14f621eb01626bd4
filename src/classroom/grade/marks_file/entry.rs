//! What a teacher has typed for one submission.

use crate::classroom::check::{Grade, Scheme, parse_number};
use crate::classroom::messages::marks_file::MarksError;

/// Its grades are on the exercise's scale.
#[derive(Clone, Default)]
pub struct MarksEntry {
    pub design: Option<Grade>,
    pub grade: GradeCell,
    /// A part of the path of the program to mark.
    pub pick: Option<String>,
    pub comment: String,
    /// The figure that the teacher saw in our note.
    pub noted_figure: Option<f64>,
    /// The file has no row for this submission yet, but one for other files of the same student.
    pub has_submitted_again: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum GradeCell {
    #[default]
    Empty,
    /// The teacher agrees with a figure that was held.
    Ok,
    /// It takes the place of everything else.
    Final(Grade),
}

impl MarksEntry {
    /// `cell` gives the text in the column of a name.
    pub(super) fn read<'a>(
        cell: &dyn Fn(&str) -> &'a str,
        scheme: &Scheme,
    ) -> Result<Self, MarksError> {
        Ok(Self {
            design: design(cell("design"), scheme)?,
            grade: grade(cell("grade"), scheme)?,
            pick: Some(cell("pick").to_owned()).filter(|pick| !pick.is_empty()),
            comment: cell("comment").into(),
            noted_figure: noted_figure(cell("note")),
            has_submitted_again: false,
        })
    }
}

fn design(cell: &str, scheme: &Scheme) -> Result<Option<Grade>, MarksError> {
    if cell.is_empty() {
        return Ok(None);
    }
    let share = scheme.share_for_design().ok_or(MarksError::NoShareForDesign)?;
    let points = parse_number(cell).filter(|&points| points <= share.value());
    let points = points.ok_or_else(|| MarksError::BadDesign(cell.into(), share.value()))?;
    Ok(Some(scheme.grade_for_points(points)))
}

fn grade(cell: &str, scheme: &Scheme) -> Result<GradeCell, MarksError> {
    if cell.is_empty() {
        return Ok(GradeCell::Empty);
    }
    if cell.eq_ignore_ascii_case("ok") {
        return Ok(GradeCell::Ok);
    }
    match parse_number(cell) {
        Some(points) if points <= scheme.scale => {
            Ok(GradeCell::Final(scheme.grade_for_points(points)))
        }
        _ => Err(MarksError::BadGrade(cell.into(), scheme.scale)),
    }
}

/// A note has the verdict, then any figure, and then its remarks in brackets.
fn noted_figure(note: &str) -> Option<f64> {
    parse_number(note.split('(').next()?.split_whitespace().last()?)
}
