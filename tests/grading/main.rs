//! `check`, `replay --solver` and `grade` on source code.
//!
//! A test whose compiler is missing is listed as ignored. It fails instead if its language is named
//! in `TABULEIRO_LANGUAGES`, as in `C,C++,Java`.

mod class;
#[path = "../common/mod.rs"]
mod common;
mod languages;

use std::fs;
use std::process::ExitCode;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use libtest_mimic::{Arguments, Trial};
use tempfile::TempDir;

const C: &str = include_str!("../programs/solver.c");
const JAVA: &str = include_str!("../programs/Shell.java");
const PYTHON: &str = include_str!("../programs/solver.py");

fn main() -> ExitCode {
    let tests = languages::all().into_iter().chain(class::all()).collect();
    libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
}

fn test(language: &str, name: &str, run: impl FnOnce() + Send + 'static) -> Trial {
    let tools: &[&str] = match language {
        "C" => &["gcc", "clang"],
        "C++" => &["g++", "clang++"],
        "Java" => &["javac"],
        "Kotlin" => &["kotlinc"],
        "Python" => &["python3", "python"],
        "JavaScript" => &["node"],
        "TypeScript" => &["esbuild", "tsc"],
        _ => &[],
    };
    let is_required = std::env::var("TABULEIRO_LANGUAGES")
        .is_ok_and(|all| all.split(',').any(|it| it == language));
    let is_missing = !tools.is_empty() && tools.iter().all(|tool| which::which(tool).is_err());
    let note = if is_missing { format!(" (needs {})", tools[0]) } else { String::new() };
    let test = Trial::test(format!("{language}: {name}{note}"), || {
        run();
        Ok(())
    });
    test.with_ignored_flag(is_missing && !is_required)
}

struct Folder(TempDir);

impl Folder {
    fn with<T: AsRef<[u8]>>(files: impl IntoIterator<Item = (impl AsRef<str>, T)>) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, content) in files {
            let path = folder.path().join(name.as_ref());
            fs::create_dir_all(path.parent().unwrap())
                .and_then(|()| fs::write(path, content))
                .unwrap();
        }
        Self(folder)
    }

    fn command(&self, args: &str) -> assert_cmd::Command {
        let mut command = cargo_bin_cmd!();
        command
            .current_dir(&self.0)
            .args(args.split_whitespace())
            .timeout(Duration::from_secs(600));
        command.env("TEACHERS_SECRET", "1");
        command
    }

    /// Runs the program, which must exit with `code` and say all of `parts`. It gives the stdout.
    #[track_caller]
    fn expect(&self, args: &str, code: i32, parts: &[&str]) -> String {
        expect(&mut self.command(args), code, parts)
    }

    fn files(&self) -> usize {
        walkdir::WalkDir::new(self.0.path()).into_iter().count()
    }
}

#[track_caller]
fn expect(command: &mut assert_cmd::Command, code: i32, parts: &[&str]) -> String {
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let says = |part: &&str| stdout.contains(part) || stderr.contains(part);
    assert!(
        output.status.code() == Some(code) && parts.iter().all(says),
        "{}, {parts:?}:\n{stdout}{stderr}",
        output.status
    );
    stdout
}
