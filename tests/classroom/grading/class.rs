//! `grade` on downloads as they come.

use std::io::Write;

use libtest_mimic::Trial;

use crate::{Folder, ONE_CASE, PYTHON, QUICKLY, test, verdicts, wrong, zip};

pub fn all() -> Vec<Trial> {
    vec![
        test("Python", "a comment in Windows-1252 spoils no other line", stray_byte),
        test("Python", "names in a zip from Windows keep their accents", zipped_on_windows),
        test("Rust", "Moodle, VPL and plain downloads, as a folder and as a zip", downloads),
        test(
            "Python",
            "the table has a row for each student, with the file that was marked",
            table,
        ),
        test("Python", "two programs are ambiguous until one is picked", ambiguous),
        test("Python", "the files of one student are no class", one_student),
        #[cfg(unix)]
        test("Python", "old feedback does not hide a program of another language", old_feedback),
        test("Python", "one bad submission costs only its own row", bad_submissions),
        test("Python", "every sort of archive is opened, and links are skipped", archives),
        test("Rust", "what we do not take has a row that says what it is", other_things),
        test("Python", "a limit is named, and depth is none", limits),
        test("Rust", "names stay text", names),
        test("Rust", "a class's zip that escapes is refused", escaping_class),
        #[cfg(target_os = "linux")]
        test("Python", "memory is limited", memory),
    ]
}

