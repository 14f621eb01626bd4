//! The marks of a class: for the teacher, for Moodle, and for each student.

mod data;
pub mod feedback;
mod table;
mod worksheet;

pub use data::{CSV_START, csv, json};
pub use table::table;
pub use worksheet::Worksheet;

use super::Row;
use crate::check::{Rule, Scheme, Standing};
use crate::messages::{Lang, Message};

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

/// The start of what kept a submission or one of the teacher's cases from being run, on one line.
fn note(row: &Row, lang: Lang) -> String {
    let text = match (&row.assessment.0, &row.cases) {
        (Err(error), _) => error.text(lang),
        (_, Some(cases)) => cases.refusal.clone().unwrap_or_default(),
        _ => String::new(),
    };
    let lines: Vec<&str> = text.lines().take(2).map(str::trim).collect();
    lines.join(" ")
}
