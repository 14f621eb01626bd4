//! `grade` on downloads as they come.

use std::io::{Cursor, Write};

use libtest_mimic::Trial;
use zip::write::SimpleFileOptions;

use crate::{Folder, PYTHON, test};

pub fn all() -> Vec<Trial> {
    vec![
        test("Python", "Moodle, VPL and plain downloads, as a folder and as a zip", downloads),
        test("Python", "two programs are ambiguous until one is picked", ambiguous),
        test("Python", "one bad submission costs only its own row", bad_submissions),
        test("Python", "feedback replays, and the teacher's cases are scored", feedback),
        test("Rust", "names stay text", names),
        test("Rust", "a class's zip that escapes is refused", escaping_class),
        #[cfg(target_os = "linux")]
        test("Python", "memory is limited", memory),
        #[cfg(target_os = "linux")]
        test("Python", "Ctrl-C keeps the rows so far", ctrl_c),
    ]
}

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

/// Each row's student and verdict.
fn verdicts(json: &str) -> Vec<String> {
    let row = |line| serde_json::from_str::<serde_json::Value>(line).unwrap();
    json.lines()
        .map(row)
        .map(|row| format!("{}: {}", row["student"], row["verdict"]).replace('"', ""))
        .collect()
}

fn downloads() {
    let (right, wrong) = (PYTHON.as_bytes().to_vec(), wrong().into_bytes());
    let files = [
        ("Ana Souza_11_assignsubmission_file/main.py", right.clone()),
        ("Ana Souza_12_assignsubmission_file_/main.py", wrong.clone()),
        ("Bia Araújo_13_assignsubmission_file_main.py", b"import board".to_vec()),
        ("Bia Araújo_13_assignsubmission_file_board.py", right.clone()),
        (
            "Caio_14_assignsubmission_file_tp.zip",
            zip([("tp/main.py", &right), ("__MACOSX/tp/._main.py", &wrong)]),
        ),
        ("Davi de Sá 15 davi/2026-03-09-14-05-33/main.py", wrong.clone()),
        ("Davi de Sá 15 davi/2026-03-10-08-00-00/main.py", right.clone()),
        ("Davi de Sá 15 davi/2026-03-10-08-00-00.ceg/main.py", wrong.clone()),
        ("edu.py", wrong),
        ("fabi/poo/unidade2/base/tabuleiro/main.py", right),
        ("fabi/poo/unidade2/base/carro/main.py", b"print('roll')".to_vec()),
        ("notas.csv", Vec::new()),
    ];
    let expected = [
        "Ana Souza (11): right",
        "Ana Souza (12): wrong",
        "Bia Araújo: right",
        "Caio: right",
        "Davi de Sá: right",
        "edu: wrong",
        "fabi: right",
    ];
    let wrapped = files.iter().map(|(name, content)| (format!("turma/{name}"), content.clone()));
    let folder = Folder::with(wrapped.clone().chain([("turma.zip".into(), zip(wrapped))]));
    for class in ["turma", "turma.zip"] {
        assert_eq!(
            verdicts(&folder.expect(
                &format!("grade {class} --json"),
                0,
                &["nobody's submission: 1"]
            )),
            expected
        );
    }
    folder.expect(
        "grade turma",
        0,
        &["edu             wrong    11/12  over\n", "Rules broken most:\n    2  over\n"],
    );
}

fn ambiguous() {
    let folder = Folder::with([
        ("c/ana/velho.py", &*wrong()),
        ("c/ana/novo.py", PYTHON),
        ("c/bia/a.py", PYTHON),
        ("c/bia/copia/a.py", PYTHON),
    ]);
    let rows = folder.expect("grade c --json", 1, &["novo.py or velho.py", "--pick"]);
    assert_eq!(verdicts(&rows), ["ana: ambiguous", "bia: right"]);
    assert_eq!(
        verdicts(&folder.expect("grade c --json --pick novo", 0, &[])),
        ["ana: right", "bia: right"]
    );
}

