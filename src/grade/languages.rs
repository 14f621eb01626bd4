//! The languages that a solver may be written in, and how each is built and run.

use std::path::Path;

use crate::files;

/// How the files of a program find each other, and which of them starts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linking {
    /// By `#include`. The one with `main` starts it.
    Includes,
    /// By the names that they declare, within one tree of packages. The one with `main` starts it.
    Packages,
    /// By imports. The one that no other imports starts it.
    Imports,
}

#[derive(Debug)]
pub struct Language {
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub headers: &'static [&'static str],
    pub linking: Linking,
    /// Pairs of a command that builds and one that runs. The first whose tools are there is used.
    ///
    /// `{sources}` are the files, `{entry}` the one that starts the program, `{class}` its class
    /// with `main`, `{script}` its name as JavaScript, and `{includes}` an `-I` for each folder
    /// with a header.
    pub recipes: &'static [(&'static str, &'static str)],
    /// A program that any working toolchain builds.
    pub sample: &'static str,
}

/// Java's quickest start, and UTF-8 on every system.
macro_rules! java {
    ($what:literal) => {
        concat!("java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 ", $what)
    };
}

pub const LANGUAGES: &[Language] = &[
    Language {
        name: "C",
        extensions: &["c"],
        headers: &["h"],
        linking: Linking::Includes,
        recipes: &[
            ("gcc -x c {includes} {sources} -o solver.exe -lm", "./solver.exe"),
            ("clang -x c {includes} {sources} -o solver.exe", "./solver.exe"),
        ],
        sample: "#include <stdio.h>\nint main(void) { return 0; }",
    },
    Language {
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        headers: &["h", "hpp", "hh"],
        linking: Linking::Includes,
        recipes: &[
            ("g++ -std=gnu++20 -x c++ {includes} {sources} -o solver.exe", "./solver.exe"),
            ("clang++ -std=gnu++20 -x c++ {includes} {sources} -o solver.exe", "./solver.exe"),
        ],
        sample: "#include <cstdio>\nint main() { return 0; }",
    },
    Language {
        name: "Java",
        extensions: &["java"],
        headers: &[],
        linking: Linking::Packages,
        recipes: &[(
            "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -proc:none -d .classes {sources}",
            java!("-cp .classes {class}"),
        )],
        sample: "class Sample { public static void main(String[] args) {} }",
    },
    Language {
        name: "Kotlin",
        extensions: &["kt"],
        headers: &[],
        linking: Linking::Packages,
        recipes: &[(
            "kotlinc -nowarn -include-runtime -d solver.jar {sources}",
            java!("-jar solver.jar"),
        )],
        sample: "fun main() {}",
    },
    Language {
        name: "Python",
        extensions: &["py"],
        headers: &[],
        linking: Linking::Imports,
        recipes: &[
            // On Windows, `python3` may be only a link to the store.
            #[cfg(windows)]
            ("py -m py_compile {sources}", "py -X utf8 {entry}"),
            #[cfg(not(windows))]
            ("python3 -m py_compile {sources}", "python3 -X utf8 {entry}"),
            ("python -m py_compile {sources}", "python -X utf8 {entry}"),
        ],
        sample: "print(f'')",
    },
    Language {
        name: "JavaScript",
        extensions: &["js", "mjs", "cjs"],
        headers: &[],
        linking: Linking::Imports,
        recipes: &[("node --check {entry}", "node {entry}")],
        sample: "let sample = 0;",
    },
    // As in the course's own runner, types are stripped and not checked.
    Language {
        name: "TypeScript",
        extensions: &["ts", "mts"],
        headers: &[],
        linking: Linking::Imports,
        recipes: &[
            (
                "esbuild {entry} --bundle --platform=node --log-level=error --outfile=.built/solver.cjs",
                "node .built/solver.cjs",
            ),
            (
                "tsc --noCheck --module optionsjs --target es2022 --rootDir . --outDir .built {entry}",
                "node .built/{script}",
            ),
        ],
        sample: "let sample: number = 0;",
    },
];

impl Language {
    pub fn of(path: &Path) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.has_source(path))
    }

    pub fn has_source(&self, path: &Path) -> bool {
        self.extensions.contains(&&*files::extension(path))
    }

    pub fn has_header(&self, path: &Path) -> bool {
        self.headers.contains(&&*files::extension(path))
    }

    /// Whether a read out of bounds goes unnoticed in it.
    pub fn is_unchecked(&self) -> bool {
        self.linking == Linking::Includes
    }
}
