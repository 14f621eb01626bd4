//! A small model of a Moodle assignment, made from what a live Moodle 4.5 was seen to do.

use std::collections::BTreeMap;

use crate::{Folder, zip};

const MAXIMUM: f64 = 10.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Participant {
    pub code: String,
    pub grade: Option<f64>,
    pub comment: String,
    pub feedback: String,
    /// When the teacher last touched the participant, by the model's clock.
    touched: Option<u32>,
}

#[derive(Default)]
pub struct Moodle {
    pub participants: BTreeMap<u32, Participant>,
    clock: u32,
}

impl Moodle {
    pub fn submit(&mut self, id: u32, code: &str) {
        self.participants.entry(id).or_default().code = code.into();
    }

    /// Even looking at a participant in the grader counts as a change.
    pub fn open_in_grader(&mut self, id: u32) -> &mut Participant {
        self.clock += 1;
        let participant = self.participants.get_mut(&id).unwrap();
        participant.touched = Some(self.clock);
        participant
    }

    pub fn grades(&self) -> Vec<Option<f64>> {
        self.participants.values().map(|participant| participant.grade).collect()
    }

    /// Writes `class.zip` and `grades.csv`.
    pub fn download(&self, folder: &Folder) {
        let name = |id| format!("Aluno {id}_{id}_assignsubmission_file/solver.py");
        folder
            .write("class.zip", zip(self.participants.iter().map(|(id, it)| (name(id), &it.code))));
        let mut text = "\u{feff}Identificador,Nome completo,Status,Nota,Nota máxima,\
            Última modificação (nota),Comentários de feedback\n"
            .to_owned();
        for (id, participant) in &self.participants {
            let grade = participant.grade.map(|it| format!("{it:.2}").replace('.', ","));
            let date = participant.touched.map_or("-".into(), |time| time.to_string());
            text += &format!(
                "Participante{id},Aluno {id},Enviado,\"{}\",\"10,00\",{date},\"{}\"\n",
                grade.unwrap_or_default(),
                participant.comment
            );
        }
        folder.write("grades.csv", text);
    }

    /// Takes `filled.csv`. The box is "Allow updating records that have been modified…".
    pub fn upload_worksheet(&mut self, folder: &Folder, is_box_ticked: bool) {
        let text = folder.read("filled.csv");
        for row in csv::Reader::from_reader(text.as_bytes()).deserialize() {
            let row: BTreeMap<String, String> = row.unwrap();
            let id = row["Identificador"].trim_start_matches("Participante").parse().unwrap();
            let date = row["Última modificação (nota)"].parse().ok();
            if self.participants[&id].touched > date && !is_box_ticked {
                continue;
            }
            let grade = row["Nota"].replace(',', ".").parse().ok();
            if let Some(grade) = grade.filter(|&grade| grade > 0.0 && grade <= MAXIMUM) {
                self.open_in_grader(id).grade = Some(grade);
            }
            if let Some(comment) = row.get("Comentários de feedback") {
                self.participants.get_mut(&id).unwrap().comment.clone_from(comment);
            }
        }
    }

    /// Takes `feedback.zip`.
    pub fn upload_feedback(&mut self, folder: &Folder) {
        for name in folder.members("feedback.zip") {
            let text =
                std::io::read_to_string(folder.open_zip("feedback.zip").by_name(&name).unwrap());
            let id = name.split('_').nth(1).unwrap().parse().unwrap();
            self.open_in_grader(id).feedback = text.unwrap();
        }
    }
}
