//! `replay -- PROGRAM` and `check`, tried on right, wrong and unruly programs.
//!
//! This test is itself the program under test, when it is started with `--solver` and its quirks.

#[path = "../../common/mod.rs"]
mod common;
mod conduct;
mod every_mistake;
mod planted;
mod program;
mod protocol;
mod reports;
mod rules;

use std::collections::BTreeSet;
use std::process::ExitCode;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use libtest_mimic::{Arguments, Trial};
use serde_json::Value;
use tempfile::TempDir;

const STATEMENT: &str = include_str!("../../transcripts/statement.txt");

fn main() -> ExitCode {
    match &std::env::args().collect::<Vec<_>>()[1..] {
        [flag, quirks] if flag == "--solver" => program::run(quirks),
        _ => {
            let groups = [
                conduct::all(),
                rules::all(),
                protocol::all(),
                reports::all(),
                every_mistake::all(),
            ];
            let tests = groups.into_iter().flatten().collect();
            // A test of a hang mostly waits, so there is room for more tests than cores.
            let mut arguments = Arguments::from_args();
            let cores = std::thread::available_parallelism().map_or(1, usize::from);
            arguments.test_threads.get_or_insert(3 * cores);
            libtest_mimic::run(&arguments, tests).exit_code()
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
    // Some quirks are panics, and a backtrace would be most of what each of their runs costs.
    command.env_remove("RUST_BACKTRACE");
    if let Some(quirks) = quirks {
        if quirks.starts_with("hangs") {
            command.arg("--timeout=1");
        }
        command.arg("--").arg(std::env::current_exe().unwrap()).args(["--solver", quirks]);
    }
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
    )
}

/// In a new folder, which has only two tracks. The race of `one-die.toml` is the quickest to check.
fn run(args: &str, quirks: Option<&str>) -> (i32, String) {
    let folder = TempDir::new().unwrap();
    let track = planted::race::own_track_with_one_die();
    std::fs::write(folder.path().join("one-die.toml"), track).unwrap();
    std::fs::write(folder.path().join("own.toml"), planted::race::OWN_TRACK).unwrap();
    run_in(&folder, args, quirks)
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

/// What `check --json` says.
struct Marks {
    data: Value,
}

fn check(args: &str, quirks: &str) -> Marks {
    let (_, json) = run(&format!("check --json {args}"), Some(quirks));
    Marks { data: serde_json::from_str(&json).expect(&json) }
}

impl Marks {
    /// The ids of the rules whose entries pass `test`.
    fn rules(&self, test: impl Fn(&Value) -> bool) -> BTreeSet<&str> {
        let entries = self.data["rules"].as_array().unwrap().iter();
        entries.filter(|entry| test(entry)).map(|entry| entry["id"].as_str().unwrap()).collect()
    }

    fn with_result(&self, result: &str) -> BTreeSet<&str> {
        self.rules(|entry| entry["result"] == result)
    }

    #[track_caller]
    fn assert_broken(&self, ids: &[&str]) {
        assert_eq!(self.with_result("broken"), ids.iter().copied().collect(), "{}", self.data);
    }

    #[track_caller]
    fn assert_untested(&self, ids: &[&str]) {
        assert_eq!(self.with_result("untested"), ids.iter().copied().collect(), "{}", self.data);
    }
}
