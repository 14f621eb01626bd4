//! `grade --marks` and `grade --sources`.

use libtest_mimic::Trial;
use serde_json::json;

use crate::{Folder, ONE_CASE, PYTHON, QUICKLY, column, rows, test, wrong, zip};

const FORMAT_1: &str = include_str!("../marks/format-1.csv");

/// The program that the sample's students have submitted.
const ONLY_ECHOES: &str = "print('$' + input())  # addTrap";

pub fn all() -> Vec<Trial> {
    vec![
        test("Python", "a file of marks in format 1 opens whole", format_1),
        test("Python", "marks read the same after a spreadsheet has saved them", saved_again),
        test("any", "a faulty cell of the marks is named before any marking", faulty_cells),
        test("Python", "marks count only for their student and their files", own_files),
        test("Python", "an ok does not release a figure that has fallen", fallen),
        test("Python", "every output has the final grade, on the worksheet's scale", one_grade),
        test(
            "Python",
            "a pick for the class holds whom it may wrong, and one's own does not",
            picks,
        ),
        test("Python", "no output replaces the marks, and no student supplies them", guarded),
        test("Python", "sources are unpacked, and notes in them stay", sources),
    ]
}

/// Types the teacher's four `cells` into the last row of `student`.
pub fn type_into(folder: &Folder, student: &str, cells: &str) {
    let text = folder.read("marks.csv");
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let row = lines.iter_mut().rfind(|line| line.starts_with(&format!("{student},"))).unwrap();
    *row = format!("{},{cells}", row.strip_suffix(",,,,").unwrap());
    folder.write("marks.csv", lines.join("\n") + "\n");
}

const MARK_THE_SAMPLE: &str = "grade c --weights design=4 --marks marks.csv --json --out out";

fn class_of_the_sample(marks: impl AsRef<[u8]>) -> Folder {
    let folder = Folder::with([
        ("c/Aluna Um_1_assignsubmission_file/a.py", ONLY_ECHOES),
        ("c/aluno-dois/src/a.py", ONLY_ECHOES),
        ("c/aluno-dois/notas.txt", ""),
    ]);
    folder.write("marks.csv", marks);
    folder
}

#[track_caller]
fn assert_sample_is_obeyed(folder: &Folder, exit_code: i32) {
    let rows = rows(&folder.expect(MARK_THE_SAMPLE, exit_code, &[]));
    assert_eq!(column(&rows[..2], "grade"), json!([1.5, 4.25]));
    assert!(folder.read("out/Aluna Um (1).txt").contains("jogo, mas as classes estão boas\n"));
}

fn format_1() {
    let folder = class_of_the_sample(FORMAT_1);
    assert_sample_is_obeyed(&folder, 0);
    assert_eq!(folder.read("marks.csv"), FORMAT_1);
}

fn saved_again() {
    let plain = FORMAT_1.trim_start_matches('\u{feff}');
    let in_brazil = plain.replace(',', ";").replace("jogo;", "jogo,").replace('\n', "\r\n");
    let in_brazil = in_brazil.replace("1.5", "1,5").replace("4.25", "4,25").replace("ok", "OK");
    let in_1252 = |text: &str| Vec::from_iter(text.chars().map(|c| c as u8));
    let with_own_column = plain.replace("student,", "Turma B\n\nturma,STUDENT,");
    let with_own_column =
        with_own_column.replace("\nAluna", "\nB,Aluna").replace("\naluno-", "\nB,");
    for (saved, start_of_new_row, end_of_new_row) in [
        (in_1252(&in_brazil), in_1252("Zé ?;;s"), ";;;;\r\n"),
        (with_own_column.trim_end().into(), "\n,Zé Ł,,s".into(), ",,,,\n"),
    ] {
        let folder = class_of_the_sample(&saved);
        folder.write("c/Zé Ł.rar", "");
        for _ in 0..2 {
            assert_sample_is_obeyed(&folder, 1);
        }
        let bytes = std::fs::read(folder.0.path().join("marks.csv")).unwrap();
        let added = bytes.strip_prefix(&saved[..]).unwrap();
        let shown = String::from_utf8_lossy(added);
        assert!(added.starts_with(&start_of_new_row) && shown.ends_with(end_of_new_row), "{shown}");
        assert_eq!(shown.matches("not-marked").count(), 1);
    }
}

