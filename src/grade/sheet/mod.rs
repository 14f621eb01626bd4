//! The marks of a class: for the teacher, for Moodle, and for each student.

mod data;
pub mod feedback;
pub mod moodle;
mod table;

pub use data::{CSV_START, csv, json};
pub use table::table;

use super::Row;
use crate::check::{Rule, Scheme, Standing};
use crate::messages::Lang;

pub struct Sheet<'a> {
    pub rows: &'a [Row],
    /// There are none if only the teacher's cases were run.
    pub rules: &'a [Rule],
    pub scheme: &'a Scheme,
    pub lang: Lang,
}

/// The ids of the rules that have this `standing`, with spaces between them.
fn ids(row: &Row, standing: Standing) -> String {
    let ids: Vec<&str> = row.assessment.rules(standing).into_iter().map(Rule::id).collect();
    ids.join(" ")
}
