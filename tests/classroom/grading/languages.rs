//! Each language is built, run and refused in the same way.

use libtest_mimic::Trial;

use crate::{C, Folder, JAVA, JS, KOTLIN, PYTHON, STATEMENT, expect, test};

pub fn all() -> Vec<Trial> {
    let typed = JS.replace("let size = 0", "let size: number = 0");
    let programs = [
        ("C", "solver.c", C),
        ("C++", "Solver.CPP", C),
        ("Java", "Shell.java", JAVA),
        ("Kotlin", "solver.kt", KOTLIN),
        ("Python", "solver.py", PYTHON),
        ("JavaScript", "solver.js", JS),
        ("TypeScript", "solver.ts", &typed),
    ];
    let mut tests = vec![
        test("Java", "the packages around a file are found", java_packages),
        test("C++", "headers and stale binaries", cpp_headers),
        test("C", "a crash is placed, with the sanitizer's flags", c_crash),
        test("C++", "a warning is noted, and costs nothing", cpp_warning),
        #[cfg(target_os = "linux")]
        test("C", "a program that reads an address always gets the same report", c_address),
        test("Python", "a set is gone through in the same order each time", python_set),
        test("Python", "a traceback names the student's own file", python_traceback),
        test("C", "--build covers any language", custom_build),
        test("Python", "modules, tests and any encoding", python_modules),
        test("Rust", "a missing compiler is never a zero", missing_compiler),
    ];
    for (language, name, code) in programs {
        let code = code.to_owned();
        tests.push(test(language, "source in, verdict out", move || is_built(name, &code)));
    }
    tests
}

fn is_built(name: &str, code: &str) {
    let folder = Folder::with([
        (format!("class/right/{name}"), code),
        (format!("class/broken/{name}"), &format!("{code}\n) (")),
        ("cases".into(), STATEMENT),
    ]);
    let files = folder.files();
    // `grade` confines them, where the system can.
    let rows = ["broken,no-build,0,", "does not compile", "right,right,12,12,100,,,10,10,"];
    folder.expect("grade class --csv --cases cases", 0, &rows);
    assert_eq!(folder.files(), files);
}

fn java_packages() {
    let (board, shell) = JAVA.split_once("public class Shell").unwrap();
    let board = format!(
        "package jogo.modelo;\n{}",
        board
            .replace("class Board", "public class Board")
            .replace("\n    final", "\n    public final")
            .replace("\n    Board(", "\n    public Board(")
            .replace("void show", "public void show")
            .replace("String roll", "public String roll")
    );
    let shell = format!(
        "package jogo;\nimport java.util.*;\nimport jogo.modelo.*;\n// Ação\npublic class Main{shell}"
    );
    let folder = Folder::with([
        ("poo/tabuleiro/src/jogo/modelo/Board.java", &*board),
        ("poo/tabuleiro/src/jogo/Main.java", &shell),
    ]);
    folder.expect("check poo/tabuleiro/src/jogo/Main.java", 0, &["12 of 12"]);
    Folder::with([("Board.java", board + "// addTrap")]).expect(
        "check .",
        1,
        &["there is no `main`"],
    );
}

fn cpp_headers() {
    let board = C.replace("int main(void)", "int play()");
    let main = "#include \"board.h\"\nint main() { return play(); }";
    let files = [
        ("src/main.cpp", main),
        ("include/board.h", "int play();"),
        ("src/board.cpp", &board),
        ("src/solver.exe", "stale"),
        ("other/main.cpp", "int main() {}"),
    ];
    Folder::with(files).expect("check .", 0, &["12 of 12"]);
}

fn c_crash() {
    let code =
        C.replace("if (held[seat]) {", "if (held[seat]) { if (die % 2) *(volatile int *)0 = 1;");
    Folder::with([("solver.c", code)]).expect(
        "check solver.c",
        1,
        &["#TEST_CASE stays: ", "crashed", "-fsanitize=address", "11 of 12"],
    );
}

fn cpp_warning() {
    let code = C.replace("int main(void) {", "int main(void) { int unused;");
    let parts = ["12 of 12", "-Werror", "a.cpp:", "unused"];
    Folder::with([("a.cpp", code)]).expect("check a.cpp", 0, &parts);
}

#[cfg(target_os = "linux")]
fn c_address() {
    let code = C.replace("puts(\"game is over\")", "printf(\"%p\\n\", (void *)&value)");
    let folder = Folder::with([("class/a.c", &code), ("class/b.c", &code)]);
    let rows = folder.expect("grade class --json", 0, &["0x"]);
    let games: Vec<&str> = rows.lines().filter_map(|row| row.split("actual").nth(1)).collect();
    assert_eq!(games[0][..30], games[1][..30]);
    assert_eq!(crate::verdicts(&rows), ["a: wrong", "b: wrong"]);
}

fn python_set() {
    let code = PYTHON.replace("\"game is over\"", "str({str(number) for number in range(20)})");
    Folder::with([("a.py", code)]).expect("check a.py --json", 1, &["\"verdict\":\"wrong\""]);
}

fn python_traceback() {
    let folder = Folder::with([("jogo/a.py", PYTHON.replace("\"game is over\"", "1 / 0"))]);
    let report = folder.expect("check jogo", 1, &["File \"a.py\", line "]);
    assert!(!report.contains("tabuleiro-"), "{report}");
}

fn custom_build() {
    let folder = Folder::with([("class/ana/jogo/solver.x", C), ("class/bia/solver.x", "no")]);
    let files = folder.files();
    let build = ["--build", "gcc -x c solver.x -o made.exe", "--", "./made.exe"];
    expect(folder.command("check class/ana").args(build), 0, &["12 of 12"]);
    expect(
        folder.command("grade class --csv").args(build),
        0,
        &["ana,right,12,", "bia,no-build,0,"],
    );
    assert_eq!(folder.files(), files);
}

fn python_modules() {
    let module = format!("# Ação\r\n{}", PYTHON.replace('\n', "\r\n"));
    let utf16: Vec<u8> =
        format!("\u{feff}{module}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in
        [utf16, module.chars().map(|c| c as u8).collect(), format!("\u{feff}{module}").into()]
    {
        let others = [("main.py", "from jogo import tabuleiro"), ("test_main.py", "import main")]
            .map(|(name, code)| (name, code.into()));
        Folder::with([("jogo/tabuleiro.py", saved)].into_iter().chain(others)).expect(
            "check .",
            0,
            &["12 of 12"],
        );
    }
}

fn missing_compiler() {
    let folder = Folder::with([("class/ana.kt", KOTLIN)]);
    let words = "install kotlinc. That is not the student's mistake";
    expect(folder.command("check class/ana.kt").env("PATH", ""), 2, &[words]);
    expect(folder.command("grade class --csv").env("PATH", ""), 1, &["ana,not-marked,,,,", words]);
}
