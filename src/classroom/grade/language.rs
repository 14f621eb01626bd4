//! The languages that a solver may be written in, and those that we know of but do not take.

use std::path::Path;

use crate::files;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Java,
    Kotlin,
    Python,
    JavaScript,
    TypeScript,
}

impl Language {
    pub const ALL: [Self; 7] = [
        Self::C,
        Self::Cpp,
        Self::Java,
        Self::Kotlin,
        Self::Python,
        Self::JavaScript,
        Self::TypeScript,
    ];

    /// The language of a source file. A header has no language.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = files::extension(path);
        Self::ALL.into_iter().find(|language| language.extensions().contains(&&*extension))
    }

    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx"],
            Self::Java => &["java"],
            Self::Kotlin => &["kt"],
            Self::Python => &["py"],
            Self::JavaScript => &["js", "mjs", "cjs"],
            Self::TypeScript => &["ts", "mts"],
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Kotlin => "Kotlin",
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
            Self::TypeScript => "TypeScript",
        }
    }

    /// Whether any file of the language can be run, with or without a `main`.
    pub fn is_script(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript | Self::TypeScript)
    }

    /// Whether a read out of bounds goes unnoticed in the language.
    pub fn is_unchecked(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

pub fn is_header(path: &Path) -> bool {
    matches!(&*files::extension(path), "h" | "hpp" | "hh")
}

/// Whether `path` is a source file or a header in one of our languages.
pub fn is_code(path: &Path) -> bool {
    Language::of(path).is_some() || is_header(path)
}

/// The name of the language of a source file that we do not build.
pub fn other_language(path: &Path) -> Option<&'static str> {
    Some(match &*files::extension(path) {
        "go" => "Go",
        "rs" => "Rust",
        "hs" => "Haskell",
        "cs" => "C#",
        "rb" => "Ruby",
        "php" => "PHP",
        "lua" => "Lua",
        "dart" => "Dart",
        "swift" => "Swift",
        "scala" => "Scala",
        "pas" => "Pascal",
        "zig" => "Zig",
        "ipynb" => "Jupyter",
        _ => return None,
    })
}
