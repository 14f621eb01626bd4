//! Reads and writes the file.

use std::collections::HashMap;
use std::path::Path;

use crate::classroom::grade::spreadsheet::{LIMIT_MIB, Spreadsheet, SpreadsheetRow, column};
use crate::classroom::messages::moodle::WorksheetError;
use crate::files::{self, FileError};
use crate::messages::{Lang, OneOf};
use crate::text::{clip, fold};

/// The headings in English and in Portuguese.
type Heading = &'static [&'static str];
const IDENTIFIER: Heading = &["Identifier", "Identificador"];
const GRADE: Heading = &["Grade", "Nota"];
const MAXIMUM: Heading = &["Maximum Grade", "Nota máxima"];
const NAME: Heading = &["Full name", "Nome completo"];
const GROUP: Heading = &["Group", "Grupo"];
const STATUS: Heading = &["Status", "Status"];
const SCALE: Heading = &["Scale", "Escala"];
const CAN_CHANGE: Heading = &["Grade can be changed", "Nota pode ser alterada"];
const GRADE_DATE: Heading = &["Last modified (grade)", "Última modificação (nota)"];
const COMMENTS: Heading = &["Feedback comments", "Comentários de feedback"];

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

impl Worksheet {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let text = files::read_regular(path, LIMIT_MIB)?;
        let Some(Spreadsheet { headings, rows, .. }) = Spreadsheet::parse(path, &text, IDENTIFIER)?
        else {
            return Err(FileError::new(path, missing(IDENTIFIER)));
        };
        let grade_column =
            required(&headings, GRADE).map_err(|error| FileError::new(path, error))?;
        if column(&headings, SCALE).is_some() {
            return Err(FileError::new(path, WorksheetError::HasScale));
        }
        required(&headings, MAXIMUM).map_err(|error| FileError::new(path, error))?;

        let mut participants = Vec::new();
        for SpreadsheetRow { cells, line } in rows {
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
    fn new(cells: Vec<String>, headings: &[String]) -> Result<Self, WorksheetError> {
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

fn required(headings: &[String], wanted: Heading) -> Result<usize, WorksheetError> {
    column(headings, wanted).ok_or_else(|| missing(wanted))
}

fn missing(heading: Heading) -> WorksheetError {
    WorksheetError::MissingColumn(OneOf(heading.iter().map(|&name| name.into()).collect()))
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
