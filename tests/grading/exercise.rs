//! `tabuleiro.toml`, and `check` in a folder that has none.

use libtest_mimic::Trial;

use crate::handout::{RACE_METHODS, completed};
use crate::{Folder, PYTHON, expect, test};

const FORMAT_1: &str = include_str!("../exercises/format-1.toml");

pub fn all() -> Vec<Trial> {
    vec![
        test("Python", "a bare check obeys the folder's file, and flags override it", obeyed),
        test("Python", "grade obeys no submission's file", not_obeyed),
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
    assert_eq!(folder.read("made/tabuleiro.toml"), FORMAT_1);
    folder.write("race/tabuleiro.toml", FORMAT_1);
    let race = folder.0.path().join("race");
    expect(folder.command("check").current_dir(race), 0, &["13 de 13 regras"]);
    folder.expect("check race/shell.py --edition 2026 --lang en", 1, &["refusals", "Grade: 0.00"]);
    folder.expect("check race --game trap -o race/tabuleiro.toml", 2, &["tabuleiro.toml"]);
}

fn not_obeyed() {
    let folder = Folder::with([("c/ana/a.py", PYTHON), ("c/ana/tabuleiro.toml", FORMAT_1)]);
    folder.expect("grade c --csv", 0, &["ana,right,12,12,"]);
}

fn bad_files() {
    for (text, error) in [
        ("format = 2\nnew = 1", "tabuleiro.toml:1: the file has format 2"),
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
