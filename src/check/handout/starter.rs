//! A program that reads, echoes and parses the commands, and leaves the game to the student.
//!
//! `starters/` has a template for each language. In it, a line such as `@race` begins a part that
//! only some exercises have, and `@all` returns to what all have. A name such as `%init%` stands for
//! a comment, which is written in the language of the handout.

use crate::check::Subject;
use crate::game::race::Square;
use crate::game::trap::Edition;
use crate::messages::{Lang, Phrase, starter as words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Starter {
    Java,
    #[value(alias = "c++")]
    Cpp,
    #[value(alias = "py")]
    Python,
    #[value(name = "typescript", alias = "ts")]
    TypeScript,
}

const COMMENTS: [(&str, Phrase); 10] = [
    ("%top%", words::top()),
    ("%fields%", words::fields()),
    ("%init%", words::init()),
    ("%add_trap%", words::add_trap()),
    ("%roll%", words::roll()),
    ("%draw%", words::draw()),
    ("%choose%", words::choose()),
    ("%show%", words::show()),
    ("%shell%", words::shell()),
    ("%utf8%", words::utf8()),
];

impl Starter {
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Java => "Shell.java",
            Self::Cpp => "shell.cpp",
            Self::Python => "shell.py",
            Self::TypeScript => "shell.ts",
        }
    }

    fn template(self) -> &'static str {
        match self {
            Self::Java => include_str!("starters/java.txt"),
            Self::Cpp => include_str!("starters/cpp.txt"),
            Self::Python => include_str!("starters/python.txt"),
            Self::TypeScript => include_str!("starters/typescript.txt"),
        }
    }

    pub fn source(self, subject: &Subject, lang: Lang) -> String {
        let parts = parts_for(subject);
        let mut source = String::new();
        let mut is_wanted = true;
        for line in self.template().lines() {
            match line.strip_prefix('@') {
                Some(part) => is_wanted = parts.contains(&part),
                None if is_wanted => source.extend([line, "\n"]),
                None => {}
            }
        }
        for (name, comment) in COMMENTS {
            source = source.replace(name, comment.as_str(lang));
        }
        source
    }
}

/// The parts of a template that this exercise has.
fn parts_for(subject: &Subject) -> Vec<&'static str> {
    match subject {
        Subject::Trap(Some(Edition::Of2026)) => vec!["all", "trap", "refusals"],
        Subject::Trap(_) => vec!["all", "trap", "no_refusals"],
        Subject::Race(track) => {
            let dice = if track.one_die { "one_die" } else { "two_dice" };
            let mut parts = vec!["all", "race", "no_refusals", dice];
            if track.has(Square::Surprise) {
                parts.push("cards");
            }
            if track.has(Square::SendBack) {
                parts.push("choices");
            }
            parts
        }
    }
}
