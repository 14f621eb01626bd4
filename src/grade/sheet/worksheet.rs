//! Moodle's grading worksheet, which a teacher downloads and then uploads with the grades in it.

use std::path::Path;

use super::Sheet;
use crate::files::{self, FileError};
use crate::grade::Row;
use crate::messages::{Lang, Message, OneOf, sheets as words};
use crate::text::{clip, fold, quote};

const LIMIT_MIB: u64 = 16;

/// A spreadsheet that saves the file again may use any of these.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];

/// The headings in English and in Portuguese.
type Heading = [&'static str; 2];
const IDENTIFIER: Heading = ["Identifier", "Identificador"];
const GRADE: Heading = ["Grade", "Nota"];
const MAXIMUM: Heading = ["Maximum Grade", "Nota máxima"];
const NAME: Heading = ["Full name", "Nome completo"];
const GROUP: Heading = ["Group", "Grupo"];

#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
enum WorksheetError {
    MissingColumn(Heading),
    NotCsv,
    NoRows,
    WrongLength { cells: usize, headings: usize },
    BadIdentifier(String),
    BadMaximum(String),
}

impl Message for WorksheetError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::MissingColumn(heading) => {
                words::missing_column(OneOf(heading.map(quote).into())).text(lang)
            }
            Self::NotCsv => words::not_csv().text(lang),
            Self::NoRows => words::no_rows().text(lang),
            Self::WrongLength { cells, headings } => {
                words::wrong_length(cells, headings).text(lang)
            }
            Self::BadIdentifier(cell) => words::bad_identifier(quote(cell)).text(lang),
            Self::BadMaximum(cell) => words::bad_maximum(quote(cell)).text(lang),
        }
    }
}

pub struct Worksheet {
    headings: Vec<String>,
    participants: Vec<Participant>,
    grade_column: usize,
}

struct Participant {
    cells: Vec<String>,
    id: u64,
    /// For messages.
    name: String,
    /// Only an assignment that is handed in by groups has them.
    group: Option<String>,
    maximum: f64,
    /// The language whose decimal sign the grade is to have.
    decimal_sign: Lang,
}

/// A record of the file.
struct Record {
    cells: Vec<String>,
    line: usize,
}

/// A worksheet with the grades in it, and a line for each student that the teacher should look at.
pub struct Filled {
    pub text: String,
    pub notes: Vec<String>,
}

impl Worksheet {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let text = files::read_regular(path, LIMIT_MIB)?;
        if text.starts_with("PK\u{3}\u{4}") {
            return Err(FileError::new(path, WorksheetError::NotCsv));
        }
        let mut records =
            SEPARATORS.into_iter().map(|separator| from_the_headings_on(&text, separator));
        let Some(mut records) = records.find(|records| !records.is_empty()) else {
            return Err(FileError::new(path, WorksheetError::MissingColumn(IDENTIFIER)));
        };
        let headings = records.remove(0).cells;
        let grade_column =
            required(&headings, GRADE).map_err(|error| FileError::new(path, error))?;
        required(&headings, MAXIMUM).map_err(|error| FileError::new(path, error))?;

