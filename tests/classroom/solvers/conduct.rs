//! What is said of a program that crashes, hangs, dawdles or prints what cannot be seen.

use std::fs::{self, File};

use libtest_mimic::Trial;
use tempfile::TempDir;

use crate::common::wait_for;
use crate::{STATEMENT, assert_says, check, replay, replay_with, run, run_in, test};

pub fn all() -> Vec<Trial> {
    let mut tests = vec![
        test("a crash or a hang is put down to its command", trouble_is_placed),
        test("a hang costs one rule", hangs),
        test("the cases before a hang pass, although their output was lost", lost_output),
        test("two crashes cost two rules, whatever the program says of them", two_crashes),
        test("slow is not wrong", || {
            assert_says(run("check --timeout 0.5", Some("slow+flushes")), 0, &["12 of 12"])
        }),
        test("a program that never starts breaks no rule", never_started),
        test("an unsteady program is flagged", unsteady),
        test("a stray $ line shifts nothing", stray_line),
        test("spaces pass here, with a word about tko", spaces),
        test("the report changes language, and the answers do not", language),
        test("several programs are sent to grade", many_programs),
        test("no child is left behind", no_child_is_left_behind),
    ];
    #[cfg(unix)]
    tests.extend([
        test("many slow answers that are held back are no hang", || is_slow("[0-6]", 0.15, 0.5)),
        test("nor are two that are very slow", || is_slow("[56]", 0.8, 1.5)),
        test("/dev/stdout is written to", dev_stdout),
        test("a program dies with us", dies_with_us),
    ]);
    for (quirk, verdict) in [
        ("hangs at once", "$init 2 10\n  the program hangs, and never read its input"),
        ("crashes on 6", "3)\n  stderr: cannot count to \\u{1b}[2Jsix"),
        ("floods", "floods its output"),
        ("never reads", "never read its input"),
        ("does not echo", "does not echo"),
        ("zero-width space", "+ player1 andou <U+200B>para 1"),
    ] {
        tests.push(test(format!("verdict: {quirk}"), move || {
            assert_says(replay(STATEMENT, Some(quirk)), 1, &[verdict])
        }));
    }
    tests
}

/// Nothing is flushed before the trouble, so the output alone would point at `init`.
fn trouble_is_placed() {
    assert_says(
        replay(STATEMENT, Some("crashes on 6")),
        1,
        &["ok   cases: init\n", "FAIL cases: release\n", ": $roll 6\n  the program crashed"],
    );
    assert_says(run("check", Some("crashes on 6")), 1, &["crashed", ", `roll 6`.\n"]);
    assert_says(
        run("check", Some("hangs on 6+flushes")),
        1,
        &["hangs", "--timeout", ", `roll 6`.\n"],
    );
    assert_says(run("check", Some("ends after game is over")), 1, &["ended before `end`"]);
}

fn lost_output() {
    let parts = ["$roll 6\n  the program hangs: it was still running", "6 passed, 4 failed"];
    assert_says(replay(STATEMENT, Some("hangs on 6")), 1, &parts);
}

/// The program prints nothing before its end, and takes so many `seconds` over some `commands`.
#[cfg(unix)]
fn is_slow(commands: &str, seconds: f64, timeout: f64) {
    let script = format!(
        r#"while read line; do
            out="$out\$$line\n"
            case $line in {commands}) sleep {seconds};; esac
        done
        printf "$out""#
    );
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("solver"), script).unwrap();
    fs::write(folder.path().join("cases"), "$0\n$1\n$2\n$3\n$4\n$5\n$6\n").unwrap();
    let args = format!("replay cases --timeout {timeout} -- sh solver");
    assert_says(run_in(&folder, &args, None), 1, &["slow, not stuck"]);
}

fn hangs() {
    let marks = check("", "hangs on every roll");
    marks.assert_broken(&["walk"]);
    assert_eq!(marks.with_result("kept"), ["echo", "start", "traps"].into());

    let marks = check("", "hangs after end");
    marks.assert_broken(&["echo"]);
    marks.assert_untested(&[]);
}

