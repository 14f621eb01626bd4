//! A program that reads, echoes and parses the commands, and has the classes of the game with their
//! methods left empty.
//!
//! `starters/` has a template for each game and language. In it, a line such as `@cards` begins a
//! part that only some exercises have, and `@all` returns to what all have. A name such as `%show%`
//! stands for a comment, which is written in the language of the handout.

use crate::classroom::check::Subject;
use crate::classroom::messages::starter::COMMENTS;
use crate::game::race::Square;
use crate::game::trap::Edition;
use crate::messages::Lang;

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

impl Starter {
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Java => "Shell.java",
            Self::Cpp => "shell.cpp",
            Self::Python => "shell.py",
            Self::TypeScript => "shell.ts",
        }
    }

    fn template(self, is_race: bool) -> &'static str {
        match (self, is_race) {
            (Self::Java, false) => include_str!("starters/trap.java.txt"),
            (Self::Java, true) => include_str!("starters/race.java.txt"),
            (Self::Cpp, false) => include_str!("starters/trap.cpp.txt"),
            (Self::Cpp, true) => include_str!("starters/race.cpp.txt"),
            (Self::Python, false) => include_str!("starters/trap.py.txt"),
            (Self::Python, true) => include_str!("starters/race.py.txt"),
            (Self::TypeScript, false) => include_str!("starters/trap.ts.txt"),
            (Self::TypeScript, true) => include_str!("starters/race.ts.txt"),
        }
    }

    pub fn source(self, subject: &Subject, lang: Lang) -> String {
        let parts = parts_for(subject);
        let mut source = String::new();
        let mut is_wanted = true;
        for line in self.template(subject.is_race()).lines() {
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
        Subject::Trap(Some(Edition::Of2026)) => vec!["all", "refusals"],
        Subject::Trap(_) => vec!["all", "no_refusals"],
        Subject::Race(track) => {
            let mut parts = vec!["all", if track.one_die { "one_die" } else { "two_dice" }];
            let asks = track.has(Square::Surprise) || track.has(Square::SendBack);
            let optional = [
                ("cards", track.has(Square::Surprise)),
                ("choices", track.has(Square::SendBack)),
                ("questions", asks),
                ("lost_turns", track.has(Square::SitOut)),
                ("extra_rolls", !track.one_die || track.has(Square::RollAgain)),
                ("bad_luck", !track.one_die && track.has(Square::BadLuck)),
            ];
            parts.extend(
                optional.into_iter().filter(|&(_, is_there)| is_there).map(|(part, _)| part),
            );
            parts
        }
    }
}
