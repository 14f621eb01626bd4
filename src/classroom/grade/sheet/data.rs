//! The sheet as JSON and as CSV. Their keys and columns never change, and new ones come last.

use serde_json::{Value, json};

use super::{Sheet, ids};
use crate::classroom::check::{Grade, Standing};
use crate::classroom::grade::StudentRow;
use crate::classroom::grade::spreadsheet::as_text;
use crate::files;
use crate::messages::{Lang, Message};

const CSV_HEADING: &str = "student,verdict,kept,total,percent,broken,untested,cases_passed,cases_total,program,note,id,grade,review,provisional";

/// A line for each student.
pub fn json(sheet: &Sheet) -> String {
    sheet.rows.iter().map(|row| format!("{}\n", json_row(row, sheet))).collect()
}

fn json_row(row: &StudentRow, sheet: &Sheet) -> Value {
    let mut data = Value::from(row.assessment.data(sheet.rules, sheet.lang));
    data["student"] = row.student.label().into();
    if let Some(entry) = &row.entry {
        data["program"] = files::name(entry).into();
    }
    if let Some(cases) = &row.cases {
        data["cases"] = json!({ "passed": cases.passed, "total": cases.total });
    }
    data["id"] = row.student.id.into();
    let grade = sheet.grade_of(row);
    data["grade"] = grade.given().map(Grade::value).into();
    data["review"] = grade.reason_ids().into();
    data["provisional"] = grade.provisional().map(Grade::value).into();
    if let Some(note) = row.note(sheet.lang) {
        data["note"] = note.into();
    }
    data
}

/// The BOM makes a spreadsheet read the accents.
pub fn csv(sheet: &Sheet) -> String {
    let mut writer = csv::Writer::from_writer(format!("\u{feff}{CSV_HEADING}\n").into_bytes());
    for row in sheet.rows {
        writer.write_record(csv_row(row, sheet)).expect("the rows are of one length");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into()
}

/// A score is two columns, since `9/12` would become a date.
fn csv_row(row: &StudentRow, sheet: &Sheet) -> [String; 15] {
    let grade = sheet.grade_of(row);
    let total = sheet.rules.len();
    let kept = row.assessment.kept().filter(|_| total > 0);
    let cases = row.cases.as_ref();
    [
        as_text(&row.student.label()),
        row.assessment.verdict().text(Lang::En),
        cell(kept),
        cell(kept.map(|_| total)),
        cell(kept.map(|kept| (200 * kept / total).div_ceil(2))),
        ids(row, Standing::Broken),
        ids(row, Standing::Untested),
        cell(cases.map(|cases| cases.passed)),
        cell(cases.map(|cases| cases.total)),
        as_text(&cell(row.entry.as_deref().map(files::name))),
        as_text(&cell(row.note(sheet.lang))),
        cell(row.student.id),
        grade.given().text(Lang::En),
        grade.reason_ids().join(" "),
        grade.provisional().text(Lang::En),
    ]
}

fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
