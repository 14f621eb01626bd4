//! `tabuleiro.toml`, and `check` in a folder that has none.

use libtest_mimic::Trial;

use crate::handout::{RACE_METHODS, completed};
use crate::{Folder, PYTHON, expect, test, wrong};

const FORMAT_1: &str = include_str!("../exercises/format-1.toml");
const FORMAT_2: &str = include_str!("../exercises/format-2.toml");

/// With the weights of that sample, a solver that breaks only `over` earns 11 of 20.
const HAND_OUT: &str = "handout made --starter python --weights over=4,design=5 --scale 100";

pub fn all() -> Vec<Trial> {
    vec![
        test("Python", "a bare check obeys the folder's file, and flags override it", obeyed),
        test("Python", "grade obeys no submission's file", not_obeyed),
        test("Python", "a handout pins the edition that its statement describes", edition),
        test("Python", "the student and the teacher get one grade", one_grade),
        test("Python", "the weights read the same however they are typed", weights_as_typed),
        test("Python", "without a file, one line says what was marked by", marked_by),
        test("any", "a bad file gets an error with its line", bad_files),
        test("Python", "a program of the other game is told which flag it lacks", other_game),
    ]
}

/// A folder `race`, with a right solver and nothing else.
pub fn with_race_solver(folder: Folder) -> Folder {
    folder.expect("handout made --game race --starter python", 0, &[]);
    std::fs::create_dir(folder.0.path().join("race")).unwrap();
    folder.write("race/shell.py", completed(&folder.read("made/shell.py"), RACE_METHODS));
    folder
}

fn obeyed() {
    let folder = with_race_solver(Folder::with([("tabuleiro.toml", "game = 'trap'")]));
    folder.write("race/tabuleiro.toml", FORMAT_1);
    let race = folder.0.path().join("race");
    expect(folder.command("check").current_dir(race), 0, &["13 de 13 regras"]);
    folder.expect("check race/shell.py --edition 2026 --lang en", 1, &["refusals", "Grade: 0.00"]);
    folder.expect("check race --game trap -o race/tabuleiro.toml", 2, &["tabuleiro.toml"]);
}

fn not_obeyed() {
    let folder = Folder::with([("c/ana/a.py", PYTHON), ("c/ana/tabuleiro.toml", FORMAT_1)]);
    folder.expect("grade c --csv", 0, &["ana,right,12,12,"]);
    let in_her_folder = folder.0.path().join("c/ana");
    expect(folder.command("grade .. --csv").current_dir(in_her_folder), 0, &["ana,right,12,12,"]);
    folder.expect("grade c --exercise c/ana", 2, &["lies among the submissions"]);
}

fn edition() {
    let folder = Folder::with([("a.py", PYTHON.replace("> size", ">= size"))]);
    folder.expect("check a.py", 0, &["12 of 12"]);
    folder.expect("handout made --lang en", 0, &[]);
    folder.expect("check a.py --exercise made", 1, &["win         broken"]);
    folder.expect("check a.py --exercise .", 2, &["tabuleiro.toml: "]);
    folder.write("made/a.py", folder.read("a.py"));
    folder.expect("check made/a.py", 1, &["win         broken"]);
    folder.write("made/tabuleiro.toml", "format = 1\ngame = 'trap'");
    folder.expect("check made/a.py", 0, &["12 of 12"]);
}

fn marked_by() {
    let folder = Folder::with([("c/ana.py", PYTHON), ("made/tabuleiro.toml", "game = 'trap'")]);
    folder.expect("grade c", 0, &["trap game in either edition, with equal weights, out of 10."]);
    let parts = ["trap game in the original edition, with the weights over=4 and", "out of 5."];
    folder.expect("check c/ana.py --edition original --weights over=4 --scale 5", 0, &parts);
    folder.expect("grade c --track snakes", 1, &["the race on the track snakes"]);
    assert!(!folder.expect("check c/ana.py --exercise made", 0, &[]).contains("tabuleiro.toml"));
}

