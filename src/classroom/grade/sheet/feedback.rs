//! What each student is told: a file in a folder, or a member of a zip that Moodle takes.
//!
//! Each text ends in a checksum. Only one that is still as we wrote it is ever replaced.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::Sheet;
use super::final_grade::Basis;
use crate::classroom::check::report::{GradeText, Layout, Medium, Origin};
use crate::classroom::grade::download::Student;
use crate::classroom::grade::{Marks, StudentRow};
use crate::classroom::messages::sheets as words;
use crate::classroom::output_files::free_name;
use crate::classroom::seal::{is_sealed, sealed};
use crate::classroom::writing::{commented, shell_word};
use crate::files::{self, FileError};
use crate::messages::Message;
use crate::text::{decode, printable};

/// How each text of feedback starts.
const START: &str = "# tabuleiro grade:";

/// No feedback is longer, so no more of a file is read to see whether it is some.
const MOST_MIB: u64 = 8;

/// What a file or a zip holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum State {
    /// There is no such file, or its feedback is as we wrote it.
    Replaceable,
    Edited,
    SomethingElse,
}

/// Writes one student's file into `folder`. `flags` are those that `replay` needs for their
/// program. If it has to go beside the file of that name, this gives its path.
pub fn write_file(
    folder: &Path,
    row: &StudentRow,
    sheet: &Sheet,
    flags: &[String],
) -> Result<Option<PathBuf>, FileError> {
    let path = folder.join(file_name(&row.student));
    let free = free_path(&path, state_of_file);
    files::write(&free, text(row, sheet, flags, &path).as_bytes())?;
    Ok(Some(free).filter(|free| *free != path))
}

/// Writes the zip at `path`, or beside it, and tells which.
pub fn write_zip(
    path: &Path,
    rows: &[&StudentRow],
    sheet: &Sheet,
    flags: &[String],
) -> Result<PathBuf, FileError> {
    let free = free_path(path, state_of_zip);
    files::write(&free, &zip(rows, sheet, flags).map_err(FileError::of(path))?)?;
    Ok(free)
}

fn zip(rows: &[&StudentRow], sheet: &Sheet, flags: &[String]) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut names = BTreeSet::new();
    for row in rows {
        let mut name = member_name(&row.student);
        while !names.insert(name.clone()) {
            name.insert(0, '_');
        }
        zip.start_file(&name, SimpleFileOptions::default())?;
        zip.write_all(text(row, sheet, flags, Path::new(&name)).as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Moodle finds the student by the number in the name of the folder.
fn member_name(student: &Student) -> String {
    match student.id {
        Some(id) if student.is_from_moodle => {
            let name = student.name.replace(|c: char| c.is_control() || "/\\:_".contains(c), " ");
            format!("{name}_{id}_assignsubmission_file_/feedback.txt")
        }
        _ => file_name(student),
    }
}

/// `path`, or else the first of `NAME.new.txt`, `NAME.new2.txt` and so on that may be written.
fn free_path(path: &Path, state: fn(&Path) -> State) -> PathBuf {
    free_name(path, "new", |path| state(path) == State::Replaceable)
}

pub fn state_of_file(path: &Path) -> State {
    if path.symlink_metadata().is_err() {
        return State::Replaceable;
    }
    files::read_regular(path, MOST_MIB).map_or(State::SomethingElse, |text| state_of_text(&text))
}

pub fn state_of_zip(path: &Path) -> State {
    if path.symlink_metadata().is_err() {
        return State::Replaceable;
    }
    let states = states_of_members(path).unwrap_or_else(|_| vec![State::SomethingElse]);
    if states.iter().all(|&state| state == State::Replaceable) {
        State::Replaceable
    } else if states.iter().all(|&state| state == State::SomethingElse) {
        State::SomethingElse
    } else {
        State::Edited
    }
}

fn states_of_members(path: &Path) -> io::Result<Vec<State>> {
    files::require_regular(path).map_err(io::Error::other)?;
    let mut zip = ZipArchive::new(File::open(path)?)?;
    let mut states = Vec::new();
    for index in 0..zip.len() {
        let member = zip.by_index(index)?;
        if member.is_dir() {
            continue;
        }
        let mut bytes = Vec::new();
        if member.name_raw().ends_with(b".txt") {
            member.take(MOST_MIB << 20).read_to_end(&mut bytes)?;
        }
        states.push(state_of_text(&decode(&bytes)));
    }
    Ok(states)
}

fn state_of_text(text: &str) -> State {
    if is_sealed(text) && text.starts_with(START) {
        State::Replaceable
    } else if text.contains(START) {
        State::Edited
    } else {
        State::SomethingElse
    }
}

/// The feedback, as a transcript that will be at `path`.
fn text(row: &StudentRow, sheet: &Sheet, flags: &[String], path: &Path) -> String {
    let lang = sheet.lang;
    let source = row.entry.as_deref().map_or(".".into(), files::name);
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let command = ["tabuleiro", "replay", &file, "--solver", &source]
        .into_iter()
        .chain(flags.iter().map(String::as_str));
    let replay_command = command.map(shell_word).collect::<Vec<_>>().join(" ");

    let verdict = row.assessment.verdict().text(lang);
    let mut text = format!("{START} {}: {verdict}\n", printable(&row.student.name));
    text += &row.assessment.text(
        grade_text(row, sheet).as_ref(),
        &Origin { source, replay_command },
        Layout { lang, medium: Medium::Transcript },
    );
    if let (Ok(Marks::Rules(_)), Some(cases)) = (&row.assessment.0, &row.cases) {
        text += "\n";
        text += &commented(&words::teachers_cases(&cases.report).text(lang));
    }
    if let Some(entry) = row.marks_entry.as_ref().filter(|entry| !entry.comment.is_empty()) {
        text += "\n";
        text += &commented(words::teachers_comment().as_str(lang));
        text.extend(entry.comment.lines().map(|line| format!("# > {}\n", printable(line))));
    }
    sealed(&text)
}

fn grade_text(row: &StudentRow, sheet: &Sheet) -> Option<GradeText> {
    let lang = sheet.lang;
    let grade = sheet.grade_of(row);
    let figure = grade.figure?;
    let scheme = sheet.scheme.out_of(sheet.scale_of(row));
    let mut text = GradeText::of_program(figure, &scheme, lang);
    match grade.basis {
        Basis::Program => {}
        Basis::WithDesign(design) => {
            text.remarks = vec![words::parts_of_the_grade(figure.minus(design), design).text(lang)];
        }
        Basis::Teacher => text.remarks = vec![words::given_by_the_teacher().text(lang)],
    }
    if grade.is_held {
        text.sentence = words::provisional_grade(figure, figure.scale()).text(lang);
    }
    Some(text)
}

fn file_name(student: &Student) -> String {
    student.file_stem() + ".txt"
}
