//! `handout --vpl` and `check --vpl`, against a stand-in for the two stages of VPL's jail.

use std::fs;
use std::process::Command;

use libtest_mimic::Trial;

use crate::handout::{RACE_METHODS, completed};
use crate::{Folder, PYTHON, test, wrong};

pub fn all() -> Vec<Trial> {
    vec![
        test("Python", "a submission gets its report and its grade, and can forge neither", marks),
        test("Python", "the default handout keeps within the limits of the jail", limits),
        test("Python", "VPL has the weights and the scale of the handout", weights),
    ]
}

/// What `vpl_execution` prints for a submission of these `files`, in an activity marked out of 50.
fn evaluate(handout: &Folder, files: &[(&str, &str)]) -> String {
    evaluate_with("", handout, files)
}

/// The activity has these `settings` too.
fn evaluate_with(settings: &str, handout: &Folder, files: &[(&str, &str)]) -> String {
    let jail = Folder::with(files.iter().copied());
    jail.write("vpl_environment.sh", format!("export VPL_GRADEMAX='50.00000' {settings}\n"));
    let execution_files = handout.names("out/vpl");
    for name in &execution_files {
        fs::copy(handout.0.path().join("out/vpl").join(name), jail.0.path().join(name)).unwrap();
    }
    let mut bash = Command::new("bash");
    assert!(bash.arg("vpl_evaluate.sh").current_dir(&jail.0).status().unwrap().success());

    for name in execution_files.iter().map(String::as_str).chain(["vpl_environment.sh"]) {
        fs::remove_file(jail.0.path().join(name)).unwrap();
    }
    // The jail's limit on the size of a file is a hard one, and is below ours.
    let mut execution = Command::new("bash");
    execution.args(["-c", "ulimit -f 32768; ./vpl_execution 2>&1"]).current_dir(&jail.0);
    String::from_utf8(execution.output().unwrap().stdout).unwrap()
}

/// Every line that VPL would take as a grade, or as the start or the end of the comments.
fn orders(output: &str) -> Vec<&str> {
    let lines = output.lines().map(str::trim);
    lines.filter(|line| line.starts_with("Grade :=>>") || ["<|--", "--|>"].contains(line)).collect()
}

fn limits() {
    let handout = Folder::with([("empty", "")]);
    handout.expect("handout out --vpl --lang en", 0, &[]);

    let shares = "import multiprocessing, tempfile\nmultiprocessing.Lock()\n\
                  tempfile.TemporaryFile(dir='/tmp')\n";
    let output = evaluate(&handout, &[("a.py", &format!("{shares}{PYTHON}"))]);
    assert!(output.ends_with("Grade :=>> 50.00\n"), "{output}");

    // The statement says that stopping on the last square is not enough.
    let crashes = PYTHON.replace("> size", ">= size").replace("\"game is over\"", "1 / 0");
    let output = evaluate(&handout, &[("a.py", &crashes)]);
    assert!(output.contains("\n-win: ") && !output.contains("ulimit"), "{output}");

    let hoards =
        PYTHON.replace("\"game is over\"", "[b'x' * 9999 + bytes(n) for n in iter(int, 1)]");
    let output = evaluate_with("VPL_MAXMEMORY=201326592", &handout, &[("a.py", &hoards)]);
    assert!(output.contains("128 MiB") && output.ends_with("Grade :=>> 45.83\n"), "{output}");

    let dawdles = format!("import time; time.sleep(1)\n{PYTHON}");
    let output = evaluate_with("VPL_MAXTIME=3", &handout, &[("a.py", &dawdles)]);
    assert_eq!(orders(&output), ["<|--", "--|>"], "{output}");
    assert!(output.contains("time ran out"), "{output}");

    handout.write("out/vpl/tabuleiro.bin", "damaged");
    assert!(evaluate(&handout, &[("a.py", PYTHON)]).contains("could not be unpacked"));
}

fn weights() {
    let handout = Folder::with([("empty", "")]);
    handout.expect("handout out --vpl --weights over=4,design=5 --scale 20", 0, &["grade to 20"]);
    let files = [("a.py", &*wrong())];
    assert!(evaluate(&handout, &files).ends_with("Grade :=>> 11.00\n"));
    assert!(evaluate_with("VPL_GRADEMAX=10", &handout, &files).ends_with("Grade :=>> 5.50\n"));
}

fn marks() {
    // The start of the classic track, so that the same methods solve it.
    let track = "name = 'Turma B'\nsquares = 21\nluck = [5, 15]\nsit_out = [10]\n\
                 surprise = [13]\nsend_back = [17]\nmagic = [20]\n";
    let handout = Folder::with([("mine.toml", track)]);
    handout.expect("handout out --vpl --track mine.toml --starter python", 0, &["not the static"]);
    assert_eq!(handout.names("out/vpl"), ["tabuleiro.bin", "track.toml", "vpl_evaluate.sh"]);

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
