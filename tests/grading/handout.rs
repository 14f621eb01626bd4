//! `handout`: its files, and what `check` says of its starters.

use libtest_mimic::Trial;

use super::{Folder, test};

/// With the classic one, these tracks have every part of a race's starter.
const TRACK: &str = "format = 1\nsquares = 20\ndice = 1\nsend_back = [7]\n";
const TRACK_WITH_BAD_LUCK: &str = "format = 1\nsquares = 12\nbad_luck = [7]\n";

const EXERCISES: [&str; 5] =
    ["--game trap", "--edition 2026", "--game race", "--track mine.toml", "--track unlucky.toml"];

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
        source.extend(bodies.next().unwrap().lines().map(|line| format!("        {line}\n")));
    }
    assert_eq!(bodies.next(), None);
    source
}

fn gets_ten(language: &str, flags: &str, file: &str, bodies: &str) {
    let folder = folder();
    folder.expect(&format!("handout out {flags} --starter {language}"), 0, &[]);
    let path = format!("out/{file}");
    folder.write(&path, completed(&folder.read(&path), bodies));
    folder.expect("check out --exact", 0, &["Nota: 10,00 de 10."]);
}

fn folder() -> Folder {
    Folder::with([("mine.toml", TRACK), ("unlucky.toml", TRACK_WITH_BAD_LUCK)])
}

fn keeps_the_echo_alone(starter: &str, file: &str) {
    for flags in EXERCISES {
        let folder = folder();
        folder.expect(&format!("handout out {flags} --starter {starter}"), 0, &[file]);
        // Java is slow to start, so for most exercises it must be enough that it builds and echoes.
        if starter == "java" && flags != "--edition 2026" {
            folder.write("case", "$end");
            folder.expect("replay case --solver out/Shell.java", 0, &["1 passed"]);
            continue;
        }
        let report =
            folder.expect("check out --lang en", 1, &["#   echo        kept", "Score: 1 of"]);
        // It has nothing that tko would mind, such as a warning or a blank line.
        assert!(!report.contains("tko"), "{flags}: {report}");
    }
}

fn replays_with_no_flags() {
    for flags in EXERCISES.into_iter().chain(["--track snakes", "--game race --lang en"]) {
        let folder = folder();
        folder.expect(&format!("handout out {flags}"), 0, &[]);
        folder.expect("replay out/README.md", 0, &["1 passed"]);
        folder.expect("replay out/tests.toml", 0, &["0 failed"]);
        assert!(folder.read("out/tests.toml").contains("label = 'echo"));
        assert_eq!(folder.names("out").contains(&"track.toml".into()), flags.contains(".toml"));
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
