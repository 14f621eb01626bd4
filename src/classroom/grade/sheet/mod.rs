//! The marks of a class: for the teacher, for Moodle, and for each student.

mod data;
pub mod feedback;
pub mod moodle;
mod table;

pub use data::{csv, json};
pub use table::table;

use super::StudentRow;
use crate::classroom::check::{Grade, Rule, Scheme, Standing};
use crate::messages::Lang;

pub struct Sheet<'a> {
    pub rows: &'a [StudentRow],
    /// The rules that were marked. Empty if only the teacher's cases were run.
    pub rules: &'a [Rule],
    pub scheme: &'a Scheme,
    /// A row that is up for review gets no grade.
    pub holds: bool,
    pub lang: Lang,
}

impl Sheet<'_> {
    pub fn is_held(&self, row: &StudentRow) -> bool {
        self.holds && row.assessment.has_score() && !row.reasons_for_review(self.scheme).is_empty()
    }

    /// What a row has earned, on the scale of its row in the worksheet if it has one.
    fn figure(&self, row: &StudentRow) -> Option<Grade> {
        let grade = row.assessment.grade(self.scheme)?;
        Some(row.maximum.map_or(grade, |maximum| grade.out_of(maximum)))
    }
}

/// The ids of the rules that have this `standing`, with spaces between them.
fn ids(row: &StudentRow, standing: Standing) -> String {
    let ids: Vec<&str> = row.assessment.rules(standing).into_iter().map(Rule::id).collect();
    ids.join(" ")
}
