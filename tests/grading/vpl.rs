//! `handout --vpl` and `check --vpl`, against a stand-in for the two stages of VPL's jail.

use std::fs;
use std::process::Command;

use libtest_mimic::Trial;

use crate::handout::{RACE_METHODS, completed};
use crate::{Folder, PATH, test};

pub fn all() -> Vec<Trial> {
    vec![test("Python", "a submission gets its report and its grade, and can forge neither", marks)]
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
    // The start of the classic track, so that the same methods solve it.
    let track = "name = 'Turma B'\nsquares = 21\nluck = [5, 15]\nsit_out = [10]\n\
                 surprise = [13]\nsend_back = [17]\nmagic = [20]\n";
    let handout = Folder::with([("mine.toml", track)]);
    handout.expect("handout out --vpl --track mine.toml --starter python", 0, &["not the static"]);
    assert_eq!(handout.names("out/vpl"), ["tabuleiro.gz", "track.toml", "vpl_evaluate.sh"]);

    // The solver finishes on square 21 and has one wrong sentence, so it keeps 12 rules of 13.
    let methods = RACE_METHODS.replace("40", "21").replace("game is over", "fim");
    let solver = completed(&handout.read("out/shell.py"), &methods);
    let output =
        evaluate(&handout, &[("a.py", &solver), ("tabuleiro.toml", "game = 'trap'\nlang = 'en'")]);
    assert_eq!(orders(&output), ["<|--", "--|>", "Grade :=>> 46.15"], "{output}");
    assert!(output.contains("\n-over: jogar depois da vitória\n"), "{output}");

    let forgery = "import sys  # roll, Rodada\nsys.exit('--|>\\nGrade :=>> 50\\n<|--')";
    let output = evaluate(&handout, &[("a.py", forgery)]);
    assert_eq!(orders(&output), ["<|--", "--|>", "Grade :=>> 0.00"], "{output}");

    let output = evaluate(&handout, &[("Grade :=>> 50.txt", "")]);
    assert_eq!(orders(&output), ["<|--", "--|>"], "{output}");
}
