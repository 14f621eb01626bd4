//! A mark rests on what a fresh process was seen to do, and time and buffering cost none.

use libtest_mimic::Trial;
use serde_json::{Value, json};

use crate::{C, Folder, PYTHON, rows, test};

pub fn all() -> Vec<Trial> {
    vec![
        test("Python", "a mistake of the first game alone is found", first_game),
        test("Python", "a right program that pauses is not wrong", pauses_in_python),
        test("C", "a right program that pauses is not wrong", pauses_in_c),
        #[cfg(target_os = "linux")]
        test("Python", "waiting after end costs the echo alone", waits_in_python),
        #[cfg(target_os = "linux")]
        test("C", "waiting after end costs the echo alone", waits_in_c),
        test("Python", "a program with its own die is always unsteady", own_die_in_python),
        test("Python", "luck in the short games does not hide a die", own_die_with_luck),
        test("C", "a die that is seeded by the clock is unsteady too", own_die_in_c),
        test("Python", "a menu is known within twenty starts", menu),
        test("Python", "the row of the other game names that game", other_game),
    ]
}

fn check(file: &str, code: &str) -> Value {
    let folder = Folder::with([(file, code)]);
    let output = folder.command(&format!("check --json --timeout 1 {file}")).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

/// The ids of the rules that were not kept.
fn lost(report: &Value) -> Vec<&str> {
    let rules = report["rules"].as_array().unwrap().iter();
    rules.filter(|rule| rule["result"] != "kept").map(|rule| rule["id"].as_str().unwrap()).collect()
}

fn first_game() {
    let code = format!("games = 0\n{PYTHON}")
        .replace("        places, held =", "        games += 1\n        places, held =")
        .replace("values[0] % 2:", "values[0] % 2 and games > 1:");
    assert_eq!(lost(&check("a.py", &code)), ["stays"]);
}

#[track_caller]
fn assert_is_not_blamed(report: &Value) {
    let is_too_slow = report["verdict"] == "not-marked" && report.to_string().contains("slow");
    assert!(report["verdict"] == "right" || is_too_slow, "{report}");
}

fn pauses_in_python() {
    let pauses = "__import__('time').sleep(0.6); print(who, \"ganhou\")";
    assert_is_not_blamed(&check("a.py", &PYTHON.replace("print(who, \"ganhou\")", pauses)));
}

fn pauses_in_c() {
    let code =
        format!("#include <unistd.h>\n{C}").replace("over = 1;", "over = 1, usleep(300000);");
    assert_is_not_blamed(&check("a.c", &code));
}

#[cfg(target_os = "linux")]
fn waits_in_python() {
    assert_eq!(lost(&check("a.py", &format!("{PYTHON}while True: pass\n"))), ["echo"]);
}

#[cfg(target_os = "linux")]
fn waits_in_c() {
    let code = C.replace("int main(void)", "int play(void)");
    let code = code + "int main(void) { play(); while (getchar() != 'q'); }";
    assert_eq!(lost(&check("a.c", &code)), ["echo"]);
}

fn own_die_in_python() {
    let own_die = "        values = [__import__('random').randint(1, 20)]\n        who =";
    let code = PYTHON.replace("        who =", own_die);
    for _ in 0..5 {
        assert_eq!(check("a.py", &code)["verdict"], "unsteady");
    }
}

/// The short games go as luck may have them: the first roll wins each time, and later walks are
/// right. Only a long game shows the die.
fn own_die_with_luck() {
    let own_die =
        "        if size > 99: values = [__import__('random').randint(1, 20)]\n        who =";
    let code = PYTHON.replace("        who =", own_die).replace(
        "\"andou para\", places[turn]",
        "'ganhou' if places == [3, 0] else f'andou para {places[turn]}'",
    );
    assert_eq!(check("a.py", &code)["verdict"], "unsteady");
}

fn own_die_in_c() {
    let code = format!("#include <stdlib.h>\n#include <time.h>\n{C}")
        .replace("char line[100];", "char line[100]; srand(time(0));")
        .replace("int seat = turn;", "int seat = turn; die = rand() % 20 + 1;");
    assert_eq!(check("a.c", &code)["verdict"], "unsteady");
}

fn menu() {
    let folder = Folder::with([("c/ana/jogo.py", "")]);
    let starts = folder.0.path().join("starts");
    let code = format!(
        "open({starts:?}, 'a').write('.')\n\
         print('1. Nova corrida: azarado, sortudo ou normal')\nprint('2. Sair')\nint(input())"
    );
    folder.write("c/ana/jogo.py", code);
    let rows = rows(&folder.expect("grade c --json --game race --no-sandbox", 1, &["a menu"]));
    assert_eq!(rows[0]["grade"], json!(null));
    assert!(folder.read("starts").len() <= 20);
}

fn other_game() {
    let folder = Folder::with([("c/ana.py", PYTHON)]);
    let output = folder.command("grade c --json --game race").output().unwrap();
    let row: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(row["grade"], json!(null));
    assert!(row["note"].as_str().unwrap().contains("--game trap"), "{row}");
}
