//! What a teacher adds reaches Moodle, and no later upload undoes it.

use libtest_mimic::Trial;

use crate::marks::type_into;
use crate::moodle_model::Moodle;
use crate::{Folder, ONE_CASE, PYTHON, QUICKLY, test, wrong};

const FILL: &str = "grade class.zip --worksheet grades.csv -o filled.csv --out feedback.zip";

pub fn all() -> Vec<Trial> {
    vec![
        test("Python", "two new submissions change no other grade or comment", two_weeks),
        test("Python", "an upload undoes nothing that was done since the download", meanwhile),
        test("any", "a regrade that would drop the design is refused", regrade_without_marks),
    ]
}

/// With 12 rules and `design=4`, each rule is worth 0.625, and the design 2.50.
fn two_weeks() {
    let mark = format!("{FILL} --weights design=4 --marks marks.csv");
    let crashes = PYTHON.replace("print(\"game is over\")", "import tabuleiro_bonito");
    let folder = Folder::with([("marks.csv", "")]);
    let mut moodle = Moodle::default();
    for (id, code) in (1..).zip([PYTHON, &crashes, &wrong(), PYTHON, "print('menu')"]) {
        moodle.submit(id, code);
    }
    moodle.download(&folder);
    folder.expect(&mark, 1, &["Only the design is missing: Aluno 1, Aluno 3, Aluno 4\n"]);
    moodle.upload_worksheet(&folder, true);
    assert_eq!(moodle.grades(), [None; 5]);

    type_into(&folder, "Aluno 1", "2.5,,,Muito bom");
    type_into(&folder, "Aluno 2", "1,ok,,");
    type_into(&folder, "Aluno 3", "2,,,");
    type_into(&folder, "Aluno 4", "2,9,,");
    type_into(&folder, "Aluno 5", ",3,,Não é este jogo");
    moodle.open_in_grader(2).comment = "Faltou a biblioteca".into();
    folder.expect(&mark, 0, &["tick \"Allow updating"]);
    moodle.upload_worksheet(&folder, true);
    moodle.upload_feedback(&folder);
    assert_eq!(moodle.grades(), [10.0, 7.88, 8.88, 9.0, 3.0].map(Some));
    assert!(moodle.participants[&1].feedback.contains("# > Muito bom\n"));
    assert!(moodle.participants[&2].feedback.contains("earned 6.88, and the teacher gave 1.00"));
    assert_feedback_agrees(&moodle);

    let first_week = moodle.participants.clone();
    let first_marks = folder.read("marks.csv");
    moodle.submit(3, PYTHON);
    moodle.submit(4, &wrong());
    moodle.download(&folder);
    let regrade = format!("{mark} --regrade");
    let named = ["Aluno 3, solver.py: submitted again", "Aluno 4, solver.py: submitted again"];
    folder.expect(&format!("{regrade} --no-hold"), 0, &named);
    assert!(folder.read("marks.csv").starts_with(&first_marks));
    moodle.upload_worksheet(&folder, true);
    assert_eq!(moodle.grades(), [10.0, 7.88, 8.88, 9.0, 3.0].map(Some));

    type_into(&folder, "Aluno 3", "2,,,");
    type_into(&folder, "Aluno 4", "0,,,");
    folder.expect(&regrade, 0, &["Aluno 3: from 8,88 to 9,50", "Aluno 4: from 9,00 to 6,88"]);
    moodle.upload_worksheet(&folder, true);
    moodle.upload_feedback(&folder);
    assert_eq!(moodle.grades(), [10.0, 7.88, 9.5, 6.88, 3.0].map(Some));
    assert_eq!(moodle.participants[&2].comment, "Faltou a biblioteca");
    for id in [1, 2, 5] {
        assert_eq!(moodle.participants[&id].feedback, first_week[&id].feedback);
    }
    assert_feedback_agrees(&moodle);
}

#[track_caller]
fn assert_feedback_agrees(moodle: &Moodle) {
    for participant in moodle.participants.values() {
        let grades = Vec::from_iter(participant.feedback.split("Grade: ").skip(1));
        let given = format!("{:.2} of 10.", participant.grade.unwrap());
        assert!(matches!(grades[..], [only] if only.starts_with(&given)), "{participant:?}");
    }
}

fn meanwhile() {
    let folder = Folder::with([ONE_CASE]);
    let mut moodle = Moodle::default();
    for id in 1..=3 {
        moodle.submit(id, PYTHON);
    }
    moodle.open_in_grader(1).grade = Some(7.0);
    moodle.download(&folder);
    folder.expect(&format!("{FILL} {QUICKLY}"), 0, &[]);

    moodle.open_in_grader(1).grade = Some(8.0);
    moodle.open_in_grader(2).comment = "Veja as regras".into();
    moodle.upload_worksheet(&folder, false);
    assert_eq!(moodle.grades(), [Some(8.0), None, Some(10.0)]);
    moodle.upload_worksheet(&folder, true);
    assert_eq!(moodle.grades(), [8.0, 10.0, 10.0].map(Some));
    assert_eq!(moodle.participants[&2].comment, "Veja as regras");

    let typed = folder.read("grades.csv").replace(",-,\"\"", ",-,Digitado aqui");
    folder.write("grades.csv", typed);
    folder.expect(&format!("{FILL} {QUICKLY}"), 0, &["Aluno 2, solver.py: the comment that was"]);
}

fn regrade_without_marks() {
    let folder = Folder::with([("tabuleiro.toml", "game = 'trap'\nweights.design = 3")]);
    folder.expect(&format!("{FILL} --regrade"), 2, &["share for design", "--marks"]);
    assert_eq!(folder.names("."), ["tabuleiro.toml"]);
}