        let mut participants = Vec::new();
        for Record { cells, line } in records {
            participants.push(
                Participant::new(cells, &headings)
                    .map_err(|error| FileError::at(path, line, error))?,
            );
        }
        if participants.is_empty() {
            return Err(FileError::new(path, WorksheetError::NoRows));
        }
        Ok(Self { headings, participants, grade_column })
    }

    /// It is written as Moodle writes it, whatever a spreadsheet made of it since.
    pub fn fill(&self, sheet: &Sheet) -> Filled {
        let mut filled =
            Filled { text: format!("\u{feff}{}", line(&self.headings)), notes: Vec::new() };
        for participant in &self.participants {
            let mut cells = participant.cells.clone();
            match self.grade(participant, sheet) {
                Ok(grade) => cells[self.grade_column] = grade,
                Err(note) => filled.notes.push(note),
            }
            filled.text += &line(&cells);
        }
        for row in sheet.rows {
            if !self.participants.iter().any(|participant| self.is_work_of(row, participant)) {
                filled.notes.push(
                    words::not_in_worksheet(clip(&row.student.label(), 100)).text(sheet.lang),
                );
            }
        }
        filled
    }

    /// The text for a participant's cell, or else the reason to leave it alone.
    fn grade(&self, participant: &Participant, sheet: &Sheet) -> Result<String, String> {
        let name = &participant.name;
        let rows: Vec<&Row> =
            sheet.rows.iter().filter(|row| self.is_work_of(row, participant)).collect();
        let old = participant.cells[self.grade_column].trim();
        let grade = match rows[..] {
            _ if !old.is_empty() => {
                return Err(words::has_a_grade(name, clip(old, 20)).text(sheet.lang));
            }
            [] => return Err(words::no_submission(name).text(sheet.lang)),
            [row] => row.assessment.grade(sheet.scheme),
            _ => return Err(words::several_submissions(name).text(sheet.lang)),
        };
        let grade = grade.ok_or_else(|| words::has_no_score(name).text(sheet.lang))?;
        Ok(grade.out_of(participant.maximum).text(participant.decimal_sign))
    }

    /// The number of a group's folder is the group's, and may be some participant's too.
    fn is_work_of(&self, row: &Row, participant: &Participant) -> bool {
        let name = Some(fold(&row.student.name));
        if self.participants.iter().any(|other| other.group == name) {
            participant.group == name
        } else {
            row.student.id == Some(participant.id)
        }
    }
}

impl Participant {
    fn new(mut cells: Vec<String>, headings: &[String]) -> Result<Self, WorksheetError> {
        if cells.len() > headings.len() {
            return Err(WorksheetError::WrongLength {
                cells: cells.len(),
                headings: headings.len(),
            });
        }
        // A spreadsheet may leave out the empty cells at the end of a line.
        cells.resize(headings.len(), String::new());

        let identifier = cells[required(headings, IDENTIFIER)?].trim();
        let digits = identifier.trim_start_matches(|c: char| !c.is_ascii_digit());
        let id = digits.parse().map_err(|_| WorksheetError::BadIdentifier(identifier.into()))?;

        let written = cells[required(headings, MAXIMUM)?].trim();
        let maximum =
            written.replace(',', ".").parse().ok().filter(|maximum| (0.01..=1e6).contains(maximum));
        let maximum = maximum.ok_or_else(|| WorksheetError::BadMaximum(written.into()))?;
        // A spreadsheet turns `10,00` into `10`, and then only the headings tell the language.
        let has_portuguese_headings =
            headings.iter().any(|heading| fold(heading.trim()) == fold(GRADE[1]));
        let has_comma =
            written.contains(',') || (!written.contains('.') && has_portuguese_headings);

        let name = column(headings, NAME).map_or(identifier, |column| &cells[column]);
        Ok(Self {
            id,
            name: clip(name, 100),
            group: column(headings, GROUP).map(|column| fold(&cells[column].replace('_', " "))),
            maximum,
            decimal_sign: if has_comma { Lang::Pt } else { Lang::En },
            cells,
        })
    }
}

/// The records that are not blank, from that of the headings on. A title may come before it.
fn from_the_headings_on(text: &str, separator: u8) -> Vec<Record> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let mut records = Vec::new();
    for record in reader.from_reader(text.as_bytes()).into_records().flatten() {
        let line = record.position().map_or(0, |position| position.line() as usize);
        let cells: Vec<String> = record.iter().map(String::from).collect();
        let is_blank = cells.iter().all(|cell| cell.trim().is_empty());
        if !is_blank && (!records.is_empty() || column(&cells, IDENTIFIER).is_some()) {
            records.push(Record { cells, line });
        }
    }
    records
}

fn column(headings: &[String], wanted: Heading) -> Option<usize> {
    headings.iter().position(|heading| wanted.iter().any(|name| fold(name) == fold(heading.trim())))
}

fn required(headings: &[String], wanted: Heading) -> Result<usize, WorksheetError> {
    column(headings, wanted).ok_or(WorksheetError::MissingColumn(wanted))
}

/// Moodle also quotes a cell that has a space, which `csv` cannot be told to do. We do the same, so
/// that the file changes only in its grades.
fn line(cells: &[String]) -> String {
    let mut written = Vec::new();
    for cell in cells {
        let needs_quotes = cell.contains([',', '"', ' ', '\t', '\n', '\r', '\\']);
        written.push(if needs_quotes {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            cell.clone()
        });
    }
    written.join(",") + "\n"
}
