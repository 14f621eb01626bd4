//! A grade that rests on anything but answers is held, and its row says why.

use libtest_mimic::Trial;
use serde_json::json;

use crate::{Folder, JAVA, PYTHON, column, rows, test, wrong};

pub fn all() -> Vec<Trial> {
    vec![
        test("Python", "only a grade that rests on answers is given", reasons),
        test("Python", "--no-hold gives the held grades", no_hold),
        test("Python", "a draft is held beside a program that did not start", other_program),
        test("Python", "check holds nothing", check_holds_nothing),
        test("Java", "a zero names the error, and the tool with its version", newer_java),
        test("Java", "a typo is the student's, whatever the compiler calls it", typo),
        test("C++", "a note names the error, however deep in the headers", error_in_a_header),
    ]
}

/// A solver that needs a missing library for one rule.
fn imports_late() -> String {
    PYTHON.replace("print(\"game is over\")", "import tabuleiro_bonito")
}

fn class() -> Folder {
    let unsteady = format!("import time\n{}", PYTHON.replace("\"game is over\"", "time.time()"));
    Folder::with([
        ("c/ana.py", wrong()),
        ("c/bia.py", unsteady),
        ("c/caio.py", format!("print(input()); [].clear(1)\n{PYTHON}")),
        ("c/davi.py", format!("import tabuleiro_bonito\n{PYTHON}")),
        ("c/edu.py", imports_late()),
    ])
}

fn reasons() {
    let folder = class();
    let rows = rows(&folder.expect("grade c --json", 0, &[]));
    assert_eq!(
        column(&rows, "review"),
        json!([[], ["unsteady"], ["zero", "stopped"], ["zero"], ["stopped"]])
    );
    assert_eq!(column(&rows, "grade"), json!([9.17, null, null, null, null]));
    assert_eq!(column(&rows, "provisional"), json!([null, 9.17, 0.0, 0.0, 9.17]));
    for row in &rows[3..] {
        let note = row["note"].as_str().unwrap();
        assert!(note.contains("No module named 'tabuleiro_bonito' (python"), "{note}");
    }

    let table = folder.expect("grade c --hold --out feedback.zip", 0, &["(9.17)"]);
    let (_, held) = table.split_once("These students need you").unwrap();
    assert!(held.contains("bia, bia.py: unsteady"), "{table}");
    assert!(held.contains("caio, caio.py: the grade is zero; the program stopped"), "{table}");
    assert_eq!([table.matches("caio,").count(), table.matches("TypeError").count()], [1, 1]);
    assert!(!table.contains("Traceback"), "{table}");
    assert_eq!(folder.members("feedback.zip"), ["ana.txt"]);
}

fn no_hold() {
    let rows = rows(&class().expect("grade c --json --no-hold", 0, &[]));
    assert_eq!(column(&rows, "grade"), json!([9.17, 9.17, 0.0, 0.0, 9.17]));
    assert_eq!(rows[4]["review"], json!(["stopped"]));
}

fn other_program() {
    let needs_a_library = format!("import tabuleiro_bonito\n{PYTHON}");
    let folder = Folder::with([
        ("c/ana/rascunho.py", &*wrong()),
        ("c/ana/jogo.py", &needs_a_library),
        ("c/bia/final.py", PYTHON),
        ("c/bia/jogo.py", &needs_a_library),
    ]);
    let rows = rows(&folder.expect("grade c --json", 0, &["rascunho.py", "jogo.py may be the"]));
    assert_eq!(column(&rows, "review"), json!([["other-program"], []]));
    assert_eq!(column(&rows, "grade"), json!([null, 10.0]));
}

fn check_holds_nothing() {
    let folder = Folder::with([("a.py", imports_late())]);
    folder.expect("check a.py", 1, &["No module named 'tabuleiro_bonito'", "9.17"]);
}

fn newer_java() {
    let code =
        JAVA.replace("class Board {", "class Board { Object o = java.util.Locale.ofTomorrow();");
    let parts =
        ["ana,no-build,0,", "cannot find symbol: method ofTomorrow() (javac ", ",,zero,0.00\n"];
    Folder::with([("c/ana/Shell.java", code)]).expect("grade c --csv", 0, &parts);
}

fn typo() {
    let folder = Folder::with([("Shell.java", JAVA.replacen("System.out", "system.out", 1))]);
    folder.expect("check --json Shell.java", 1, &["\"no-build\"", "package system does not exist"]);
}

fn error_in_a_header() {
    let mut files =
        vec![("c/ana/a.cpp".to_owned(), "#include \"0.h\"\nint main() {} // addTrap".to_owned())];
    for depth in 0..15 {
        files.push((format!("c/ana/{depth}.h"), format!("#include \"{}.h\"\n", depth + 1)));
    }
    files.push(("c/ana/15.h".into(), "int wrong = typo;".into()));
    Folder::with(files).expect("grade c --csv", 0, &["does not compile: 15.h:1:13: error: "]);
}
