//! An exercise to hand out: its statement, its cases and a starter.
//!
//! The statement must say all that `check` demands. So that it cannot drift, every line of output
//! in it is one that the rules printed. `messages/statement.rs` has the sentences around them.

mod document;
pub mod exercise_file;
mod race;
mod race_lines;
mod starter;
mod trap;
pub mod vpl;

pub use starter::Starter;

use crate::classroom::check::reading::Reading;
use crate::classroom::check::{Exam, Format, Grading, Scheme, Subject, suite};
use crate::classroom::messages::statement as words;
use crate::game::race::Track;
use crate::messages::{Lang, Message, Named};
use crate::render::rules::Summary;
use crate::shell::notation::directives;
use crate::shell::track_file;
use document::Document;

const STATEMENT_FILE: &str = "README.md";
const CASES_FILE: &str = "tests.toml";
const TRACK_FILE: &str = "track.toml";

/// One file of a handout.
pub struct File {
    pub name: &'static str,
    pub text: String,
}

/// What the statement says of one game. Each list becomes the items of a section.
struct Parts {
    summary: Summary,
    /// What somebody who writes the game must know, and a player need not.
    details: Vec<String>,
    commands: Vec<String>,
    /// What holds for all of the output.
    about_lines: String,
    lines: Vec<String>,
    /// A whole game, with its commands.
    worked_game: String,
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

    /// The whole exercise, in Markdown.
    pub fn statement(&self) -> String {
        statement(self)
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

fn statement(handout: &Handout) -> String {
    let Handout { exam, scheme, lang, .. } = *handout;
    let reading = Reading::strictest(&exam.subject);
    let parts = match &exam.subject {
        Subject::Trap(_) => trap::parts(&reading.settings, lang),
        Subject::Race(track) => race::parts(exam, track, lang),
    };

    let mut document = Document::new(&parts.summary.title, lang);
    document.paragraph(words::task());

    document.heading(words::rules_heading());
    for paragraph in &parts.summary.paragraphs {
        document.paragraph(paragraph);
    }
    document.list(&parts.summary.points);
    document.paragraph(words::details());
    document.list(&parts.details);

    document.heading(words::commands_heading());
    document.paragraph(words::echo());
    document.list(&parts.commands);

    document.heading(words::lines_heading());
    document.paragraph(&parts.about_lines);
    document.list(&parts.lines);

    document.heading(words::example_heading());
    document.paragraph(words::example());
    document.code(&(directives(&reading.settings, exam.subject.is_race()) + &parts.worked_game));

    if matches!(&exam.subject, Subject::Race(track) if !track.one_die) {
        document.heading(words::design_heading());
        document.paragraph(words::design());
    }
    how_to_test(&mut document, handout);

    document.heading(words::grade_heading());
    let weighted = scheme.weights.iter().map(|(rule, &weight)| match weight {
        1.0 => format!("`{}`", rule.id()),
        _ => words::with_weight(rule.id(), weight).text(lang),
    });
    let rules = Vec::from_iter(weighted).join(", ");
    document.paragraph(words::grade(exam.rules.len(), rules, scheme.scale));
    if let Some(design) = scheme.still_to_come() {
        document.paragraph(words::design_weight(scheme.design, design));
    }
    document.into_text()
}

fn how_to_test(document: &mut Document, handout: &Handout) {
    let source = handout.starter.file_name();
    document.heading(words::testing_heading());
    document.paragraph(words::install());
    document.code(&format!("pipx install {}\n", words::wheel().text(handout.lang)));
    document.paragraph(words::starter(source));
    document.code("tabuleiro check\n");
    document.paragraph(words::elsewhere(exercise_file::NAME));
    let flags = check_flags(&handout.exam.subject) + &handout.grading.flags();
    document.code(&format!("tabuleiro check {flags}{source}\n"));
    document.paragraph(words::cases(CASES_FILE));
    document.code(&format!("tko run {source} {CASES_FILE}\n"));
}

/// The flags that make `check` mark this exercise, with a space after each.
fn check_flags(subject: &Subject) -> String {
    match subject {
        Subject::Trap(None) => String::new(),
        Subject::Trap(Some(edition)) => format!("--edition {} ", edition.name_in(Lang::En)),
        Subject::Race(track) if track.is_classic => "--game race ".into(),
        Subject::Race(track) => format!("--track {} ", track_argument(track)),
    }
}

/// The name of a built-in track, or else that of the file which the handout has for it.
fn track_argument(track: &Track) -> &'static str {
    track_file::built_in_name(track).unwrap_or(TRACK_FILE)
}

/// An item that shows a command or a line, and explains it.
fn explained(example: &str, explanation: impl Message, lang: Lang) -> String {
    format!("`{example}`: {}", explanation.text(lang))
}
