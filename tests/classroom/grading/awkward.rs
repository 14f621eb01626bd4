//! Programs that work on their authors' machines are `right`, or else the report names what this
//! machine lacks.

use libtest_mimic::Trial;
use serde_json::Value;

use crate::{C, Folder, JAVA, JS, KOTLIN, PYTHON, test, version_of, wrong};

const DRAFT: &str = "import sys\nfor line in sys.stdin:\n    print('$' + line.strip())  # addTrap";
const READS_ALL: &str = r#"require("fs").readFileSync(0, "utf8").split(/\r?\n/)"#;

/// A submission, and what `check` should say of it.
struct Case {
    name: &'static str,
    files: Vec<(&'static str, String)>,
    /// Any of these will do, since some depend on the versions of this machine's tools.
    verdicts: &'static [&'static str],
    says: &'static str,
}

fn right(name: &'static str, files: &[(&'static str, &str)]) -> Case {
    let files = files.iter().map(|&(path, text)| (path, text.into())).collect();
    Case { name, files, verdicts: &["right"], says: "" }
}

impl Case {
    fn gets_instead(self, verdicts: &'static [&'static str], says: &'static str) -> Self {
        Self { verdicts, says, ..self }
    }

    fn check(self) {
        let output = Folder::with(self.files).command("check . --json").output().unwrap();
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(self.verdicts.iter().any(|verdict| report["verdict"] == *verdict), "{report}");
        assert!(report["verdict"] == "right" || report.to_string().contains(self.says), "{report}");
    }
}

pub fn all() -> Vec<Trial> {
    let groups = [
        ("Python", python()),
        ("Java", java()),
        ("C++", cpp()),
        ("JavaScript", javascript()),
        ("TypeScript", typescript()),
        ("Kotlin", kotlin()),
    ];
    let mut tests = Vec::new();
    for (language, cases) in groups {
        tests.extend(cases.into_iter().map(|case| test(language, case.name, || case.check())));
    }
    tests
}

