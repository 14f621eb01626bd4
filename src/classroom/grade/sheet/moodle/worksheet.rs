//! Reads and writes the file.

use std::collections::HashMap;
use std::path::Path;

use crate::classroom::messages::moodle::WorksheetError;
use crate::files::{self, FileError};
use crate::messages::{Lang, OneOf};
use crate::text::{LineNumbers, clip, fold};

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
const STATUS: Heading = ["Status", "Status"];
const SCALE: Heading = ["Scale", "Escala"];
const CAN_CHANGE: Heading = ["Grade can be changed", "Nota pode ser alterada"];
const GRADE_DATE: Heading = ["Last modified (grade)", "Última modificação (nota)"];
const COMMENTS: Heading = ["Feedback comments", "Comentários de feedback"];

pub struct Worksheet {
    headings: Vec<String>,
    pub(super) participants: Vec<Participant>,
    grade_column: usize,
}

pub(super) struct Participant {
    cells: Vec<String>,
    pub id: u64,
    pub name: String,
    /// Another participant has the same name.
    has_namesake: bool,
    /// Only an assignment that is handed in by groups has a group.
    pub group: Option<String>,
    pub status: String,
    /// The grade that is in the worksheet already, as it is written.
    pub grade: Option<String>,
    pub maximum: f64,
    /// The language whose decimal sign the grade is to have.
    pub decimal_sign: Lang,
    /// Moodle drops a locked row.
    pub is_locked: bool,
    /// Moodle may hold a grade or a comment for this participant. If it cannot, whatever the row
    /// has was typed into the worksheet.
    was_graded_in_moodle: bool,
    has_comment: bool,
}

/// A record of the file.
struct Record {
    cells: Vec<String>,
    line: usize,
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
            return Err(FileError::new(path, missing(IDENTIFIER)));
        };
        let headings = records.remove(0).cells;
        let grade_column =
            required(&headings, GRADE).map_err(|error| FileError::new(path, error))?;
        if column(&headings, SCALE).is_some() {
            return Err(FileError::new(path, WorksheetError::HasScale));
        }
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
        let mut names: HashMap<String, usize> = HashMap::new();
        for participant in &participants {
            *names.entry(participant.name.clone()).or_default() += 1;
        }
        for participant in &mut participants {
            participant.has_namesake = names[&participant.name] > 1;
        }
        Ok(Self { headings, participants, grade_column })
    }

    /// The text to upload, with these new `grades` for its participants. It is written as Moodle
    /// writes it, whatever a spreadsheet made of it since.
    ///
    /// An upload must undo nothing that was done in Moodle after the download. Moodle skips an
    /// empty grade, so none that came from there is repeated. But an empty comment erases the one in
    /// Moodle, so that whole column is left out.
    pub(super) fn text(&self, grades: &[Option<String>]) -> String {
        let left_out = column(&self.headings, COMMENTS);
        let mut text = format!("\u{feff}{}", line(&self.headings, left_out));
        for (participant, grade) in self.participants.iter().zip(grades) {
            let typed = participant.grade.as_ref().filter(|_| !participant.was_graded_in_moodle);
            let mut cells = participant.cells.clone();
            cells[self.grade_column] = grade.as_ref().or(typed).cloned().unwrap_or_default();
            text += &line(&cells, left_out);
        }
        text
    }
}

impl Participant {
    fn new(mut cells: Vec<String>, headings: &[String]) -> Result<Self, WorksheetError> {
        if cells.len() > headings.len() {
            return Err(WorksheetError::WrongLength(cells.len(), headings.len()));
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

        let can_change = cell(&cells, headings, CAN_CHANGE).map(fold);
        let is_locked = matches!(can_change.as_deref(), Some("no" | "nao"));
        Ok(Self {
            id,
            name: cell(&cells, headings, NAME).unwrap_or(identifier).into(),
            has_namesake: false,
            group: column(headings, GROUP).map(|column| cells[column].clone()),
            status: cell(&cells, headings, STATUS).unwrap_or_default().into(),
            grade: cell(&cells, headings, GRADE).map(String::from),
            maximum,
            decimal_sign: if has_comma { Lang::Pt } else { Lang::En },
            is_locked,
            was_graded_in_moodle: is_locked
                || cell(&cells, headings, GRADE_DATE).is_some_and(|date| date != "-"),
            has_comment: cell(&cells, headings, COMMENTS).is_some(),
            cells,
        })
    }

    /// The participant's name in a message.
    pub fn label(&self) -> String {
        let name = clip(&self.name, 100);
        if self.has_namesake { format!("{name} ({})", self.id) } else { name }
    }

    pub fn has_a_typed_comment(&self) -> bool {
        self.has_comment && !self.was_graded_in_moodle
    }

    pub fn has_submitted(&self) -> bool {
        let status = fold(&self.status);
        !status.starts_with("no submission") && !status.starts_with("nenhum envio")
    }
}

/// The cell under this heading, unless it is empty.
fn cell<'a>(cells: &'a [String], headings: &[String], wanted: Heading) -> Option<&'a str> {
    Some(cells[column(headings, wanted)?].trim()).filter(|cell| !cell.is_empty())
}

/// The records that are not blank, from the headings on. A title may come before the headings.
fn from_the_headings_on(text: &str, separator: u8) -> Vec<Record> {
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true);
    let lines = LineNumbers::new(text);
    let mut records = Vec::new();
    for record in reader.from_reader(text.as_bytes()).into_records().flatten() {
        // The reader's position is before any line break that it has not yet passed.
        let position = record.position().map_or(0, |position| position.byte() as usize);
        let line = lines.at(text.len() - text[position..].trim_start_matches(['\r', '\n']).len());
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
    column(headings, wanted).ok_or_else(|| missing(wanted))
}

fn missing(heading: Heading) -> WorksheetError {
    WorksheetError::MissingColumn(OneOf(heading.map(Into::into).into()))
}

/// Moodle also quotes a cell that has a space, which `csv` cannot be told to do. We do the same, so
/// that the file changes only in its grades.
fn line(cells: &[String], left_out: Option<usize>) -> String {
    let mut written = Vec::new();
    for (_, cell) in cells.iter().enumerate().filter(|&(column, _)| Some(column) != left_out) {
        let needs_quotes = cell.contains([',', '"', ' ', '\t', '\n', '\r', '\\']);
        written.push(if needs_quotes {
            format!("\"{}\"", cell.replace('"', "\"\""))
        } else {
            cell.clone()
        });
    }
    written.join(",") + "\n"
}
