//! `check`, `replay --solver` and `grade` on source code.
//!
//! A test whose compiler is missing is listed as ignored. It fails instead if its language is named
//! in `TABULEIRO_REQUIRE`, as in `C,C++,Java`.

mod awkward;
mod cases;
mod class;
#[path = "../../common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod confinement;
mod evidence;
mod exercise;
mod handout;
mod holding;
mod languages;
mod live_moodle;
mod marks;
mod moodle;
mod moodle_model;
mod outputs;
#[cfg(target_os = "linux")]
mod signals;
#[cfg(unix)]
mod tools;
mod uploads;
#[cfg(target_os = "linux")]
mod vpl;

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::process::{Command, ExitCode};
use std::sync::Mutex;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use libtest_mimic::{Arguments, Trial};
use serde_json::Value;
use tempfile::TempDir;
use zip::write::SimpleFileOptions;

const C: &str = include_str!("../programs/solver.c");
const JAVA: &str = include_str!("../programs/Shell.java");
const JS: &str = include_str!("../programs/solver.js");
const KOTLIN: &str = include_str!("../programs/solver.kt");
const STATEMENT: &str = include_str!("../../transcripts/statement.txt");
const PYTHON: &str = include_str!("../programs/solver.py");

fn main() -> ExitCode {
    // The quick ones come last, so that no core is left waiting for another.
    let groups = [
        #[cfg(target_os = "linux")]
        vpl::all(),
        #[cfg(target_os = "linux")]
        signals::all(),
        uploads::all(),
        marks::all(),
        exercise::all(),
        evidence::all(),
        holding::all(),
        languages::all(),
        #[cfg(unix)]
        tools::all(),
        awkward::all(),
        handout::all(),
        class::all(),
        cases::all(),
        outputs::all(),
        moodle::all(),
        #[cfg(target_os = "linux")]
        confinement::all(),
        live_moodle::all(),
    ];
    let tests = groups.into_iter().flatten().collect();
    libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
}

fn test(language: &str, name: &str, run: impl FnOnce() + Send + 'static) -> Trial {
    let tools: &[&str] = match language {
        "C" => &["gcc", "clang"],
        "C++" => &["g++", "clang++"],
        "Clang" => &["clang++"],
        "Java" => &["javac"],
        "Kotlin" => &["kotlinc"],
        "Python" => &["python3", "python"],
        "JavaScript" => &["node"],
        "TypeScript" => &["esbuild", "tsc"],
        _ => &[],
    };
    let lacks_node = language == "TypeScript" && !works("node");
    let is_missing = lacks_node || !(tools.is_empty() || tools.iter().any(|tool| works(tool)));
    let note = if is_missing { format!(" (needs {})", tools[0]) } else { String::new() };
    let test = Trial::test(format!("{language}: {name}{note}"), || {
        run();
        Ok(())
    });
    test.with_ignored_flag(is_missing && !is_required(language))
}

/// Whether this machine has `tool`, and not just a stub for it, or a `tsc` that is too old.
fn works(tool: &'static str) -> bool {
    version_of(tool).is_some_and(|version| tool != "tsc" || version >= vec![5, 7])
}

/// The numbers in what `tool` says of its version. Each tool is asked once.
fn version_of(tool: &'static str) -> Option<Vec<u32>> {
    static KNOWN: Mutex<BTreeMap<&str, Option<Vec<u32>>>> = Mutex::new(BTreeMap::new());
    let ask = || {
        let flag = if matches!(tool, "javac" | "kotlinc") { "-version" } else { "--version" };
        let output = Command::new(which::which(tool).ok()?).arg(flag).output().ok()?;
        let said = String::from_utf8_lossy(&output.stdout);
        output
            .status
            .success()
            .then(|| said.trim().split([' ', '.']).flat_map(str::parse).collect())
    };
    KNOWN.lock().unwrap().entry(tool).or_insert_with(ask).clone()
}

fn is_required(need: &str) -> bool {
    std::env::var("TABULEIRO_REQUIRE").is_ok_and(|all| all.split(',').any(|it| it == need))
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

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), content).unwrap();
    }

    /// The names in one of its folders, in order.
    fn names(&self, folder: &str) -> Vec<String> {
        let entries = self.0.path().join(folder).read_dir().unwrap();
        let mut names: Vec<String> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// The names in one of its zips.
    fn members(&self, name: &str) -> Vec<String> {
        let mut zip = self.open_zip(name);
        (0..zip.len()).map(|index| zip.by_index(index).unwrap().name().unwrap().into()).collect()
    }

    fn open_zip(&self, name: &str) -> zip::ZipArchive<fs::File> {
        zip::ZipArchive::new(fs::File::open(self.0.path().join(name)).unwrap()).unwrap()
    }

    fn files(&self) -> usize {
        walkdir::WalkDir::new(self.0.path()).into_iter().count()
    }
}

#[track_caller]
fn expect(command: &mut assert_cmd::Command, code: i32, parts: &[&str]) -> String {
    let output = command.output().unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    let says_all = parts.iter().all(|part| stdout.contains(part) || stderr.contains(part));
    assert!(
        output.status.code() == Some(code) && says_all,
        "{}, {parts:?}:\n{stdout}{stderr}",
        output.status
    );
    stdout
}

/// Marking by this one case takes a single run. It is for tests of what comes before or after that.
const ONE_CASE: (&str, &str) =
    ("case", "$init 2 5\n$roll 9\nplayer1 ganhou\n$roll 1\ngame is over\n");
const QUICKLY: &str = "--cases case --cases-only";

/// A solver that breaks `over`, and so keeps 11 rules of 12.
fn wrong() -> String {
    PYTHON.replace("game is over", "acabou")
}

/// A name that ends in `@` is a link.
fn zip<T: AsRef<[u8]>>(files: impl IntoIterator<Item = (impl AsRef<str>, T)>) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        match name.as_ref().strip_suffix('@') {
            Some(link) => zip.add_symlink(link, "elsewhere", SimpleFileOptions::default()).unwrap(),
            None => {
                zip.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
                zip.write_all(content.as_ref()).unwrap();
            }
        }
    }
    zip.finish().unwrap().into_inner()
}

fn rows(json: &str) -> Vec<Value> {
    json.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn column(rows: &[Value], key: &str) -> Value {
    rows.iter().map(|row| row[key].clone()).collect()
}

/// Each row's student and verdict.
fn verdicts(json: &str) -> Vec<String> {
    let rows = rows(json).into_iter();
    rows.map(|row| format!("{}: {}", row["student"], row["verdict"]).replace('"', "")).collect()
}
