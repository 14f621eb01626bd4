//! The way back into Moodle: the worksheet and the zip of feedback.

use libtest_mimic::Trial;

use crate::{Folder, ONE_CASE, PYTHON, QUICKLY, test, wrong, zip};

/// With `<1>` and `<2>` where the grades go.
const WORKSHEET: &str = "\u{feff}Identificador,\"Nome completo\",Nota,\"Nota máxima\",Comentários\n\
    Participante101,\"Aluna Um\",<1>,\"10,00\",\n\
    Participante102,\"Aluno Dóis\",<2>,\"10,00\",\"Atrasou; disse \"\"amanhã\"\".\"\n\
    Participante103,\"Aluno Três\",,\"10,00\",\n\
    Participante104,\"Aluna Quatro\",7,\"10,00\",\n\
    Participante105,\"Aluno Cinco\",,\"10,00\",\n";

const FILL: &str = "grade class.zip --worksheet sheet.csv -o filled.csv";

pub fn all() -> Vec<Trial> {
    vec![
        test("Python", "only empty grade cells change, and the rest is named", filled),
        test("Python", "a worksheet that was saved again gives the same grades", saved_again),
        test("Python", "a held grade is not filled in, and one that was typed stays", typed_grade),
        test("Rust", "a file that is no worksheet is refused", no_worksheet),
        test("Python", "the feedback comes as a zip that Moodle takes", feedback_zip),
    ]
}

fn blank() -> String {
    WORKSHEET.replace("<1>", "").replace("<2>", "")
}

fn with_grades() -> String {
    WORKSHEET.replace("<1>", "\"10,00\"").replace("<2>", "\"9,17\"")
}

fn folder(worksheet: impl Into<Vec<u8>>) -> Folder {
    let class = zip([
        ("Aluna Um_101_assignsubmission_file/main.py", PYTHON),
        ("Aluno Dóis_102_assignsubmission_file/main.py", &wrong()),
        ("Aluna Quatro_104_assignsubmission_file/main.py", PYTHON),
        ("Aluno Cinco_105_assignsubmission_file/main.rar", ""),
        ("Aluna Seis_106_assignsubmission_file/main.py", PYTHON),
    ]);
    Folder::with([("class.zip", class), ("sheet.csv", worksheet.into())])
}

fn filled() {
    let folder = folder(blank());
    let notes = [
        "Aluno Três: is in the worksheet, but",
        "Aluna Quatro, main.py: keeps the grade",
        "Aluno Cinco: no grade",
        "Aluna Seis, main.py: has a submission, but",
    ];
    let rows = folder.expect(&format!("{FILL} --csv"), 1, &notes);
    for part in [",note,id,grade,review,provisional\n", ",102,9.17,,\n", ",105,,,\n"] {
        assert!(rows.contains(part), "{rows}");
    }
    assert_eq!(folder.read("filled.csv"), with_grades());
}

fn saved_again() {
    let with_semicolons = "sep=;\r\nIDENTIFICADOR;Nome completo;nota;Nota maxima\r\n\r\nParticipante102;Aluno Dóis;;10\r\n";
    let with_grades = with_grades().replace("9,17", "0,00");
    let in_english = "Turma B\nMaximum grade\tGrade\tIdentifier\n100.00\t\tParticipant 101\n";
    for (saved, filled) in [
        (blank().replace('\n', "\r\n").into_bytes(), with_grades.clone()),
        (blank().encode_utf16().flat_map(u16::to_le_bytes).collect(), with_grades),
        (with_semicolons.chars().map(|c| c as u8).collect(), "\"Aluno Dóis\",\"0,00\",10\n".into()),
        (in_english.into(), "\n100.00,100.00,\"Participant 101\"\n".into()),
    ] {
        let class = zip([
            ("Aluna Um_101_assignsubmission_file/a.py", PYTHON),
            ("Aluno Dóis_102_assignsubmission_file/a.py", &wrong()),
        ]);
        let folder = Folder::with([("class.zip", class), ("sheet.csv", saved)]);
        folder.write(ONE_CASE.0, ONE_CASE.1);
        let has_both = filled.contains("Aluna Um");
        folder.expect(&format!("{FILL} {QUICKLY} --no-hold"), i32::from(!has_both), &[]);
        assert!(folder.read("filled.csv").ends_with(&filled), "{}", folder.read("filled.csv"));
    }
}

fn typed_grade() {
    let class = zip([
        ("Aluna Um_101_assignsubmission_file/a.py", PYTHON),
        ("Aluno Dóis_102_assignsubmission_file/a.py", &format!("import absent\n{PYTHON}")),
    ]);
    let folder = Folder::with([("class.zip", class), ("sheet.csv", blank().into())]);
    let with_one_grade = WORKSHEET.replace("<1>", "\"10,00\"");
    for _ in 0..2 {
        folder.expect(FILL, 0, &["Aluno Dóis, a.py: the grade is zero"]);
        assert_eq!(folder.read("filled.csv"), with_one_grade.replace("<2>", ""));
    }
    let typed = with_one_grade.replace("<2>", "\"7,50\"");
    folder.write("filled.csv", &typed);
    folder.expect(&format!("{FILL} --no-hold"), 0, &["filled.new.csv"]);
    assert_eq!(folder.read("filled.csv"), typed);
    assert_eq!(folder.read("filled.new.csv"), with_one_grade.replace("<2>", "\"0,00\""));
}

fn no_worksheet() {
    for (text, cause) in [
        ("student,grade\nana,\n".into(), "`Identifier` or `Identificador` is missing"),
        (blank().replace(",Nota,", ",Status,"), "`Grade` or `Nota` is missing"),
        (blank().replace("Nota máxima", "Teto"), "`Maximum Grade` or `Nota máxima` is missing"),
        (blank().replace("Participante103", "Total"), "sheet.csv:4: the identifier `Total`"),
        (
            blank().replace("Participante103", "\nTotal").replace('\n', "\r\n"),
            "sheet.csv:5: the identifier `Total`",
        ),
        (blank().replace("\"10,00\"", "dez"), "sheet.csv:2: the maximum grade `dez`"),
        (blank().replace("\"10,00\"", "10,00"), "sheet.csv:2: the line has 6 cells"),
    ] {
        let folder = folder(text);
        assert_eq!(folder.expect(FILL, 2, &[cause]), "");
        assert_eq!(folder.names("."), ["class.zip", "sheet.csv"]);
    }
}

fn feedback_zip() {
    let folder = folder("");
    folder.write(ONE_CASE.0, ONE_CASE.1);
    for _ in 0..2 {
        folder.expect(&format!("grade class.zip --out feedback.zip {QUICKLY} --no-hold"), 1, &[]);
    }
    assert_eq!(folder.names("."), ["case", "class.zip", "feedback.zip", "sheet.csv"]);
    let mut zip = folder.open_zip("feedback.zip");
    assert_eq!(zip.len(), 5);
    let member = zip.by_name("Aluno Dóis_102_assignsubmission_file_/feedback.txt").unwrap();
    assert!(std::io::read_to_string(member).unwrap().contains("+ acabou"));
}
