//! The rows that a teacher should look at, and the note that each has.

use libtest_mimic::Trial;
use serde_json::json;

use crate::{Folder, JAVA, PYTHON, rows, test};

pub fn all() -> Vec<Trial> {
    vec![
        test("Python", "a zero and an unsteady grade are up for review", reasons),
        test("Java", "a zero names the error, and the tool with its version", newer_java),
        test("C++", "a note names the error, however deep in the headers", error_in_a_header),
    ]
}

fn reasons() {
    let folder = Folder::with([
        ("c/ana.py", PYTHON.to_owned()),
        ("c/bia.py", format!("import time\n{}", PYTHON.replace("\"game is over\"", "time.time()"))),
        ("c/caio.py", format!("print(input()); [].clear(1)\n{PYTHON}")),
        ("c/davi.py", format!("import tabuleiro_bonito\n{PYTHON}")),
    ]);
    let rows = rows(&folder.expect("grade c --json", 1, &[]));
    let reviews: Vec<_> = rows.iter().map(|row| row["review"].clone()).collect();
    assert_eq!(reviews, [json!([]), json!(["unsteady"]), json!(["zero"]), json!([])]);
    assert_eq!([&rows[1]["id"], &rows[1]["grade"]], [&json!(null), &json!(9.17)]);
    assert!(rows[3]["note"].as_str().unwrap().contains("No module named 'tabuleiro_bonito'"));

    let table = folder.expect("grade c --hold --out feedback.zip", 1, &[]);
    let (_, review) = table.split_once("To look at").unwrap();
    assert!(review.contains("bia, bia.py: unsteady"), "{table}");
    assert!(review.contains("caio, caio.py: the grade is zero: TypeError: "), "{table}");
    assert!(!table.contains("Traceback"), "{table}");
    assert_eq!(folder.members("feedback.zip"), ["ana.txt", "davi.txt"]);
}

fn newer_java() {
    let code =
        JAVA.replace("class Board {", "class Board { Object o = java.util.Locale.ofTomorrow();");
    let parts =
        ["ana,no-build,0,", "cannot find symbol: method ofTomorrow() (javac ", ",0.00,zero\n"];
    Folder::with([("c/ana/Shell.java", code)]).expect("grade c --csv", 0, &parts);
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
