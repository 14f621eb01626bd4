//! The marks of a class: for the teacher, for Moodle, and for each student.

mod closing;
mod data;
pub mod feedback;
mod final_grade;
pub mod moodle;
pub mod sources;
mod table;

pub use closing::Closing;
pub use data::{csv, json};
pub use table::table;

use super::StudentRow;
use crate::classroom::check::{Rule, Scheme, Standing};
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

/// The ids of the rules that have this `standing`, with spaces between them.
fn ids(row: &StudentRow, standing: Standing) -> String {
    let ids: Vec<&str> = row.assessment.rules(standing).into_iter().map(Rule::id).collect();
    ids.join(" ")
}
