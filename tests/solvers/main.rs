//! `replay -- PROGRAM` and `check`, tried on right, wrong and unruly programs.
//!
//! This test is itself the program under test, when it is started with `--solver` and its quirks.

#[path = "../common/mod.rs"]
mod common;
mod conduct;
mod program;
mod race;
mod rules;
mod trap;

use std::process::ExitCode;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use libtest_mimic::{Arguments, Trial};
use tempfile::TempDir;

const STATEMENT: &str = include_str!("../transcripts/statement.txt");

fn main() -> ExitCode {
    match &std::env::args().collect::<Vec<_>>()[1..] {
        [flag, quirks] if flag == "--solver" => program::run(quirks),
        _ => {
            let tests = rules::all().into_iter().chain(conduct::all()).collect();
            libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
        }
    }
}

fn test(name: impl Into<String>, run: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        run();
        Ok(())
    })
}

/// The exit code and the output of tabuleiro in `folder`, against the solver with `quirks` if any.
fn run_in(folder: &TempDir, args: &str, quirks: Option<&str>) -> (i32, String) {
    let mut command = cargo_bin_cmd!();
    command.current_dir(folder).args(args.split_whitespace()).timeout(Duration::from_secs(300));
    if let Some(quirks) = quirks {
        command.args(quirks.starts_with("hangs").then_some("--timeout=2"));
        command.arg("--").arg(std::env::current_exe().unwrap()).args(["--solver", quirks]);
    }
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

fn run(args: &str, quirks: Option<&str>) -> (i32, String) {
    run_in(&TempDir::new().unwrap(), args, quirks)
}

fn replay_with(args: &str, transcript: &str, quirks: Option<&str>) -> (i32, String) {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("cases"), transcript).unwrap();
    run_in(&folder, &format!("replay cases {args}"), quirks)
}

fn replay(transcript: &str, quirks: Option<&str>) -> (i32, String) {
    replay_with("", transcript, quirks)
}

#[track_caller]
fn assert_says((code, report): (i32, String), expected: i32, parts: &[&str]) {
    assert!(
        code == expected && parts.iter().all(|part| report.contains(part)),
        "{code}, {parts:?}:\n{report}"
    );
}
