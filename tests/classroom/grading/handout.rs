//! `handout`: its files, and what `check` says of its starters.

use assert_cmd::Command;
use libtest_mimic::Trial;

use crate::common::DEADLINE;
use crate::{Folder, test};

/// These tracks have every part of a race's starter. They are short, and so quick to check.
const TRACKS: [(&str, &str); 3] = [
    ("cards.toml", "squares = 12\nsurprise = [4]\nsend_back = [6]\nsit_out = [9]\n"),
    ("one-die.toml", "squares = 20\ndice = 1\nsend_back = [7]\n"),
    ("unlucky.toml", "squares = 12\nbad_luck = [7]\n"),
];

const EXERCISES: [&str; 5] = [
    "--game trap",
    "--game trap --edition 2026",
    "--track cards.toml",
    "--track one-die.toml",
    "--track unlucky.toml",
];

/// The language, the flags of the handout, its starter, and the bodies of that one's methods.
const COMPLETED: [[&str; 4]; 4] = [
    ["Java", "--edition 2026", "Shell.java", include_str!("../programs/methods/trap.java.txt")],
    ["Java", "--game race", "Shell.java", include_str!("../programs/methods/race.java.txt")],
    ["Python", "--edition original", "shell.py", include_str!("../programs/methods/trap.py.txt")],
    ["Python", "--game race", "shell.py", RACE_METHODS],
];

pub const RACE_METHODS: &str = include_str!("../programs/methods/race.py.txt");

pub fn all() -> Vec<Trial> {
    let mut tests = vec![
        test("any", "a handout replays with no flags, and rules prints its statement", replays),
        test("any", "a handout replaces nothing", replaces_nothing),
        test("any", "a race's starter has no subclass", no_subclass),
        test("Clang", "each C++ starter builds with the flags of tko", cpp_starters),
        test("Java", "each starter builds, and only echoes", java_starters),
    ];
    for [language, starter, file] in [
        ["C++", "cpp", "shell.cpp"],
        ["Python", "python", "shell.py"],
        ["TypeScript", "typescript", "shell.ts"],
    ] {
        for flags in EXERCISES {
            let name = format!("the starter of {flags} builds and keeps the echo alone");
            tests.push(test(language, &name, move || keeps_the_echo_alone(starter, file, flags)));
        }
    }
    for [language, flags, file, bodies] in COMPLETED {
        let name = format!("the starter of {flags} gets 10 once its methods are written");
        tests.push(test(language, &name, move || gets_ten(language, flags, file, bodies)));
    }
    tests
}

/// `starter` with one of `bodies` in the place of each `TODO` and its placeholder.
pub fn completed(starter: &str, bodies: &str) -> String {
    let mut bodies = bodies.split("---\n");
    let mut lines = starter.lines().peekable();
    let mut source = String::new();
    while let Some(line) = lines.next() {
        if !line.contains("TODO:") {
            source.extend([line, "\n"]);
            continue;
        }
        lines.next_if(|next| next.trim() == "pass" || next.trim().starts_with("return "));
        let indent = &line[..line.len() - line.trim_start().len()];
        source.extend(bodies.next().unwrap().lines().map(|line| format!("{indent}{line}\n")));
    }
    assert_eq!(bodies.next(), None);
    source
}

fn gets_ten(language: &str, flags: &str, file: &str, bodies: &str) {
    let folder = Folder::with(TRACKS);
    folder.expect(&format!("handout out {flags} --starter {language}"), 0, &[]);
    let path = format!("out/{file}");
    folder.write(&path, completed(&folder.read(&path), bodies));
    folder.expect("check out --exact", 0, &["Nota: 10,00 de 10."]);
}

fn keeps_the_echo_alone(starter: &str, file: &str, flags: &str) {
    let folder = Folder::with(TRACKS);
    folder.expect(&format!("handout out {flags} --starter {starter}"), 0, &[file]);
    let report = folder.expect("check out --lang en", 1, &["#   echo        kept", "Score: 1 of"]);
    // It has nothing that tko would mind, such as a warning or a blank line.
    assert!(!report.contains("tko"), "{report}");
}

/// Java is slow to start, so they share one run of the compiler, each in a package of its own.
fn java_starters() {
    let folder = Folder::with(TRACKS);
    let mut compiler = Command::new("javac");
    compiler.args(["-encoding", "UTF-8"]).current_dir(&folder.0).timeout(DEADLINE);
    for (number, flags) in EXERCISES.iter().enumerate() {
        let path = format!("out{number}/Shell.java");
        folder.expect(&format!("handout out{number} {flags}"), 0, &[]);
        folder.write(&path, format!("package out{number};\n{}", folder.read(&path)));
        compiler.arg(path);
    }
    compiler.assert().success();

    for (number, flags) in EXERCISES.iter().enumerate() {
        let init = if flags.contains("trap") { "init 2 9" } else { "init azul:normal rosa:normal" };
        let mut java = Command::new("java");
        java.args(["-cp", ".", &format!("out{number}.Shell")]).current_dir(&folder.0);
        let run = java.write_stdin(format!("{init}\nshow\nend\n")).timeout(DEADLINE).assert();
        let stdout = String::from_utf8_lossy(&run.success().get_output().stdout).replace('\r', "");
        assert_eq!(stdout, format!("${init}\n$show\n$end\n"), "{flags}");
    }
}

fn cpp_starters() {
    let folder = Folder::with(TRACKS);
    let mut compiler = Command::new("clang++");
    compiler.args(["-std=c++17", "-Wall", "-Wextra", "-Werror", "-fsyntax-only"]);
    for (number, flags) in EXERCISES.iter().enumerate() {
        folder.expect(&format!("handout out{number} {flags} --starter cpp"), 0, &[]);
        compiler.arg(format!("out{number}/shell.cpp"));
    }
    compiler.current_dir(&folder.0).timeout(DEADLINE).assert().success();
}

fn no_subclass() {
    let folder = Folder::with(TRACKS);
    for file in ["Shell.java", "shell.cpp", "shell.py", "shell.ts"] {
        let starter = &file["shell.".len()..];
        folder.expect(&format!("handout {starter} --track cards.toml --starter {starter}"), 0, &[]);
        let source = folder.read(&format!("{starter}/{file}"));
        let classes = source.lines().filter(|line| line.contains("class "));
        assert_eq!(classes.filter(|line| line.contains("PlayerKind")).count(), 1, "{source}");
    }
}

fn replays() {
    for flags in EXERCISES.into_iter().chain(["--track snakes", "--game race --lang en"]) {
        let folder = Folder::with(TRACKS);
        folder.expect(&format!("handout out {flags}"), 0, &[]);
        folder.expect("replay out/README.md", 0, &["1 passed"]);
        folder.expect("replay out/tests.toml", 0, &["0 failed"]);
        assert!(folder.read("out/tests.toml").contains("label = 'echo"));
        assert_eq!(folder.names("out").contains(&"track.toml".into()), flags.contains(".toml"));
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
