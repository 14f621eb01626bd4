//! Adds a row for each submission that has none, in the form that the file has by now.

use std::collections::HashSet;
use std::path::Path;

use super::MarksFile;
use crate::classroom::grade::StudentRow;
use crate::classroom::grade::sheet::Sheet;
use crate::classroom::grade::spreadsheet::as_text;
use crate::classroom::messages::marks_file as words;
use crate::files::{self, FileError};
use crate::messages::Message;
use crate::text::{clip, decode, encode_like, fold};

impl MarksFile {
    /// Adds the rows that the file at `path` lacks. It is read anew for that, since the teacher may
    /// have saved it during the marking.
    pub fn add_rows(path: &Path, sheet: &Sheet) -> Result<(), FileError> {
        let file = Self::read(path, sheet.scheme)?;
        let mut known: HashSet<_> = file.entries.keys().collect();
        let new_rows = Vec::from_iter(sheet.rows.iter().filter(|it| known.insert(&it.fingerprint)));
        if new_rows.is_empty() {
            return Ok(());
        }

        let mut text = decode(&file.bytes);
        let ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
        if !text.ends_with('\n') {
            text += ending;
        }
        for row in new_rows {
            let line = file.line_for(row, sheet);
            // As a spreadsheet does, we write `?` for a letter that the file's encoding lacks.
            let fits = |c: char| c.is_ascii() || encode_like(&file.bytes, &c.to_string()).is_some();
            text += &(line.replace(|c| !fits(c), "?") + ending);
        }
        files::write(path, &encode_like(&file.bytes, &text).expect("each letter fits"))
    }

    /// The teacher may have moved the columns, or added others.
    fn line_for(&self, row: &StudentRow, sheet: &Sheet) -> String {
        let headings = self.spreadsheet.headings.iter();
        let cells = headings.map(|heading| match &*fold(heading.trim()) {
            "student" => as_text(&row.student.label()),
            "id" => row.student.id.text(sheet.lang),
            "submission" => row.fingerprint.to_string(),
            "note" => as_text(&note(row, sheet)),
            _ => String::new(),
        });
        let mut writer =
            csv::WriterBuilder::new().delimiter(self.spreadsheet.separator).from_writer(Vec::new());
        writer.write_record(cells).expect("a write to memory does not fail");
        String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).replace('\n', "")
    }
}

/// Such as `wrong 7.50 (held: stopped design) (the program crashed)`.
fn note(row: &StudentRow, sheet: &Sheet) -> String {
    let lang = sheet.lang;
    let mut parts = vec![row.assessment.verdict().text(lang)];
    parts.extend(row.assessment.grade(sheet.scheme).map(|figure| figure.text(lang)));
    let grade = sheet.grade_of(row);
    if grade.is_held {
        parts.push(format!("({})", words::held_for(grade.reason_ids().join(" ")).text(lang)));
    }
    parts.extend(row.note(lang).map(|cause| format!("({})", clip(&cause, 300))));
    parts.join(" ")
}
