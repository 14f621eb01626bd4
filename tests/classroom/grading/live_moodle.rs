//! The worksheets that a live Moodle wrote, each from its download to what is uploaded.

use std::fs;
use std::path::Path;

use libtest_mimic::Trial;

use crate::{Folder, test, zip};

pub fn all() -> Vec<Trial> {
    vec![
        test("Python", "each member of a group gets its grade, whatever it is called", groups),
        test("Python", "a folder that fits two groups fills neither", two_groups),
        test("Python", "a group's number is never taken for a participant's", number_of_a_group),
        test("Python", "a row that Moodle would drop brings the box to tick", opened_in_grader),
        test("Python", "a grade that is there stays, unless it is regraded", resubmitted),
        test("Python", "no grade or comment from Moodle is repeated", commented),
        test("Python", "late work and drafts are held", late),
        test("Python", "a locked row is left, and is a failure", locked),
        test("any", "a scale is refused", scale),
    ]
}

/// One case stands in for the rules here, since these tests are about where a grade goes.
const FILL: &str = "grade class.zip --cases case --cases-only --worksheet sheet.csv -o filled.csv --out feedback.zip";

fn sample(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/classroom/grading/worksheets");
    fs::read_to_string(folder.join(name)).unwrap()
}

/// With a program that earns full marks at each path of the `listing`.
fn folder_with(worksheet: String, listing: &str) -> Folder {
    let class = zip(listing.lines().map(|path| (path, "print('$' + input())")));
    Folder::with([("class.zip", class), ("sheet.csv", worksheet.into()), ("case", "$end".into())])
}

fn folder(name: &str) -> Folder {
    folder_with(sample(&format!("{name}.csv")), &sample(&format!("{name}.txt")))
}

/// The grades of the worksheet that was filled, with `-` for an empty cell.
fn grades(folder: &Folder) -> String {
    let text = folder.read("filled.csv");
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let column = reader.headers().unwrap().iter().position(|it| it == "Nota" || it == "Grade");
    let cells = reader.records().map(|record| record.unwrap()[column.unwrap()].to_owned());
    Vec::from_iter(cells.map(|cell| if cell.is_empty() { "-".into() } else { cell })).join(" ")
}

/// The numbers of those who get feedback.
fn with_feedback(folder: &Folder) -> Vec<u32> {
    let names = folder.members("feedback.zip");
    let mut ids: Vec<u32> =
        names.iter().map(|it| it.split('_').nth(1).unwrap().parse().unwrap()).collect();
    ids.sort_unstable();
    ids
}

fn groups() {
    let folder = folder("groups");
    let parts = ["Last, upload the feedback", "Cells filled: 8 of 10; with no submission: 2.\n"];
    folder.expect(FILL, 0, &parts);
    assert_eq!(grades(&folder), "10,00 ".repeat(8) + "- -");
    assert_eq!(with_feedback(&folder), [5, 6, 7, 8]);
}

fn two_groups() {
    let worksheet = sample("groups.csv").replace("Turma 01A - Dupla 4", "Os DÁvila");
    let folder = folder_with(worksheet, "Os DÁvila_7_assignsubmission_file/solver.py");
    folder.expect(FILL, 1, &["whose submission is in doubt: 4;"]);
    assert_eq!(grades(&folder), "- - - - - - - - - -");
}

fn number_of_a_group() {
    let listing = "Renomeado_46_assignsubmission_file/a.py\nGrupo padrão_45_assignsubmission_file/a.py\n\
                   os dávila_7_assignsubmission_file/a.py";
    let folder = folder_with(sample("groups.csv"), listing);
    folder.expect(
        FILL,
        1,
        &["Renomeado, a.py: has a submission", "Grupo padrão, a.py: has a submission"],
    );
    assert_eq!(grades(&folder), "- - - - - - - - - -");
    assert_eq!(with_feedback(&folder), [0; 0]);
}

fn opened_in_grader() {
    let folder = folder("opened-in-grader");
    folder.expect(
        FILL,
        0,
        &["tick \"Allow updating records that have been modified more recently"],
    );
    folder.expect(
        &format!("{FILL} --lang pt"),
        0,
        &["marque \"Permitir a atualização dos registros"],
    );
    assert_eq!(grades(&folder), "10,00 10,00 10,00 10,00 - - - - - -");
}

fn resubmitted() {
    let folder = folder("resubmitted");
    folder.expect(
        FILL,
        0,
        &["(8,33), and does not get 10,00", "Cells filled: 0 of 10", "a grade already: 4"],
    );
    assert_eq!(grades(&folder), "- - - - - - - - - -");
    assert_eq!(with_feedback(&folder), [203, 205]);

    let changes = ["from 8,33 to 10,00", "from 9,17 to 10,00", "Allow updating", "filled: 2 of"];
    folder.expect(&format!("{FILL} --regrade"), 0, &changes);
    assert_eq!(grades(&folder), "- - 10,00 10,00 - - - - - -");
    assert_eq!(with_feedback(&folder), [203, 205, 207, 210]);
}

fn commented() {
    let folder = folder_with(
        sample("commented.csv").replace(",10.00,Yes", ",20.00,Yes"),
        &sample("commented.txt"),
    );
    folder.expect(FILL, 0, &[]);
    assert!(!folder.read("filled.csv").contains("Feedback comments"));
    assert_eq!(grades(&folder), "- 20.00 20.00 20.00 - - - - - -");
    assert_eq!(with_feedback(&folder), [181, 185, 189]);
    let feedback = std::io::read_to_string(folder.open_zip("feedback.zip").by_index(0).unwrap());
    assert!(feedback.unwrap().contains("Grade: 20.00 of 20."));
}

fn late() {
    let worksheet = sample("late.csv").replacen(" - 3 days late", "", 1);
    let folder = folder_with(worksheet, &sample("late.txt"));
    let rows = [",91,10.00,,\n", ",94,10.00,draft late,\n"];
    folder.expect(&format!("{FILL} --csv --no-hold"), 0, &rows);
    assert_eq!(grades(&folder), "10.00 10.00 10.00 10.00 - - - - - -");

    let parts = [
        "a draft, as Moodle says; late, as Moodle says: Draft (not submitted) - 3 days late\n",
        "for review: 3",
    ];
    folder.expect(FILL, 0, &parts);
    assert_eq!(grades(&folder), "10.00 - - - - - - - - -");
    assert_eq!(with_feedback(&folder), [91]);
}

fn locked() {
    let folder = folder("locked");
    folder.expect(
        FILL,
        1,
        &["João Conceição, solver.py: the grade is locked", "locked in Moodle: 1"],
    );
    assert_eq!(grades(&folder), "- 10,00 10,00 - - - - - - -");
    assert_eq!(with_feedback(&folder), [332, 333]);
}

fn scale() {
    folder("scale").expect(FILL, 2, &["graded on a scale"]);
}
