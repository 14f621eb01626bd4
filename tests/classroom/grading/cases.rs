//! `grade` on the teacher's own cases, besides the rules or in their place.

use libtest_mimic::Trial;

use crate::{Folder, PYTHON, STATEMENT, test, verdicts, wrong};

/// A solver of another exercise: a counter.
const COUNTER: &str = "import sys
count = 0
for line in sys.stdin:
    print('$' + line.strip())
    command, *values = line.split()
    if command == 'end': break
    if command == 'increase': count += int(values[0])
    if command == 'show': print('total', count)
";

pub fn all() -> Vec<Trial> {
    vec![
        test("Python", "feedback replays, and the teacher's cases are scored", besides_the_rules),
        test("Python", "any exercise is marked by its cases alone", cases_only),
        test(
            "Python",
            "a program that tko passes is right, and one that skips a line is not",
            as_tko,
        ),
        test("Python", "a blank line of the expected output is part of it", blank_line),
        test("Python", "an unsteady answer to a case is held", unsteady),
        test("Python", "no other exercise is marked in the place of this one", other_exercises),
        test("Python", "a case that only VPL could judge gives no score", refused_case),
    ]
}

fn besides_the_rules() {
    let folder = Folder::with([("c/ana.py", PYTHON), ("c/bia.py", &wrong()), ("cases", STATEMENT)]);
    let rows = ["ana,right,12,12,100,,,10,10,", "bia,wrong,11,12,92,over,,9,10,"];
    let sheet = folder.expect("grade c --csv --cases cases --out c/out --lang pt", 0, &rows);
    assert!(sheet.starts_with("\u{feff}student,") && sheet.lines().count() == 3);
    folder.expect("replay c/out/bia.txt --solver c/bia.py", 1, &["over: jogar depois da vitória"]);
    folder.expect("replay c/out/bia.txt --solver c/ana.py", 0, &["1 passed"]);
}

fn cases_only() {
    let mut page = String::from("# Contador\n\n```bash\n");
    for step in 0..8 {
        page +=
            &format!("#TEST_CASE passo {step}\n$increase {step}\n$show\ntotal {step}\n$end\n\n");
    }
    // It passes the cases whose step is at most 2.
    let capped = COUNTER.replace("int(values[0])", "min(2, int(values[0]))");
    let folder = Folder::with([
        ("cases/README.md", &*(page + "```\n")),
        ("c/ana/velho.py", &capped),
        ("c/ana/novo.py", COUNTER),
        ("c/ana/tabuleiro.py", PYTHON),
        ("c/bia.py", &capped),
        ("c/caio.py", &format!("{COUNTER})")),
    ]);
    let args = "grade c --json --cases cases --cases-only --scale 100 --out out";
    let parts = ["\"novo.py\"", "\"grade\":100.0", "\"grade\":37.5", "\"provisional\":0.0"];
    let rows = folder.expect(args, 0, &parts);
    assert_eq!(verdicts(&rows), ["ana: right", "bia: wrong", "caio: no-build"]);
    let feedback = folder.read("out/bia.txt");
    assert_eq!(feedback.matches("FAIL").count(), 3, "{feedback}");
    assert!(
        feedback.contains("2 more cases failed") && feedback.contains("37.50 of 100"),
        "{feedback}"
    );
    folder.expect("grade c --cases-only", 2, &["--cases"]);
}

fn case(input: &str, output: &str) -> String {
    format!("[[tests]]\ninput = '''\n{input}\n'''\noutput = '''\n{output}\n'''\n")
}

const MARK: &str = "grade c --json --cases tests.toml --cases-only";

fn as_tko() {
    const ECHOES: &str = "import sys\nfor line in sys.stdin:\n    print('$' + line.strip())\n";
    let in_cp1252 = "# coding: cp1252\nprint(input(), 'olá')".chars().map(|c| c as u8).collect();
    let counts_lines = || "import sys\nprint(len(sys.stdin.readlines()))".into();
    let programs: Vec<(String, Vec<u8>)> = vec![
        (case("a\nend\nb", "3"), counts_lines()),
        (case("#.#\n###", "2"), counts_lines()),
        ("[[tests]]\ninput = ''\noutput = \"0\\n\"\n".into(), counts_lines()),
        (
            case("draw\nend", "$draw\n##\n$end"),
            format!("{ECHOES}    if 'd' == line[0]: print('##')").into(),
        ),
        (case("add 3", "$add 3\n3"), format!("{ECHOES}    print(line.split()[1])").into()),
        (case("3\n4", "7"), "print(int(input()) + int(input()))".into()),
        (case("#\n\n x", "1 0 2"), "print(*(len(input()) for _ in range(3)))".into()),
        (case("2", "  *\n***"), "print('  *\\n***')".into()),
        (case("oi", "oi olá"), in_cp1252),
    ];
    for (case, right) in programs {
        let files =
            [("tests.toml", case.into()), ("c/right.py", right), ("c/wrong.py", ECHOES.into())];
        let rows = Folder::with(files).expect(MARK, 0, &["\"grade\":10.0", "\"provisional\":0.0"]);
        assert_eq!(verdicts(&rows), ["right: right", "wrong: wrong"]);
    }
}

fn blank_line() {
    let folder = Folder::with([
        ("tests.toml", &*case("x", "a\n\nb")),
        ("c/right.py", "input(); print('a\\n\\nb')"),
        ("c/wrong.py", "input(); print('a\\nb')"),
    ]);
    assert_eq!(verdicts(&folder.expect(MARK, 0, &[])), ["right: right", "wrong: wrong"]);
}

fn unsteady() {
    let folder = Folder::with([
        ("tests.toml", &*(case("1", "1") + &case("2", "2"))),
        ("c/ana.py", "import random\nprint(1 if input() == '1' else random.random())"),
    ]);
    folder.expect(MARK, 0, &["\"grade\":null", "\"review\":[\"unsteady\"]", "\"provisional\":5.0"]);
}

fn other_exercises() {
    let folder = Folder::with([
        ("tests.toml", &*case("increase 2\nshow", "$increase 2\n$show\ntotal 2")),
        ("c/ana/carro.py", "print(input())  # increase"),
        ("c/ana/moto.py", "print(input())"),
        ("c/bia/carro.py", "print(input())"),
        ("c/bia/contador.py", &format!("{COUNTER})")),
    ]);
    let rows = folder.expect(MARK, 1, &["this exercise was not found", "\"contador.py\""]);
    assert_eq!(verdicts(&rows), ["ana: not-found", "bia: no-build"]);
}

fn refused_case() {
    let cases = "case=a\ninput=show\nend\noutput=\"$show\ntotal 0\n$end\"\ncase=b\ninput=show\noutput=/total \\d/";
    let folder = Folder::with([("c/ana.py", COUNTER), ("cases.vpl", cases)]);
    folder.expect(
        "grade c --csv --cases cases.vpl --cases-only",
        1,
        &["ana,not-marked,", "regular expression"],
    );
}