fn bad_submissions() {
    let with = |start: &str| format!("{start}\n{PYTHON}").into_bytes();
    let class = zip([
        ("a-escapes.zip", zip([("../main.py", PYTHON)])),
        ("b-links.zip", zip([("main.py@", "")])),
        ("c-links/main.py@", Vec::new()),
        ("d-bomb.zip", zip([("zeros", vec![0; 257 << 20])])),
        ("e-not-a.zip", b"text".to_vec()),
        ("f-hangs.py", with("import time; time.sleep(600)")),
        ("g-floods.py", with("while True: print('x' * 9999)")),
        ("h-pdf/trabalho.pdf", Vec::new()),
        ("i-no-start.py", with("import absent")),
        (
            "j-curious.py",
            with("import os; assert 'TEACHERS_SECRET' not in os.environ; open('notes', 'w')"),
        ),
    ]);
    let folder = Folder::with([("class.zip", class)]);
    let rows = folder.expect(
        "grade class.zip --json --timeout 3",
        1,
        &["would escape", "is a link", "256 MiB", "hangs", "floods"],
    );
    let verdicts = verdicts(&rows);
    let expected = [
        "not-marked",
        "not-marked",
        "not-marked",
        "not-marked",
        "not-marked",
        "wrong",
        "wrong",
        "not-found",
        "no-build",
        "right",
    ];
    assert!(
        verdicts.iter().map(|row| row.split_once(": ").unwrap().1).eq(expected),
        "{verdicts:?}"
    );
    assert_eq!(folder.files(), 2);
}

fn feedback() {
    let folder = Folder::with([
        ("c/ana.py", PYTHON),
        ("c/bia.py", &wrong()),
        ("cases", include_str!("../transcripts/statement.txt")),
    ]);
    for _ in 0..2 {
        let sheet = folder.expect(
            "grade c --csv --cases cases --out c/out --lang pt",
            0,
            &["ana,right,12,12,100,,,10,10,", "bia,wrong,11,12,92,over,,9,10,"],
        );
        assert!(sheet.starts_with("\u{feff}student,") && sheet.lines().count() == 3);
    }
    folder.expect("replay c/out/bia.txt --solver c/bia.py", 1, &["over: jogar depois da vitória"]);
    folder.expect("replay c/out/bia.txt --solver c/ana.py", 0, &["1 passed"]);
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
    let mut files: Vec<_> =
        folder.0.path().join("out").read_dir().unwrap().map(|it| it.unwrap().file_name()).collect();
    files.sort();
    assert_eq!(files, ["_-x_ y.txt", "_CON.txt", "__1_1.txt", "__evil.txt", "a__b.txt"]);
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

#[cfg(target_os = "linux")]
fn memory() {
    let code = format!("import time\nhoard = b'x' * 1_200_000_000\ntime.sleep(600)\n{PYTHON}");
    Folder::with([("a.py", code)]).expect(
        "check a.py --timeout 100",
        1,
        &["more than 1024 MiB of memory"],
    );
}

#[cfg(target_os = "linux")]
fn ctrl_c() {
    use crate::common::{finish, press_ctrl_c, restore_signals, wait_for};
    restore_signals();
    let (signs, cores) =
        (Folder::with([("tmp/.keep", "")]), std::thread::available_parallelism().unwrap().get());
    // Once every worker waits in one of these, the first student has been marked.
    let waits = |number| {
        (
            format!("c/z{number}.py"),
            format!(
                "import time; open({:?}, 'w'); time.sleep(600)\n{PYTHON}",
                signs.0.path().join(format!("{number}"))
            ),
        )
    };
    let folder = Folder::with((0..cores).map(waits).chain([("c/ana.py".into(), PYTHON.into())]));
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tabuleiro"));
    command
        .args(["grade", "c", "--json", "--timeout", "500"])
        .current_dir(&folder.0)
        .env("TMPDIR", signs.0.path().join("tmp"));
    let child = command
        .stdout(std::process::Stdio::piped())
        .stderr(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    for number in 0..cores {
        wait_for("a student to start", || signs.0.path().join(number.to_string()).metadata().ok());
    }
    press_ctrl_c(&child);
    let output = finish(child);
    assert_eq!(
        (output.status.code(), verdicts(str::from_utf8(&output.stdout).unwrap())),
        (Some(130), vec!["ana: right".into()])
    );
    assert_eq!(signs.0.path().join("tmp").read_dir().unwrap().count(), 1);
}
