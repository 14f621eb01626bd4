//! A program that reads, echoes and parses the commands, and has the classes of the game with their
//! methods left empty.
//!
//! `starters/` has a template for each game and language. A name such as `say.show` stands for a
//! comment, which is written in the language of the handout.

use std::collections::BTreeMap;

use minijinja::context;

use super::templates;
use crate::classroom::check::Subject;
use crate::classroom::messages::starter::COMMENTS;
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
            (Self::Java, false) => include_str!("starters/trap.java.jinja"),
            (Self::Java, true) => include_str!("starters/race.java.jinja"),
            (Self::Cpp, false) => include_str!("starters/trap.cpp.jinja"),
            (Self::Cpp, true) => include_str!("starters/race.cpp.jinja"),
            (Self::Python, false) => include_str!("starters/trap.py.jinja"),
            (Self::Python, true) => include_str!("starters/race.py.jinja"),
            (Self::TypeScript, false) => include_str!("starters/trap.ts.jinja"),
            (Self::TypeScript, true) => include_str!("starters/race.ts.jinja"),
        }
    }

    pub fn source(self, subject: &Subject, lang: Lang) -> String {
        let comments = COMMENTS.iter().map(|&(name, comment)| (name, comment.as_str(lang)));
        let values = context!(say => BTreeMap::from_iter(comments), ..templates::facts_of(subject));
        let source = templates::environment().render_str(self.template(subject.is_race()), values);
        source.expect("the tests fill in each template")
    }
}
