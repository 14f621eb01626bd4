//! `handout`: its files, and what `check` says of its starters.

use libtest_mimic::Trial;
use serde_json::Value;

use super::{Folder, test};

const TRACK: &str = "format = 1\nsquares = 20\ndice = 1\nsend_back = [7]\n";

/// Between them they have every part of a starter.
const EXERCISES: [&str; 4] = ["--game trap", "--edition 2026", "--game race", "--track mine.toml"];

pub fn all() -> Vec<Trial> {
    let mut tests = vec![
        test("any", "a handout replays with no flags", replays_with_no_flags),
        test("any", "rules prints the statement of a handout", rules_prints_the_statement),
        test("any", "a handout replaces nothing", replaces_nothing),
    ];
    for [language, starter, file] in [
        ["Java", "java", "Shell.java"],
        ["C++", "cpp", "shell.cpp"],
        ["Python", "python", "shell.py"],
        ["TypeScript", "typescript", "shell.ts"],
    ] {
        let name = "a starter builds and keeps the echo alone";
        tests.push(test(language, name, move || keeps_the_echo_alone(starter, file)));
    }
    tests
}

fn folder() -> Folder {
    Folder::with([("mine.toml", TRACK)])
}

fn keeps_the_echo_alone(starter: &str, file: &str) {
    for flags in EXERCISES {
        let folder = folder();
        folder.expect(&format!("handout out {flags} --starter {starter}"), 0, &[file]);
        let report = folder.expect(&format!("check {flags} --json out/{file}"), 1, &[]);
        let report: Value = serde_json::from_str(&report).unwrap();
        let rules = report["rules"].as_array().unwrap().iter();
        let kept: Vec<&Value> =
            rules.filter(|rule| rule["result"] == "kept").map(|rule| &rule["id"]).collect();
        assert_eq!(kept, ["echo"], "{flags}: {report}");
    }
}

fn replays_with_no_flags() {
    for flags in EXERCISES.into_iter().chain(["--track snakes", "--game race --lang en"]) {
        let folder = folder();
        folder.expect(&format!("handout out {flags}"), 0, &[]);
        folder.expect("replay out/README.md", 0, &["1 passed"]);
        folder.expect("replay out/tests.toml", 0, &["0 failed"]);
        assert!(folder.read("out/tests.toml").contains("label = 'echo"));
        assert_eq!(folder.names("out").contains(&"track.toml".into()), flags.contains("mine"));
    }
}

fn rules_prints_the_statement() {
    for flags in
        ["--game trap", "--game trap --edition 2026", "--track classic", "--track mine.toml"]
    {
        let folder = folder();
        folder.expect(&format!("handout out {flags}"), 0, &[]);
        assert_eq!(folder.expect(&format!("rules {flags}"), 0, &[]), folder.read("out/README.md"));
    }
}

fn replaces_nothing() {
    let folder = Folder::with([("out/Shell.java", "mine"), ("file", "mine")]);
    folder.expect("handout out", 2, &["out: the folder is not empty"]);
    folder.expect("handout file", 2, &["file: "]);
    assert_eq!(folder.names("out"), ["Shell.java"]);
    assert_eq!([folder.read("out/Shell.java"), folder.read("file")], ["mine", "mine"]);
}