fn faulty_cells() {
    let last_row = FORMAT_1.lines().last().unwrap();
    for (old, new, error) in [
        ("1.5", "2.51", "marks.csv:2: `2.51`, under `design`, is not a number from 0 to 2.5"),
        ("1.5", "-1", "marks.csv:2: `-1`, under `design`"),
        ("1.5", "NaN", "marks.csv:2: `NaN`, under `design`"),
        ("1.5", "1,5", "marks.csv:2: the line has 9 cells"),
        ("4.25", "10.01", "marks.csv:3: `10.01`, under `grade`, is neither `ok` nor a number"),
        (",ok,", ",sim,", "marks.csv:2: `sim`, under `grade`"),
        ("boas\"", "boas", "marks.csv:2: a cell opens a quote"),
        (",,s", ",,x", "marks.csv:3: `x"),
        ("a.py,\n", &format!("a.py,\n{last_row}"), "marks.csv:4: line 3 is for this submission"),
        ("design,", "projeto,", "the column `design` is missing"),
        ("comment\n", "comment,Grade\n", "two columns `grade`"),
        ("submission", "verdict", "not a file of marks"),
    ] {
        let text = FORMAT_1.replace(old, new);
        let folder = class_of_the_sample(&text);
        assert_eq!(folder.expect(MARK_THE_SAMPLE, 2, &[error]), "");
        assert_eq!(folder.names("."), ["c", "marks.csv"]);
        assert_eq!(folder.read("marks.csv"), text);
    }
    class_of_the_sample(FORMAT_1).expect("grade c --marks marks.csv", 2, &["no share for design"]);
}

fn grades_by_one_case(folder: &Folder, class: &str, parts: &[&str]) -> serde_json::Value {
    let args = format!("grade {class} {QUICKLY} --marks marks.csv --json");
    column(&rows(&folder.expect(&args, 0, parts)), "grade")
}

fn own_files() {
    let folder = Folder::with([("c/=ana/a.py", PYTHON), ("c/bia/a.py", PYTHON), ONE_CASE]);
    grades_by_one_case(&folder, "c", &[]);
    type_into(&folder, "'=ana", ",6,,");
    assert_eq!(grades_by_one_case(&folder, "c", &[]), json!([6.0, 10.0]));

    let files = [("bia/a.py", PYTHON), ("=ana/.DS_Store", "x"), ("=ana/a.py", PYTHON)];
    folder.write("c.zip", zip(files));
    assert_eq!(grades_by_one_case(&folder, "c.zip", &[]), json!([6.0, 10.0]));

    folder.write("c/=ana/a.py", format!("{PYTHON}\n"));
    let named = ["=ana, a.py: submitted again"];
    assert_eq!(grades_by_one_case(&folder, "c", &named), json!([10.0, 10.0]));
    assert_eq!(folder.read("marks.csv").lines().count(), 4);
}

/// A program may hang only on this machine, or only today. Here another case stands in for that.
fn fallen() {
    let crashes = PYTHON.replace("print(\"game is over\")", "import tabuleiro_bonito");
    let cases = format!("#TEST_CASE a\n$end\n#TEST_CASE b\n{}", ONE_CASE.1);
    let folder = Folder::with([("c/ana.py", &*crashes), ("case", &cases)]);
    assert_eq!(grades_by_one_case(&folder, "c", &[]), json!([null]));
    type_into(&folder, "ana", ",ok,,");
    assert_eq!(grades_by_one_case(&folder, "c", &[]), json!([5.0]));
    folder.write("case", ONE_CASE.1);
    assert_eq!(grades_by_one_case(&folder, "c", &["your `ok` was for 5"]), json!([null]));
}