fn two_crashes() {
    for quirk in ["crashes twice, with a traceback", "crashes twice, in silence"] {
        check("", quirk).assert_broken(&["stays", "over"]);
    }
}

fn never_started() {
    for (code, report) in
        [run("check", Some("never starts")), replay(STATEMENT, Some("never starts"))]
    {
        assert!(!report.contains("echo") && !report.contains("FAIL"), "{report}");
        assert_says((code, report), 2, &["never got going", "no such class"]);
    }
    assert_says(run("check -- ./no;program", None), 2, &["`./no;program` cannot be started"]);
}

fn unsteady() {
    assert_says(run("check --json", Some("unsteady")), 1, &["{\"verdict\":\"unsteady\""]);
    assert_says(replay(STATEMENT, Some("unsteady")), 1, &["is unsteady"]);
}

fn stray_line() {
    assert_says(replay(STATEMENT, Some("prints $debug")), 1, &["+ $debug\n", "9 passed, 1 failed"]);
    assert_says(run("check", Some("prints $debug")), 1, &["11 of 12 rules kept"]);
}

fn spaces() {
    assert_says(replay(STATEMENT, Some("trailing space")), 0, &["--exact", "10 passed"]);
    assert_says(
        replay_with("--exact", STATEMENT, Some("trailing space")),
        1,
        &["para 1<U+0020>", "0 passed"],
    );
    assert_says(run("check", Some("trailing space")), 0, &["--exact"]);
    assert_eq!(run("check --exact", Some("trailing space")).0, 1);
    let (code, report) = replay_with("--exact", STATEMENT, Some("right"));
    assert!(code == 0 && !report.contains("tko"), "{report}");
}

fn language() {
    assert_says(replay_with("--lang en", STATEMENT, Some("right")), 0, &["10 passed"]);
    assert_says(replay_with("--lang pt", STATEMENT, Some("right")), 0, &["10 passaram"]);
    for (lang, words) in [("pt", "# esperado: game is over"), ("en", "# expected: game is over")] {
        assert_says(
            run(&format!("check --lang {lang}"), Some("plays on after the win")),
            1,
            &[words, "player1 ganhou"],
        );
    }
}

fn many_programs() {
    let folder = TempDir::new().unwrap();
    for student in ["ana", "bia"] {
        fs::create_dir(folder.path().join(student)).unwrap();
        fs::write(folder.path().join(student).join("solver"), "").unwrap();
    }
    assert_says(run_in(&folder, "check ana bia", None), 2, &["tabuleiro grade"]);
}

fn assert_lock_is_let_go(folder: &TempDir) {
    let lock = File::open(folder.path().join("lock")).unwrap();
    wait_for("the lock to be let go", || lock.try_lock().ok());
}

fn no_child_is_left_behind() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("cases"), STATEMENT).unwrap();
    assert_eq!(run_in(&folder, "replay cases", Some("leaves a child")).0, 0);
    assert_lock_is_let_go(&folder);
}

/// A program is guarded by the time that it gets its first command.
#[cfg(unix)]
fn dies_with_us() {
    let folder = TempDir::new().unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tabuleiro"));
    command
        .current_dir(&folder)
        .args(["check", "--timeout", "500", "--"])
        .arg(std::env::current_exe().unwrap());
    let mut ours = command.args(["--solver", "reads a line, and holds the lock"]).spawn().unwrap();
    wait_for("the lock", || folder.path().join("locked").metadata().ok());
    ours.kill().and_then(|()| ours.wait()).unwrap();
    assert_lock_is_let_go(&folder);
}

#[cfg(unix)]
fn dev_stdout() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("cases"), "$init 2 9\n$addTrap 3\n$end\n").unwrap();
    fs::write(
        folder.path().join("solver"),
        "while read line; do echo \"\\$$line\" > /dev/stdout; done",
    )
    .unwrap();
    assert_says(run_in(&folder, "replay cases -- sh solver", None), 0, &["1 passed"]);
}