fn python() -> Vec<Case> {
    let as_a_function = format!("def play():\n    {}", PYTHON.replace('\n', "\n    "));
    let reads_a_file = PYTHON.replace(r#""game is over""#, r#"open("dados/Fim.txt").read()"#);
    let relative =
        format!("from .textos import FIM\n{}", PYTHON.replace(r#""game is over""#, "FIM"));
    let texts = "FIM = 'game is over'";
    let starts = "from shell import play\nplay()";
    vec![
        right("a test imports the solver", &[("solver.py", PYTHON), ("teste.py", "import solver")]),
        right(
            "a test lacks its library",
            &[("a.py", PYTHON), ("test.py", "import absent # addTrap")],
        ),
        right("the start is in another file", &[("shell.py", &as_a_function), ("main.py", starts)]),
        right("a package", &[("jogo/main.py", &relative), ("jogo/textos.py", texts)]),
        right(
            "a data file at the top",
            &[("src/a.py", &reads_a_file), ("dados/Fim.txt", "game is over")],
        ),
        right("a draft is left behind", &[("draft.py", DRAFT), ("z/solver.py", PYTHON)]),
        right("no file has the words", &[("a.py", &PYTHON.replace("addTrap", "add\" + \"Trap"))]),
        right(
            "a backup beside a split solver",
            &[("shell.py", &as_a_function), ("main.py", starts), ("old.py", &wrong())],
        )
        .gets_instead(&["ambiguous"], "old.py (11/12) or main.py (12/12)"),
        right(
            "an unused file has a standard module's name",
            &[("a.py", PYTHON), ("enum.py", "1 / 0")],
        ),
        right(
            "its own exception sounds like a missing file",
            &[("a.py", &PYTHON.replace(r#""game is over""#, r#"int("does not exist")"#))],
        )
        .gets_instead(&["wrong"], r#""kept":11"#),
        right("a missing module", &[("a.py", &format!("import absent\n{PYTHON}"))])
            .gets_instead(&["no-build"], "No module named 'absent'"),
        right("a newer version", &[("a.py", &format!("f\"{{\"a\"}}\"\n{PYTHON}"))])
            .gets_instead(&["right", "no-build"], "SyntaxError"),
        right("a draft beside an archive", &[("draft.py", DRAFT), ("final.rar", "")])
            .gets_instead(&["not-marked"], "final.rar"),
        right(
            "a draft beside a solver that does not build",
            &[("draft.py", DRAFT), ("a.py", &format!("{PYTHON})"))],
        )
        .gets_instead(&["no-build"], "a.py"),
        right("only a draft", &[("draft.py", DRAFT), ("other.py", ")")])
            .gets_instead(&["wrong"], "\"grade\":0.0"),
        right("only another exercise", &[("carro.py", &DRAFT.replace("addTrap", "drive"))])
            .gets_instead(&["not-found"], "addtrap"),
    ]
}

fn java() -> Vec<Case> {
    let (board, shell) = JAVA.split_once("public class Shell").unwrap();
    let shell = format!("import java.util.*;\npublic class Shell{shell}");
    let public_board = board
        .replace("class Board", "public class Board")
        .replace("\n    final", "\n    public final")
        .replace("\n    Board(", "\n    public Board(")
        .replace("void show", "public void show")
        .replace("String roll", "public String roll");
    let second_main = "class Ensaio { public static void main(String[] a) {} }\npublic class Shell";
    let with_two_mains = shell.replace("public class Shell", second_main);
    let compact = JAVA
        .replace("public class Shell {", "")
        .replace("public static void main(String[] args)", "void main()");
    let compact = compact.trim_end().strip_suffix('}').unwrap();
    let is_new_enough = version_of("javac") >= Some(vec![25]);
    let of_a_compact_file: &[&str] = if is_new_enough { &["right"] } else { &["no-build"] };
    let test = "import org.junit.Test;\nclass BoardTest { void addTrap() {} }";
    let other = "public class Board { public static void main(String[] a) { does not compile } }";
    vec![
        right(
            "a package is not its folder, and neither a test nor another exercise builds",
            &[
                ("src/Shell.java", &format!("package app;\nimport modelo.Board;\n{shell}")),
                ("src/classes/Board.java", &format!("package modelo;\n{public_board}")),
                ("src/BoardTest.java", test),
                ("xadrez/Board.java", other),
            ],
        ),
        right(
            "a download renamed the files, and another class with main comes first",
            &[("Shell.JAVA", &with_two_mains), ("Board (1).java", &public_board)],
        ),
        right("a compact source file", &[("Shell.java", compact)])
            .gets_instead(of_a_compact_file, "Shell.java:"),
        right("a download renamed a compact source file", &[("Shell (1).java", compact)])
            .gets_instead(of_a_compact_file, ".java:"),
        right("a missing library", &[("Shell.java", &format!("import org.absent.Thing;\n{JAVA}"))])
            .gets_instead(&["no-build"], "org.absent"),
        right(
            "an error is not mended by a backup",
            &[
                ("Shell.java", &shell),
                ("Board.java", &board.replace("game is over\"", "\" + typo")),
                ("velho/Board.java", board),
            ],
        )
        .gets_instead(&["no-build"], "typo"),
    ]
}

fn cpp() -> Vec<Case> {
    let board = C.replace("int main(void)", "int play()");
    let main = "#include <board.h>\nint main() { return play(); }";
    vec![
        right(
            "a header in angles, a backup and a test that does not build",
            &[
                ("main.cpp", main),
                ("include/board.h", "int play();"),
                ("board.cpp", &board),
                ("board_velho.cpp", &board),
                ("ensaio.cpp", "#include <gtest/absent.h>"),
            ],
        ),
        right(
            "an unused neighbour does not compile, and comes first",
            &[
                ("main.cpp", main),
                ("board.h", "int play();"),
                ("board.cpp", &board),
                ("a.cpp", "typo"),
            ],
        ),
        right(
            "a header that other compilers bring in",
            &[("a.cpp", &format!("{C}\nstd::tuple<int> unused;"))],
        ),
        right("C++17 only", &[("a.cpp", &format!("int requires;\n{C}"))]),
        right("C++20 only", &[("a.cpp", &format!("consteval int one() {{ return 1; }}\n{C}"))]),
        right("a header of Windows", &[("a.cpp", &format!("#include <conio.h>\n{C}"))])
            .gets_instead(&["right", "no-build"], "conio.h"),
        right(
            "an error in the second file",
            &[
                ("main.cpp", main),
                ("board.h", "int play();"),
                ("board.cpp", &format!("{board} typo")),
            ],
        )
        .gets_instead(&["no-build"], "typo"),
    ]
}

fn javascript() -> Vec<Case> {
    let module = format!("import fs from 'fs';\n{}", JS.replace(r#"require("fs")"#, "fs"));
    let uses_a_package = JS.replace(r#""game is over""#, r#"require("textos")"#);
    vec![
        right("an ES module", &[("a.js", &module)]),
        right(
            "a script beside an untouched draft",
            &[("draft.js", JS), ("draft.ts", "// addTrap")],
        ),
        right(
            "a package of its own",
            &[
                ("a.js", &uses_a_package),
                ("node_modules/textos/index.js", "module.exports = 'game is over'"),
            ],
        ),
        right("a missing package", &[("a.js", &format!("require('textos');\n{JS}"))])
            .gets_instead(&["no-build"], "textos"),
    ]
}

fn typescript() -> Vec<Case> {
    let by_line = JS.replace(READS_ALL, "(function* () { for (;;) yield input(); })()");
    let optional = format!(
        "const lines: string[] = {READS_ALL};\n\
         const input = () => process.stdin.isTTY ? require('readline-sync').question() : lines.shift();"
    );
    let texts = "export const FIM: string = 'game is over';";
    let imports =
        format!("import {{ FIM }} from './textos';\n{}", JS.replace(r#""game is over""#, "FIM"));
    vec![
        right(
            "the input stub of the course",
            &[("a.ts", &format!("const input = () => \"\"; // stub\n{by_line}"))],
        ),
        right(
            "the stub as a function",
            &[("a.ts", &format!("function input(): string {{ return \"\"; }}\n{by_line}"))],
        ),
        right("an old build does not stand in", &[("a.ts", &format!("{JS})")), ("a.js", JS)])
            .gets_instead(&["no-build"], "a.ts"),
        right("a crash", &[("a.ts", &JS.replace(r#""game is over""#, "absent"))])
            .gets_instead(&["wrong"], "a.ts:"),
        right(
            "a module that only a terminal needs",
            &[("a.ts", &format!("{optional}\n{by_line}"))],
        ),
        right(
            "top-level await",
            &[("a.ts", &format!("await Promise.resolve();\nexport {{}};\n{JS}"))],
        ),
        right(
            "a default import of one of Node's modules",
            &[("a.ts", &format!("import fs from 'fs';\n{}", JS.replace(r#"require("fs")"#, "fs")))],
        ),
        right(
            "an import that ends in .ts",
            &[("a.ts", &imports.replace("./textos", "./textos.ts")), ("textos.ts", texts)],
        ),
        right(
            "top-level await, and an import without an extension",
            &[
                ("a.ts", &format!("await Promise.resolve();\n{imports}")),
                ("textos/index.ts", texts),
            ],
        ),
        right(
            "modules, a project file and an old build",
            &[
                ("src/a.ts", &imports),
                ("src/textos.ts", texts),
                ("src/a.js", &JS.replace("game is over", "acabou")),
                ("tsconfig.json", "{}"),
                ("package.json", r#"{"type": "module"}"#),
            ],
        ),
    ]
}

fn kotlin() -> Vec<Case> {
    let solver = KOTLIN.replace(r#""game is over""#, "FIM");
    vec![right(
        "a file of constants, and another with a main",
        &[
            ("jogo.kt", &solver),
            ("Textos.kt", "const val FIM = \"game is over\""),
            ("ola.kt", "fun main() {}"),
        ],
    )]
}
