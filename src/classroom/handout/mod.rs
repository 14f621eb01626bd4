//! An exercise to hand out: its statement, its cases and a starter.

pub mod exercise_file;
mod markdown;
mod race;
mod starter;
mod statement;
mod templates;
mod trap;
pub mod vpl;

pub use starter::Starter;

use crate::classroom::check::{Exam, Format, Grading, Scheme, Subject, suite};
use crate::game::race::Track;
use crate::messages::{Lang, Named};
use crate::shell::track_file;

const STATEMENT_FILE: &str = "README.md";
const CASES_FILE: &str = "tests.toml";
const TRACK_FILE: &str = "track.toml";

/// One file of a handout.
pub struct File {
    pub name: &'static str,
    pub text: String,
}

/// An exercise, and the form in which the students get it.
pub struct Handout<'a> {
    pub exam: &'a Exam,
    /// What the teacher has named, from which the `scheme` follows.
    pub grading: &'a Grading,
    pub scheme: &'a Scheme,
    pub starter: Starter,
    pub lang: Lang,
}

impl Handout<'_> {
    pub fn files(&self) -> Vec<File> {
        let Self { exam, grading, starter, lang, .. } = *self;
        let subject = &exam.subject;
        let mut files = vec![
            File { name: STATEMENT_FILE, text: self.statement() },
            File { name: CASES_FILE, text: suite(exam, Format::Toml, lang).text },
            File { name: starter.file_name(), text: starter.source(subject, lang) },
            File { name: exercise_file::NAME, text: exercise_file::text(subject, grading, lang) },
        ];
        files.extend(own_track_file(subject));
        files
    }

    /// The flags that make `check` mark this exercise, with a space after each.
    fn flags(&self) -> String {
        let game = match &self.exam.subject {
            Subject::Trap(None) => "--game trap".into(),
            Subject::Trap(Some(edition)) => format!("--edition {}", edition.name_in(Lang::En)),
            Subject::Race(track) if track.is_classic => "--game race".into(),
            Subject::Race(track) => format!("--track {}", track_argument(track)),
        };
        format!("{game} {}", self.grading.flags())
    }
}

fn own_track_file(subject: &Subject) -> Option<File> {
    match subject {
        Subject::Race(track) if track_argument(track) == TRACK_FILE => {
            Some(File { name: TRACK_FILE, text: track_file::text(track) })
        }
        _ => None,
    }
}

/// The name of a built-in track, or else that of the file which the handout has for it.
fn track_argument(track: &Track) -> &'static str {
    let is_its_name = |name: &&str| track_file::built_in(name.as_ref()).as_deref() == Some(track);
    track_file::ENGLISH_NAMES.into_iter().find(is_its_name).unwrap_or(TRACK_FILE)
}
