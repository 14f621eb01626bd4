//! How a run ends: one list of the students who need the teacher, and then the next step.

use std::path::Path;

use super::Sheet;
use super::final_grade::FinalGrade;
use super::moodle::Filled;
use crate::classroom::grade::StudentRow;
use crate::classroom::grade::marks_file::GradeCell;
use crate::classroom::grade::review::Reason;
use crate::classroom::messages::closing as words;
use crate::files;
use crate::messages::Message;
use crate::text::{clip, with_lines};

pub struct Closing<'a> {
    pub sheet: &'a Sheet<'a>,
    pub marks_file: Option<&'a Path>,
    pub filled: Option<&'a Filled>,
    /// The files that are ready for Moodle.
    pub worksheet_to_upload: Option<&'a Path>,
    pub zip_to_upload: Option<&'a Path>,
    pub is_confined: bool,
}

impl Closing<'_> {
    /// It is empty if nothing is left to do.
    pub fn text(&self) -> String {
        let lang = self.sheet.lang;
        let grades = Vec::from_iter(self.sheet.rows.iter().map(|row| self.sheet.grade_of(row)));
        let mut text = String::new();
        if let Some(filled) = self.filled {
            text += &format!("{}.\n", filled.counts);
            text += &list(words::grades_that_change().text(lang), &filled.changes);
        }
        text += &list(words::need_the_teacher().text(lang), &self.students(&grades));
        let steps = [self.steps_to_mark(&grades), self.steps_to_upload()].concat();
        text + &list(words::next().text(lang), &steps)
    }

    /// A line for each student, but one for all who only wait for their design.
    fn students(&self, grades: &[FinalGrade]) -> Vec<String> {
        let lang = self.sheet.lang;
        let notes = self.filled.map_or(&[][..], |filled| &filled.notes);
        let mut lines = Vec::new();
        let mut only_design = Vec::new();
        for (place, (row, grade)) in self.sheet.rows.iter().zip(grades).enumerate() {
            let mut points = self.points_on(row, grade);
            let own_notes = notes.iter().filter(|note| note.place == Some(place));
            points.extend(own_notes.map(|note| note.text.clone()));

            let name = clip(&row.student.label(), 60);
            if grade.open_reasons == [Reason::Design] && points.len() == 1 {
                only_design.push(name);
            } else if !points.is_empty() {
                let file = row.entry.as_deref().map(|entry| format!(", {}", files::name(entry)));
                lines.push(format!("{name}{}: {}", file.unwrap_or_default(), points.join("; ")));
            }
        }
        for note in notes.iter().filter(|note| note.place.is_none()) {
            lines.push(format!("{}: {}", note.name, note.text));
        }
        if !only_design.is_empty() {
            lines.push(words::only_the_design(only_design.join(", ")).text(lang));
        }
        lines
    }

    fn points_on(&self, row: &StudentRow, grade: &FinalGrade) -> Vec<String> {
        let lang = self.sheet.lang;
        let entry = row.marks_entry.clone().unwrap_or_default();
        let mut points = Vec::new();
        if entry.has_submitted_again {
            points.push(words::submitted_again(row.fingerprint.to_string()).text(lang));
        }
        if grade.figure.is_none() {
            points.push(words::has_no_grade(row.note(lang)).text(lang));
        }
        points.extend(grade.open_reasons.iter().map(|&reason| row.explain(reason, lang)));
        if entry.grade == GradeCell::Ok && grade.is_held && self.sheet.has_fallen(row) {
            points.push(words::ok_was_for(entry.noted_figure).text(lang));
        }
        points
    }

    fn steps_to_mark(&self, grades: &[FinalGrade]) -> Vec<String> {
        let Sheet { scheme, lang, .. } = *self.sheet;
        let held = grades.iter().filter(|grade| grade.is_held);
        let reasons: Vec<Reason> = held.flat_map(|grade| grade.open_reasons.clone()).collect();
        let has_doubt = self.sheet.holds && reasons.iter().any(|&reason| reason != Reason::Design);
        let lacks_a_grade = grades.iter().any(|grade| grade.figure.is_none());

        let mut steps = Vec::new();
        if self.is_confined && reasons.iter().any(|reason| reason.is_about_the_run()) {
            steps.push(words::may_be_confinement().text(lang));
        }
        let design = scheme.share_for_design();
        if let Some(file) = self.marks_file.map(files::name) {
            let mut cells = Vec::new();
            if reasons.contains(&Reason::Design) {
                cells.push(words::type_design(design).text(lang));
            }
            if has_doubt {
                cells.push(words::type_ok().text(lang));
            }
            if lacks_a_grade {
                cells.push(words::type_a_number().text(lang));
            }
            if !cells.is_empty() {
                steps.push(words::fill_in(file, cells.join("; ")).text(lang));
            }
        } else {
            if let Some(design) = design {
                steps.push(words::design_is_left(design, design.scale()).text(lang));
            }
            if design.is_some() || has_doubt || lacks_a_grade {
                steps.push(words::use_marks().text(lang));
            }
        }
        let may_regrade = design.is_none() || self.marks_file.is_some();
        if may_regrade && self.filled.is_some_and(|filled| filled.keeps_another_grade) {
            steps.push(words::use_regrade().text(lang));
        }
        steps
    }

    fn steps_to_upload(&self) -> Vec<String> {
        let lang = self.sheet.lang;
        let mut steps = Vec::new();
        let (Some(filled), Some(worksheet)) = (self.filled, self.worksheet_to_upload) else {
            return steps;
        };
        if !filled.grades.is_empty() {
            steps.push(words::upload_worksheet(files::name(worksheet)).text(lang));
        }
        if let Some(zip) = self.zip_to_upload.filter(|_| filled.delivered.contains(&true)) {
            steps.push(words::upload_zip(files::name(zip)).text(lang));
        }
        if filled.grades.iter().any(|grade| grade.value() == 0.0) {
            steps.push(words::look_at_zeros().text(lang));
        }
        steps
    }
}

/// Nothing at all, if there are no `lines`.
fn list(heading: String, lines: &[String]) -> String {
    if lines.is_empty() { String::new() } else { with_lines(heading, lines) + "\n" }
}