/// With 12 rules and `design=52`, a right program earns 1.875, which is shown as 1.88.
fn one_grade() {
    let folder = Folder::with([
        ("c/Ana_1_assignsubmission_file/a.py", PYTHON),
        ("sheet.csv", "Identifier,Grade,Maximum Grade\nP1,,100.00\n"),
    ]);
    let args = "grade c --weights design=52 --marks marks.csv --worksheet sheet.csv -o filled.csv \
                --out out";
    folder.expect(args, 0, &["(18.75)", "up to 8.12"]);
    assert!(folder.read("marks.csv").contains(",right 1.88 (held: design),"));
    assert!(folder.read("out/Ana (1).txt").contains("Provisional grade"));

    type_into(&folder, "Ana", "8.12,,,\"\u{1b}[2J\n$roll 1\"");
    folder.expect(args, 0, &["12/12  100.00"]);
    folder.expect(&format!("{args} --csv"), 0, &[",1,100.00,,\n"]);
    assert!(folder.read("filled.csv").contains("P1,100.00,"));
    let feedback = folder.read("out/Ana (1).txt");
    for part in ["18.80, and the teacher gave 81.20", "100.00 of 100", "# > \\u{1b}[2J\n# > $roll"]
    {
        assert!(feedback.contains(part), "{part} is not in\n{feedback}");
    }
}

fn picks() {
    let folder = Folder::with([
        ("c/ana/shell.py", PYTHON),
        ("c/ana/old/shell.py", &wrong()),
        ("c/bia/shell.py", &wrong()),
        ("c/bia/final.py", PYTHON),
    ]);
    let args = "grade c --pick shell.py --marks marks.csv --json";
    let held = rows(&folder.expect(args, 0, &["--pick passed over final.py (12/12)"]));
    assert_eq!(column(&held, "grade"), json!([10.0, null]));
    assert_eq!(column(&held, "review"), json!([[], ["other-program"]]));

    type_into(&folder, "ana", ",,old,");
    type_into(&folder, "bia", ",,final,");
    assert_eq!(column(&rows(&folder.expect(args, 0, &[])), "grade"), json!([9.17, 10.0]));
}

fn guarded() {
    let folder = class_of_the_sample(FORMAT_1);
    folder.write("c/aluno-dois/marks.csv", "");
    for (flags, cause) in [
        ("--csv -o marks.csv", "keeps a teacher's marks"),
        ("--marks new.csv -o ./new.csv", "a name of their own"),
        ("--marks c/aluno-dois/marks.csv", "a student's"),
        ("--sources c/sources", "the class's folder"),
    ] {
        folder.expect(&format!("grade c {flags}"), 2, &[cause]);
    }
    assert_eq!(folder.names("."), ["c", "marks.csv"]);
    assert_eq!(folder.read("marks.csv"), FORMAT_1);
}

fn sources() {
    let class = |code: &str| {
        zip([
            ("Ana_1_assignsubmission_file/jogo.zip", zip([("src/a.py", code), ("link.py@", "")])),
            ("Ana_1_assignsubmission_file/antigo.rar", b"rar".into()),
        ])
    };
    let folder = Folder::with([("class.zip", class(PYTHON))]);
    folder.write(ONE_CASE.0, ONE_CASE.1);
    let args = format!("grade class.zip {QUICKLY} --marks marks.csv --sources sources");
    folder.expect(&args, 0, &[]);
    let marks = folder.read("marks.csv");
    let fingerprint = marks.lines().last().unwrap().split(',').nth(2).unwrap();
    let own = format!("sources/Ana (1) {fingerprint}");
    assert_eq!(folder.names(&own), ["antigo.rar", "jogo.zip"]);
    assert_eq!(folder.names(&format!("{own}/jogo.zip")), ["src"]);
    let file = format!("{own}/jogo.zip/src/a.py");
    assert_eq!(folder.read(&file), PYTHON);

    folder.write(&file, "# the teacher's note");
    folder.expect(&args, 0, &[]);
    folder.write("class.zip", class(&format!("{PYTHON}\n")));
    folder.expect(&args, 0, &["submitted again"]);
    assert_eq!(folder.read(&file), "# the teacher's note");
    assert_eq!(folder.names("sources").len(), 2);
}
