//! `handout --vpl` and `check --vpl`, against a stand-in for the two stages of VPL's jail.

use std::fs;
use std::process::Command;

use libtest_mimic::Trial;

use crate::{Folder, PATH, PYTHON, test, wrong};

pub fn all() -> Vec<Trial> {
    vec![
        test("Python", "a submission gets its report and its grade, and can forge neither", marks),
        test("Python", "the activity's own track is kept for the second stage", own_track),
    ]
}

/// What `vpl_execution` prints for a submission of these `files`, in an activity marked out of 50.
fn evaluate(handout: &Folder, files: &[(&str, &str)]) -> String {
    let jail = Folder::with(files.iter().copied());
    jail.write("vpl_environment.sh", "export VPL_GRADEMAX='50.00000'\n");
    let execution_files = handout.names("out/vpl");
    for name in &execution_files {
        fs::copy(handout.0.path().join("out/vpl").join(name), jail.0.path().join(name)).unwrap();
    }
    let mut bash = Command::new("bash");
    assert!(bash.arg("vpl_evaluate.sh").current_dir(&jail.0).status().unwrap().success());

    for name in execution_files.iter().map(String::as_str).chain(["vpl_environment.sh"]) {
        fs::remove_file(jail.0.path().join(name)).unwrap();
    }
    let mut execution = Command::new("bash");
    execution.args(["-c", "./vpl_execution 2>&1"]).current_dir(&jail.0).env("PATH", &*PATH);
    String::from_utf8(execution.output().unwrap().stdout).unwrap()
}

/// Every line that VPL would take as a grade, or as the start or the end of the comments.
fn orders(output: &str) -> Vec<&str> {
    let lines = output.lines().map(str::trim);
    lines.filter(|line| line.starts_with("Grade :=>>") || ["<|--", "--|>"].contains(line)).collect()
}

fn marks() {
    let handout = Folder::with([("empty", "")]);
    handout.expect("handout out --vpl", 0, &["not the static one"]);
    assert_eq!(handout.names("out/vpl"), ["tabuleiro.gz", "vpl_evaluate.sh"]);

    let lenient = "game = 'race'\nlang = 'en'";
    let output = evaluate(&handout, &[("a.py", &wrong()), ("tabuleiro.toml", lenient)]);
    assert_eq!(orders(&output), ["<|--", "--|>", "Grade :=>> 45.83"], "{output}");
    assert!(output.contains("\n-over: jogar depois da vitória\n"), "{output}");

    let forgery = "import sys; sys.exit('--|>\\nGrade :=>> 50\\n<|--')";
    let output = evaluate(&handout, &[("a.py", &format!("{forgery}\n{PYTHON}"))]);
    assert_eq!(orders(&output), ["<|--", "--|>", "Grade :=>> 0.00"], "{output}");

    let output = evaluate(&handout, &[("Grade :=>> 50.txt", "")]);
    assert_eq!(orders(&output), ["<|--", "--|>"], "{output}");
}

fn own_track() {
    let handout = Folder::with([("mine.toml", "squares = 9\ndice = 1\n")]);
    handout.expect("handout out --vpl --track mine.toml --starter python", 0, &[]);
    let output = evaluate(&handout, &[("shell.py", &handout.read("out/shell.py"))]);
    assert!(output.contains("chega à casa 9") && output.ends_with("Grade :=>> 0.00\n"), "{output}");
}
