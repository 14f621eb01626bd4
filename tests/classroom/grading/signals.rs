//! A run of `grade` that is interrupted, or whose terminal hangs up.

use std::path::Path;
use std::process::{Child, Command, Stdio};

use libtest_mimic::Trial;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use walkdir::WalkDir;

use crate::common::{finish, press_ctrl_c, restore_signals, wait_for};
use crate::{Folder, PYTHON, test, verdicts};

pub fn all() -> Vec<Trial> {
    vec![
        test("Python", "Ctrl-C keeps the rows so far, and not under a final name", ctrl_c),
        test("Python", "under nohup, a hang-up changes nothing", nohup),
    ]
}

/// Starts `command`, with its scratch folders in `tmp`.
fn start(command: &[&str], folder: &Folder) -> Child {
    restore_signals();
    let mut child = Command::new(command[0]);
    child.args(&command[1..]).current_dir(&folder.0);
    child.env("TMPDIR", folder.0.path().join("tmp"));
    child.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// How many students' programs have left a file to say that they have started.
fn started(tmp: &Path) -> usize {
    WalkDir::new(tmp).into_iter().flatten().filter(|it| it.file_name() == "started").count()
}

fn ctrl_c() {
    let cores = std::thread::available_parallelism().unwrap().get();
    let mut files = vec![
        ("c/ana.py".to_owned(), PYTHON.to_owned()),
        ("marks.json".into(), "earlier".into()),
        ("tmp/.keep".into(), String::new()),
    ];
    // Once every worker waits in one of these, the first student has been marked.
    for number in 0..cores {
        let waits = format!("import time; open('started', 'w'); time.sleep(600)\n{PYTHON}");
        files.push((format!("c/z{number}.py"), waits));
    }
    let folder = Folder::with(files);
    let args = "grade c --json --timeout 500 -o marks.json --out feedback.zip".split(' ');
    let child =
        start(&Vec::from_iter([env!("CARGO_BIN_EXE_tabuleiro")].into_iter().chain(args)), &folder);
    let tmp = folder.0.path().join("tmp");
    wait_for("the students to start", || Some(()).filter(|()| started(&tmp) == cores));
    press_ctrl_c(&child);

    assert_eq!(finish(child).status.code(), Some(130));
    assert_eq!(folder.read("marks.json"), "earlier");
    assert_eq!(verdicts(&folder.read("marks.partial.json")), ["ana: right"]);
    assert_eq!(
        folder.names("."),
        ["c", "feedback.partial.zip", "marks.json", "marks.partial.json", "tmp"]
    );
    assert_eq!(folder.names("tmp"), [".keep"]);
}

fn nohup() {
    let waits_once =
        "import os, time\nif not os.path.exists('started'): open('started', 'w'); time.sleep(1)";
    let folder =
        Folder::with([("c/ana.py", &*format!("{waits_once}\n{PYTHON}")), ("tmp/.keep", "")]);
    let child = start(&["nohup", env!("CARGO_BIN_EXE_tabuleiro"), "grade", "c", "--csv"], &folder);
    wait_for("the student to start", || {
        Some(()).filter(|()| started(&folder.0.path().join("tmp")) > 0)
    });
    kill(Pid::from_raw(child.id() as i32), Signal::SIGHUP).unwrap();

    let output = finish(child);
    assert!(
        output.status.success() && String::from_utf8_lossy(&output.stdout).contains("ana,right")
    );
}
