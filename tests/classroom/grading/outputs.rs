//! No `-o` or `--out` loses a file.

use std::fs;

use libtest_mimic::Trial;

use crate::{Folder, ONE_CASE, PYTHON, QUICKLY, STATEMENT, test, wrong, zip};

pub fn all() -> Vec<Trial> {
    vec![
        test("Rust", "an output that would lose a file is refused before any work", refused),
        test("Python", "our own earlier report is replaced", replaced),
        test("Python", "feedback that was edited stays, and stops no other", edited_feedback),
        test("any", "the name of a feedback file depends on its student alone", feedback_names),
    ]
}

fn refused() {
    let files: [(&str, Vec<u8>); 10] = [
        ("c/ana/tabela.txt", "student verdict score\nana     right   12/12\n".into()),
        ("c/ana/a.py", PYTHON.into()),
        ("c/ana/notas.txt", "Minhas notas".into()),
        ("c/ana/README.md", "# Tabuleiro\n# Ana, turma B\n".into()),
        ("c.zip", zip([("ana.py", PYTHON)])),
        ("other.zip", zip([("bia.py", PYTHON)])),
        ("cases/a.txt", STATEMENT.into()),
        ("track.toml", "squares = 20".into()),
        ("sheet.csv", "Identifier,Grade,Maximum Grade\nP1,,10".into()),
        ("script", "read line".into()),
    ];
    let folder = Folder::with(files.clone());
    fs::hard_link(folder.0.path().join("c/ana/a.py"), folder.0.path().join("linked")).unwrap();
    let count = folder.files();
    for args in [
        "check c/ana/a.py -o c/ana/a.py",
        "check c/ana/a.py -o c/ana/../ana/notas.txt",
        "check c/ana -o c/ana/notas.txt",
        "check -o script -- sh script",
        "check c/ana -o absent/report.txt",
        "check c/ana -o cases",
        "grade c -o c/ana/notas.txt",
        "grade c -o c/ana/README.md",
        "grade c -o c/ana/tabela.txt",
        "check c/ana -o c/ana/README.md",
        "grade c --out c/ana",
        "grade c --out c/ana/feedback",
        "grade c --out script",
        "grade c --out same.zip -o same.zip",
        "grade c.zip -o c.zip",
        "grade c.zip --out c.zip",
        "grade c.zip --out other.zip",
        "grade c.zip --cases cases -o cases/a.txt",
        "grade c.zip --worksheet sheet.csv -o sheet.csv",
        "generate --track track.toml -o track.toml",
        "generate -o c/ana/a.py",
        "rules --track track.toml -o ./track.toml",
        #[cfg(unix)]
        "grade c -o linked",
    ] {
        // Without any tool, a run that got as far as marking would say so.
        let output = folder.command(args).env("PATH", "").output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{args}: {said}");
        assert!(output.stdout.is_empty() && !said.contains("install"), "{args}: {said}");
    }
    assert_eq!(folder.files(), count);
    for (name, content) in files {
        assert_eq!(fs::read(folder.0.path().join(name)).unwrap(), content, "{name}");
    }
}

fn replaced() {
    let folder = Folder::with([("c/ana/a.py", wrong()), ("c/bia/b.py", format!("{PYTHON})"))]);
    for _ in 0..2 {
        folder.expect("check c/ana/a.py -o c/ana/report.txt", 1, &[]);
        folder.expect("check c/bia --json -o c/bia/report.json", 1, &[]);
        folder.expect("check c/bia -o c/bia/report.txt", 1, &[]);
        folder.expect("grade c --csv -o c/marks.csv --out c/feedback --no-hold", 0, &[]);
        assert_eq!(folder.read("c/marks.csv").lines().count(), 3);
        assert_eq!(folder.names("c/feedback"), ["ana.txt", "bia.txt"]);
    }
}

fn edited_feedback() {
    let folder = Folder::with(["ana", "bia", "caio"].map(|name| (format!("c/{name}.py"), PYTHON)));
    folder.write(ONE_CASE.0, ONE_CASE.1);
    let grade = format!("grade c --out out {QUICKLY}");
    folder.expect(&grade, 0, &[]);
    let edited = folder.read("out/ana.txt") + "Muito bem!\n";
    folder.write("out/ana.txt", &edited);
    folder.write("c/caio.py", wrong());
    let locked = folder.0.path().join("out/bia.txt");
    let mut permissions = locked.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(locked, permissions).unwrap();

    for _ in 0..2 {
        folder.expect(&grade, 2, &["ana.new.txt", "bia.txt: ", "3 of 3 marked"]);
        assert_eq!(folder.names("out"), ["ana.new.txt", "ana.txt", "bia.txt", "caio.txt"]);
    }
    assert_eq!(folder.read("out/ana.txt"), edited);
    assert!(folder.read("out/caio.txt").contains("1 failed"));
}

fn feedback_names() {
    let entries = [
        "Ana_1_assignsubmission_file/a.go",
        "a+b.go",
        "Ana_2_assignsubmission_file/a.go",
        "a=b.go",
    ];
    let all = Folder::with(entries.map(|entry| (format!("c/{entry}"), "")));
    all.expect("grade c --out out", 1, &[]);
    let mut names = Vec::new();
    for half in entries.chunks(2) {
        let folder = Folder::with(half.iter().map(|entry| (format!("c/{entry}"), "")));
        folder.expect("grade c --out out", 1, &[]);
        names.extend(folder.names("out"));
    }
    names.sort();
    assert_eq!(all.names("out"), names);
}