fn tar(path: &str, content: &str) -> Vec<u8> {
    let mut tar = tar::Builder::new(Vec::new());
    let mut header = tar::Header::new_gnu();
    header.set_entry_type(tar::EntryType::Symlink);
    header.set_size(0);
    tar.append_link(&mut header, "elsewhere.py", "../main.py").unwrap();
    header.set_entry_type(tar::EntryType::Regular);
    header.set_size(content.len() as u64);
    tar.append_data(&mut header, path, content.as_bytes()).unwrap();
    tar.into_inner().unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// Deflate that repeats no long run is Deflate64 too, so only the method's number has to change.
fn zip_with_deflate64(content: &str) -> Vec<u8> {
    let mut bytes = zip([("main.py", content)]);
    let directory = bytes.windows(4).position(|window| window == b"PK\x01\x02").unwrap();
    bytes[8] = 9;
    bytes[directory + 10] = 9;
    bytes
}

/// Nobody is marked, since the programs are in a language that we do not run. Each row names that
/// language, which shows whose files were found.
fn downloads() {
    let files = [
        ("Ana Souza_11_assignsubmission_file/main.go", Vec::new()),
        ("Ana Souza_12_assignsubmission_file_/main.rs", Vec::new()),
        ("Bia Araújo_13_assignsubmission_file_notes.pdf", Vec::new()),
        ("Bia Araújo_13_assignsubmission_file_board.go", Vec::new()),
        (
            "Caio_14_assignsubmission_file_tp.zip",
            zip([("tp/main.go", ""), ("__MACOSX/tp/._main.rs", "")]),
        ),
        ("Davi de Sá 15 davi/2026-03-09-14-05-33/main.rs", Vec::new()),
        ("Davi de Sá 15 davi/2026-03-10-08-00-00/main.go", Vec::new()),
        ("Davi de Sá 15 davi/2026-03-10-08-00-00.ceg/main.rs", Vec::new()),
        ("Grupo A/Gil_16_assignsubmission_file/main.go", Vec::new()),
        ("Turma 1 A Group 17/2026-03-09-14-05-33/main.go", Vec::new()),
        ("Turma 1 B Group 18/2026-03-09-14-05-33/main.rs", Vec::new()),
        (". Silva_19_assignsubmission_file/main.go", Vec::new()),
        ("Report.txt", Vec::new()),
        ("edu.rs", Vec::new()),
        ("fabi/poo/unidade2/base/tabuleiro/main.go", Vec::new()),
        ("notas.csv", Vec::new()),
    ];
    let expected = [
        [". Silva", "Go"],
        ["Ana Souza (11)", "Go"],
        ["Ana Souza (12)", "Rust"],
        ["Bia Araújo", "Go"],
        ["Caio", "Go"],
        ["Davi de Sá", "Go"],
        ["edu", "Rust"],
        ["fabi", "Go"],
        ["Gil", "Go"],
        ["Turma 1 A", "Go"],
        ["Turma 1 B", "Rust"],
    ];
    let wrapped = files.iter().map(|(name, content)| (format!("turma/{name}"), content.clone()));
    let folder = Folder::with(wrapped.clone().chain([("turma.zip".into(), zip(wrapped))]));
    for class in ["turma", "turma.zip"] {
        let stray = "nobody's submission: 1 (notas.csv)";
        let rows = folder.expect(&format!("grade {class} --json"), 1, &[stray]);
        assert_eq!(verdicts(&rows), expected.map(|[name, _]| format!("{name}: not-found")));
        for (row, [_, language]) in rows.lines().zip(expected) {
            assert!(row.contains(&format!("a program in {language}")), "{row}");
        }
    }
}

fn table() {
    let folder = Folder::with([
        ("turma/Bia_13_assignsubmission_file_main.py", "import board"),
        ("turma/Bia_13_assignsubmission_file_board.py", PYTHON),
        ("turma/edu.py", &wrong()),
    ]);
    let rows = [
        "Bia      right    12/12  10.00  board.py\n",
        "edu      wrong    11/12  9.17             over\n",
    ];
    folder.expect("grade turma", 0, &[rows[0], rows[1], "Rules broken most:\n    1  over\n"]);
}

fn ambiguous() {
    let folder = Folder::with([
        ("c/ana/velho.py", &*wrong()),
        ("c/ana/novo.py", PYTHON),
        ("c/bia/a.py", PYTHON),
        ("c/bia/copia/novo.py", &format!("# Outra versão\n{PYTHON}")),
    ]);
    let rows =
        folder.expect("grade c --json", 1, &["novo.py (12/12) or velho.py (11/12)", "--pick"]);
    assert_eq!(verdicts(&rows), ["ana: ambiguous", "bia: right"]);
    assert_eq!(
        verdicts(&folder.expect("grade c --json --pick novo", 0, &[])),
        ["ana: right", "bia: right"]
    );
}

fn one_student() {
    let as_a_function = format!("def play():\n    {}", PYTHON.replace('\n', "\n    "));
    let files = [("ana/jogo.py", &*as_a_function), ("ana/main.py", "import jogo\njogo.play()")];
    let folder = Folder::with([("ana.zip", zip(files))]);
    assert_eq!(verdicts(&folder.expect("grade ana.zip --json", 0, &[])), ["ana: right"]);
}

#[cfg(unix)]
fn old_feedback() {
    let folder = Folder::with([("c/ana/s.x", PYTHON), ("c/bia/s.x", PYTHON), ONE_CASE]);
    folder.expect(&format!("grade c --out out {QUICKLY} -- python3 s.x"), 0, &[]);
    folder.write("c/bia/feedback.txt", folder.read("out/bia.txt"));
    let rows = folder.expect(&format!("grade c --json {QUICKLY} -- python3 s.x"), 0, &[]);
    assert_eq!(verdicts(&rows), ["ana: right", "bia: right"]);
}

fn after(start: &str) -> Vec<u8> {
    format!("{start}\n{PYTHON}").into_bytes()
}

/// Each entry of a class, with its verdict and a part of its row.
fn assert_rows(entries: Vec<(&str, Vec<u8>, &str, &str)>) {
    let class = zip(entries.iter().map(|(name, content, ..)| (name, content)));
    let folder = Folder::with([("class.zip", class), (ONE_CASE.0, ONE_CASE.1.into())]);
    let output =
        folder.command(&format!("grade class.zip --json --timeout 1 {QUICKLY}")).output().unwrap();
    let rows = String::from_utf8(output.stdout).unwrap();
    assert_eq!(rows.lines().count(), entries.len(), "{rows}");
    for (row, (name, _, verdict, part)) in rows.lines().zip(entries) {
        assert!(row.starts_with(&format!("{{\"verdict\":\"{verdict}\"")), "{name}: {row}");
        assert!(row.contains(part), "{name}: {row}");
    }
    assert_eq!(folder.files(), 3);
}

fn bad_submissions() {
    let curious = "import os; assert 'TEACHERS_SECRET' not in os.environ; open('notes', 'w')";
    assert_rows(vec![
        ("a.zip", zip([("../main.py", PYTHON)]), "not-marked", "would escape"),
        ("b.zip", zip([("main.py@", "")]), "not-marked", "is a link"),
        ("c/main.py@", Vec::new(), "not-marked", "is a link"),
        ("d.py@", Vec::new(), "not-marked", "is a link"),
        ("e.zip", b"text".to_vec(), "not-marked", "cannot be read"),
        ("f.py", after("import time; time.sleep(600)"), "wrong", "zero"),
        ("g.py", after("while True: print('x' * 9999)"), "wrong", "zero"),
        ("h.py", after("1 / 0"), "no-build", "ZeroDivisionError"),
        ("i.py", after(curious), "right", ""),
    ]);
}

fn archives() {
    let packed = tar("./trabalho/main.py", PYTHON);
    assert_rows(vec![
        ("a.tar", packed.clone(), "right", ""),
        ("b.tar.gz", gzip(&packed), "right", "\"b\""),
        ("c/entrega.TGZ", gzip(&packed), "right", ""),
        ("d.zip", zip_with_deflate64(PYTHON), "right", ""),
        ("e.zip", zip([("/", ""), ("main.py", PYTHON), (".venv/bin/python@", "")]), "right", ""),
        ("f.zip", zip([("main.py", PYTHON), ("velho.zip", "damaged")]), "right", ""),
    ]);
    let folder = Folder::with([("class.tgz", gzip(&tar("ana/main.py", PYTHON)))]);
    assert_eq!(
        verdicts(&folder.expect("grade class.tgz --json", 1, &[])),
        ["ana: right", "elsewhere: not-marked"]
    );
}

fn other_things() {
    assert_rows(vec![
        ("a.rar", Vec::new(), "not-marked", "a.rar is an archive that we do not open"),
        ("b/trabalho.7z", Vec::new(), "not-marked", "trabalho.7z"),
        ("c.go", b"package main".to_vec(), "not-found", "a program in Go"),
        ("d_1_assignsubmission_onlinetext_/onlinetext.html", Vec::new(), "not-found", "typed"),
        ("e/trabalho.pdf", Vec::new(), "not-found", "only trabalho.pdf"),
    ]);
}

fn limits() {
    let deep = format!("c/{}main.py", "mais/".repeat(20));
    let nested = (0..3).fold(zip([("main.py", PYTHON)]), |inner, _| zip([("inner.zip", inner)]));
    let mut huge = tar::Header::new_gnu();
    huge.set_path("zeros").unwrap();
    huge.set_size(257 << 20);
    huge.set_cksum();
    assert_rows(vec![
        ("a.py", after(&"#".repeat(2 << 20)), "right", ""),
        ("b.py", after(&"#".repeat(16 << 20)), "not-marked", "16 MiB"),
        (&deep, PYTHON.into(), "right", ""),
        ("d.zip", nested, "not-marked", "more than 3 archives"),
        ("e.tar", huge.as_bytes().into(), "not-marked", "256 MiB"),
    ]);
}

fn names() {
    let students = ["=1+1", "a;@b", "-x, y", "\u{202e}evil", "CON"]
        .map(|name| (format!("{name}_1_assignsubmission_file/a.pdf"), ""));
    let folder = Folder::with([("c.zip", zip(students))]);
    folder.expect(
        "grade c.zip --csv --out out",
        1,
        &["\n'=1+1,", "\na;'@b,", "\n\"'-x, y\",", "\n\\u{202e}evil,"],
    );
    assert!(!folder.expect("grade c.zip", 1, &[]).contains('\u{202e}'));
    let names =
        ["_-x_ y (1).txt", "_CON (1).txt", "__1_1 (1).txt", "__evil (1).txt", "a__b (1).txt"];
    assert_eq!(folder.names("out"), names);
}

fn escaping_class() {
    for name in ["../ana.py", "/ana.py", "a\\..\\..\\ana.py", "C:ana.py"] {
        Folder::with([("c.zip", zip([(name, "")]))]).expect(
            "grade c.zip",
            2,
            &["would escape its folder"],
        );
    }
}

/// The memory of each process counts, so sixteen of 70 MB are over the limit.
#[cfg(target_os = "linux")]
fn memory() {
    let code = "import os, time\nprint('$' + input(), flush=True)\nhoard = b'x' * 70_000_000\n\
                for _ in range(4): os.fork()\ntime.sleep(600)";
    let folder = Folder::with([("c/ana.py", code), ("case", "$end")]);
    folder.expect(&format!("grade c --timeout 100 --out out {QUICKLY} --no-hold"), 0, &[]);
    assert!(folder.read("out/ana.txt").contains("more than 1024 MiB of memory"));
}

/// Explorer writes names in code page 850, in which `ã` is the byte C6 and `Í` the byte D6.
fn zipped_on_windows() {
    let code = format!("import peão\n{PYTHON}");
    let mut class = zip([("~talo/a.py", &*code), ("~talo/pe^o.py", ""), ("bia/a.py", PYTHON)]);
    for (stand_in, name) in [(b"~tal", b"\xd6tal"), (b"pe^o", b"pe\xc6o")] {
        while let Some(place) = class.windows(4).position(|bytes| bytes == stand_in) {
            class[place..place + 4].copy_from_slice(name);
        }
    }
    let folder = Folder::with([ONE_CASE]);
    folder.write("class.zip", class);
    folder.expect(&format!("grade class.zip {} --csv", QUICKLY), 0, &["Ítalo,right,"]);
}

fn stray_byte() {
    let code = [PYTHON.replace("game is over", "não").as_bytes(), b"# revis\xe3o\n"].concat();
    let case = ONE_CASE.1.replace("game is over", "não");
    let folder = Folder::with([("c/ana.py", code), ("case", case.into())]);
    folder.expect(&format!("grade c {QUICKLY} --csv"), 0, &["ana,right,"]);
}