fn one_grade() {
    let worksheet = "Identifier,Grade,Maximum Grade\nP1,,100.00\n";
    let submission = "c/Ana_1_assignsubmission_file/a.py";
    let folder = Folder::with([(submission, &*wrong()), ("sheet.csv", worksheet)]);
    folder.expect(HAND_OUT, 0, &[]);
    assert_eq!(folder.read("made/tabuleiro.toml"), FORMAT_2);
    let statement = folder.read("made/README.md").replace('\n', " ");
    for part in [
        "## Projeto das classes",
        "`over` (peso 4)",
        "de 0 a 100",
        "vale 25,00",
        "over=4,design=5 --scale 100",
    ] {
        assert!(statement.contains(part), "{part} is not in\n{statement}");
    }

    folder.write("made/shell.py", wrong());
    folder.expect("check made", 1, &["Nota: 55,00 de 100.", "vale até 25,00"]);
    let fill = "grade c --exercise made --worksheet sheet.csv -o filled.csv --out feedback";
    folder.expect(fill, 0, &["55.00", "the design, which is worth 25.00 of 100"]);
    assert!(folder.read("filled.csv").contains("P1,55.00,"));
    assert!(folder.read("feedback/Ana (1).txt").contains("Nota: 55,00 de 100."));

    let mut from_the_handout = folder.command("grade ../c --json --weights over=0");
    let parts = ["the exercise is that of tabuleiro.toml", "\"grade\":68.75"];
    expect(from_the_handout.current_dir(folder.0.path().join("made")), 0, &parts);

    // No program earns the design, and a right one is still right.
    folder.write("made/shell.py", PYTHON);
    folder.expect("check made --json", 0, &["\"right\"", "\"grade\":75.0"]);
}

fn weights_as_typed() {
    for text in [
        "\u{feff}GAME = 'trap'\r\n\r\nScale = '100,0'\r\n[Weights]\r\nOVER = 4.0\r\ndesign = '5'\r\n",
        "game = 'trap'\nscale = 1e2\nweights = 'over=4, design=5'",
        "game = 'trap'\nscale = 100\nweights.over = 4\nweights.design = 5",
    ] {
        let folder = Folder::with([("tabuleiro.toml", text), ("a.py", &wrong())]);
        folder.expect("check a.py", 1, &["Grade: 55.00 of 100."]);
    }
}

fn bad_files() {
    for (text, error) in [
        ("format = 3\nnew = 1", "tabuleiro.toml:1: the file has format 3"),
        ("game = 'trap'\nscale = 0", "tabuleiro.toml:2: `scale` must be a number above 0"),
        ("game = 'trap'\n[weights]\nover = -1", "tabuleiro.toml:2: `over=-1` is no weight"),
        ("game = 'trap'\nweights.desing = 1", "tabuleiro.toml: `desing` is no rule"),
        ("game = 'trap'\nweights = 'win=1,WIN=2'", "`win` is given twice"),
        (
            "game = 'trap'\neditoin = 2026",
            "tabuleiro.toml:2: unknown key `editoin`; the nearest is `edition`",
        ),
        ("\ngame = 'chess'", "tabuleiro.toml:2: `game` must be trap or race"),
        ("game = 'trap'\nlang = pt", "tabuleiro.toml:2: not valid TOML"),
        ("GAME = 'Race'\nedition = 2026", "tabuleiro.toml:2: `edition` is only for the other game"),
        ("lang = 'pt'", "tabuleiro.toml:1: it does not name the game"),
        ("game = 'race'\ntrack = 'gone.toml'", "gone.toml: "),
    ] {
        Folder::with([("tabuleiro.toml", text)]).expect("check", 2, &[error]);
    }
}

fn other_game() {
    let folder = with_race_solver(Folder::with([("trap.py", PYTHON)]));
    folder.expect("check race/shell.py", 1, &["use `--game race`"]);
    folder.expect("check race", 2, &["use `--game race`"]);
    folder.expect("check trap.py --track snakes", 1, &["use `--game trap`"]);

    std::fs::remove_file(folder.0.path().join("made/tabuleiro.toml")).unwrap();
    folder.expect("check made --game race", 1, &["Score: 1 of 13"]);
}
