//! `grade --marks`: the CSV file that keeps what a teacher adds. `docs/grading.md` describes it.
//!
//! The file is the teacher's. We make it, obey it, and only ever add rows to it.

mod adding;
mod entry;

use std::collections::HashMap;
use std::path::Path;

pub use entry::{GradeCell, MarksEntry};

use super::download::{Fingerprint, Student};
use super::spreadsheet::{LIMIT_MIB, Spreadsheet, SpreadsheetRow, as_text, column, has_heading};
use crate::classroom::check::Scheme;
use crate::classroom::messages::marks_file::MarksError;
use crate::files::{self, FileError};
use crate::text::{decode, fold};

/// The first four are ours, and the others the teacher's. They are the same in every language.
const COLUMNS: [&str; 8] =
    ["student", "id", "submission", "note", "design", "grade", "pick", "comment"];

/// The BOM makes a spreadsheet read the accents.
const BOM: &str = "\u{feff}";

pub struct MarksFile {
    /// The file as it is saved or, if it is missing or blank, as it will start.
    bytes: Vec<u8>,
    spreadsheet: Spreadsheet,
    entries: HashMap<Fingerprint, MarksEntry>,
}

impl MarksFile {
    /// Reads the file at `path`, if it is there, and checks each cell against `scheme`.
    pub fn read(path: &Path, scheme: &Scheme) -> Result<Self, FileError> {
        files::require_regular(path)?;
        let mut bytes =
            if path.exists() { files::read_bytes(path, LIMIT_MIB)? } else { Vec::new() };
        if decode(&bytes).trim().is_empty() {
            bytes = format!("{BOM}{}\n", COLUMNS.join(",")).into();
        }
        let missing = |name| FileError::new(path, MarksError::MissingColumn(name));
        let spreadsheet = Spreadsheet::parse(path, &decode(&bytes), &["submission"])?;
        let spreadsheet = spreadsheet.ok_or_else(|| missing("submission"))?;
        for name in COLUMNS {
            let headings = &spreadsheet.headings;
            let place = column(headings, &[name]).ok_or_else(|| missing(name))?;
            if column(&headings[place + 1..], &[name]).is_some() {
                return Err(FileError::new(path, MarksError::RepeatedColumn(name)));
            }
        }

        let mut entries = HashMap::new();
        let mut lines = HashMap::new();
        for row in &spreadsheet.rows {
            let faulty = |error| FileError::at(path, row.line, error);
            let cell = |name: &str| cell(&spreadsheet, row, name);
            let fingerprint = Fingerprint::parse(cell("submission"))
                .ok_or_else(|| faulty(MarksError::BadSubmission(cell("submission").into())))?;
            if let Some(earlier) = lines.insert(fingerprint.clone(), row.line) {
                return Err(faulty(MarksError::RepeatedSubmission(earlier)));
            }
            entries.insert(fingerprint, MarksEntry::read(&cell, scheme).map_err(faulty)?);
        }
        Ok(Self { bytes, spreadsheet, entries })
    }

    /// Whether the file at `path` seems to be one of marks, even a faulty one.
    pub fn is_at(path: &Path) -> bool {
        files::read_regular(path, LIMIT_MIB).is_ok_and(|text| has_heading(&text, &["submission"]))
    }

    /// What the file says of the submission of `student` that has this `fingerprint`.
    pub fn entry_for(&self, student: &Student, fingerprint: &Fingerprint) -> MarksEntry {
        self.entries.get(fingerprint).cloned().unwrap_or_else(|| MarksEntry {
            has_submitted_again: self.spreadsheet.rows.iter().any(|row| self.is_of(student, row)),
            ..MarksEntry::default()
        })
    }

    fn is_of(&self, student: &Student, row: &SpreadsheetRow) -> bool {
        match student.id {
            Some(id) => cell(&self.spreadsheet, row, "id") == id.to_string(),
            None => {
                fold(cell(&self.spreadsheet, row, "student")) == fold(&as_text(&student.label()))
            }
        }
    }
}

fn cell<'a>(spreadsheet: &Spreadsheet, row: &'a SpreadsheetRow, name: &str) -> &'a str {
    column(&spreadsheet.headings, &[name]).map_or("", |place| row.cells[place].trim())
}
