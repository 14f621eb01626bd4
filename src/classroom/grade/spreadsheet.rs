//! A CSV file that a teacher may have opened in a spreadsheet, and saved again.

use std::path::Path;

use crate::classroom::messages::spreadsheet::SpreadsheetError;
use crate::files::FileError;
use crate::text::{LineNumbers, fold, printable};

pub const LIMIT_MIB: u64 = 16;

/// A spreadsheet that saves the file again may use any of these.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

pub struct Spreadsheet {
    pub separator: u8,
    pub headings: Vec<String>,
    /// The rows that are not blank. Each has a cell for every heading.
    pub rows: Vec<SpreadsheetRow>,
}

pub struct SpreadsheetRow {
    pub cells: Vec<String>,
    pub line: usize,
}

impl Spreadsheet {
    /// Reads `text`, the content of `path`. The headings are the first row with a cell that has one
    /// of the names of the `key`, and a title may come before them. Without such a row, there is
    /// no spreadsheet.
    pub fn parse(path: &Path, text: &str, key: &[&str]) -> Result<Option<Self>, FileError> {
        if text.starts_with("PK\u{3}\u{4}") {
            return Err(FileError::new(path, SpreadsheetError::NotCsv));
        }
        for separator in SEPARATORS {
            let mut rows =
                rows_of(text, separator).skip_while(|row| column(&row.cells, key).is_none());
            let Some(SpreadsheetRow { cells: headings, .. }) = rows.next() else { continue };
            let mut rows: Vec<SpreadsheetRow> = rows.collect();
            if let Some(last) = rows.last()
                && ends_within_quotes(text, separator)
            {
                return Err(FileError::at(path, last.line, SpreadsheetError::OpenQuote));
            }
            for row in &mut rows {
                if row.cells.len() > headings.len() {
                    let error = SpreadsheetError::WrongLength(row.cells.len(), headings.len());
                    return Err(FileError::at(path, row.line, error));
                }
                // A spreadsheet may leave out the empty cells at the end of a line.
                row.cells.resize(headings.len(), String::new());
            }
            return Ok(Some(Self { separator, headings, rows }));
        }
        Ok(None)
    }
}

/// The place of the heading that has one of these `names`.
pub fn column(headings: &[String], names: &[&str]) -> Option<usize> {
    headings.iter().position(|heading| names.iter().any(|name| fold(name) == fold(heading.trim())))
}

/// Whether `text` has headings, of which one has one of these `names`.
pub fn has_heading(text: &str, names: &[&str]) -> bool {
    let mut rows = SEPARATORS.into_iter().flat_map(|separator| rows_of(text, separator));
    rows.any(|row| column(&row.cells, names).is_some())
}

/// A quote that is never closed takes all later lines into its cell, and so would take a new one.
fn ends_within_quotes(text: &str, separator: u8) -> bool {
    rows_of(&format!("{text}\nnew"), separator).count() == rows_of(text, separator).count()
}

/// The rows that are not blank.
fn rows_of(text: &str, separator: u8) -> impl Iterator<Item = SpreadsheetRow> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let lines = LineNumbers::new(text);
    let rows = reader.from_reader(text.as_bytes()).into_records().flatten().map(move |record| {
        // The reader's position is before any line break that it has not yet passed.
        let position = record.position().map_or(0, |position| position.byte() as usize);
        let line = lines.at(text.len() - text[position..].trim_start_matches(['\r', '\n']).len());
        SpreadsheetRow { cells: record.iter().map(String::from).collect(), line }
    });
    rows.filter(|row| row.cells.iter().any(|cell| !cell.trim().is_empty()))
}

/// A cell that no spreadsheet takes for a formula, even one that splits cells at `;`.
pub fn as_text(cell: &str) -> String {
    let cell = printable(cell).replace('\t', " ");
    let parts: Vec<String> = cell.split(';').map(without_formula).collect();
    parts.join(";")
}

fn without_formula(text: &str) -> String {
    let is_formula = text.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text.into() }
}
