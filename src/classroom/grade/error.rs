//! What keeps a submission from being run, and whether that is the student's fault.

use std::io;
use std::path::PathBuf;

use super::cause::cause;
use super::language::Language;
use crate::classroom::check::report::Note;
use crate::classroom::check::{CheckError, Verdict};
use crate::classroom::messages::submissions as words;
use crate::files::{self, FileError};
use crate::messages::{Lang, Message, OneOf};
use crate::process::{RunError, SolverError};
use crate::text::{clip, quote, with_lines};

/// Each list of lines is what a tool or a program said, cut short and safe to print.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
pub enum SubmissionError {
    // Nothing in the submission can be marked.
    /// Lists the files that the submission has in place of source code.
    NoSource(Vec<PathBuf>),
    OnlineText,
    /// Lists the words that were looked for.
    NoSolver(Vec<String>),
    /// The program does something else, as the note says.
    NotThisGame(PathBuf, Note),
    /// The submission has several programs, and none passes one of the teacher's cases.
    NoCasePassed,
    NotSourceCode,
    OtherLanguage {
        path: PathBuf,
        language: &'static str,
    },
    /// Each program's path and score.
    Ambiguous(Vec<String>),

    // The student's code is at fault.
    NoBuild(Vec<String>),
    NoMain,

    // The cause may lie elsewhere.
    MissingTool {
        language: Language,
        tools: Vec<&'static str>,
    },
    BrokenTool {
        name: &'static str,
        said: Vec<String>,
        is_confined: bool,
    },
    OldTool {
        name: &'static str,
        version: String,
        needed: String,
    },
    NoTemporaryFolder(FileError),
    /// The time of a VPL activity has run out.
    OutOfTime,
    TooSlow,
    BuildOverLimit,
    CasesRefused(String),
    OtherArchive(PathBuf),
    BadArchive(String),
    Escapes(String),
    Link(PathBuf),
    NestedTooDeep(usize),
    OverMib(u64),
    OverFiles(usize),
    OverPrograms(usize),
    /// Holds the message of a panic.
    OurFault(String),
    File(#[from] FileError),
    Run(#[from] RunError),
}

impl SubmissionError {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::NoSource(_)
            | Self::OnlineText
            | Self::NoSolver(_)
            | Self::NotThisGame(..)
            | Self::NoCasePassed
            | Self::NotSourceCode
            | Self::OtherLanguage { .. } => Verdict::NotFound,
            Self::Ambiguous(_) => Verdict::Ambiguous,
            Self::NoBuild(_) | Self::NoMain | Self::Run(RunError::NeverStarted(..)) => {
                Verdict::NoBuild
            }
            _ => Verdict::NotMarked,
        }
    }

    /// Whether the error is the student's own, and so earns a mark of 0.
    pub fn is_the_students_fault(&self) -> bool {
        self.verdict() == Verdict::NoBuild
    }

    /// On one line, with just the line that names the cause of all that a tool said.
    pub fn summary(&self, lang: Lang) -> String {
        let text = self.text(lang);
        let heading = text.lines().next().unwrap_or_default();
        let said = match self {
            Self::NoBuild(said)
            | Self::BrokenTool { said, .. }
            | Self::Run(RunError::NeverStarted(_, said)) => &said[..],
            _ => &[],
        };
        match cause(said) {
            Some(cause) => format!("{}: {cause}", heading.trim_end_matches(':')),
            None => heading.into(),
        }
    }

    pub fn is_interruption(&self) -> bool {
        matches!(self, Self::Run(RunError::Interrupted))
    }
}

impl Message for SubmissionError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NoSource(paths) if paths.is_empty() => words::is_empty().text(lang),
            Self::NoSource(paths) => {
                let names: Vec<String> = paths.iter().map(|path| files::name(path)).collect();
                words::no_source(clip(&names.join(", "), 200)).text(lang)
            }
            Self::OnlineText => words::online_text().text(lang),
            Self::NoSolver(sought) => {
                let sought: Vec<String> = sought.iter().map(|word| quote(word)).collect();
                words::no_solver(clip(&sought.join(", "), 200)).text(lang)
            }
            Self::NotThisGame(path, note) => format!("{}: {}", files::name(path), note.text(lang)),
            Self::NoCasePassed => words::no_case_passed().text(lang),
            Self::NotSourceCode => {
                words::not_source_code(OneOf(Language::ALL.map(Language::name).into())).text(lang)
            }
            Self::OtherLanguage { path, language } => {
                words::other_language(files::name(path), language).text(lang)
            }
            Self::Ambiguous(programs) => {
                words::ambiguous(clip(&OneOf(programs.clone()).text(lang), 1000)).text(lang)
            }
            Self::NoBuild(said) => with_lines(words::no_build().text(lang), said),
            Self::NoMain => words::no_main().text(lang),
            Self::MissingTool { language, tools } => {
                words::missing_tool(language.name(), OneOf(tools.clone())).text(lang)
            }
            Self::BrokenTool { name, said, is_confined } => {
                let hint = if *is_confined { Some(words::try_without_sandbox()) } else { None };
                with_lines(words::broken_tool(name, hint).text(lang), said)
            }
            Self::OldTool { name, version, needed } => {
                words::old_tool(name, version, needed).text(lang)
            }
            Self::NoTemporaryFolder(cause) => words::no_temporary_folder(cause).text(lang),
            Self::OutOfTime => words::out_of_time().text(lang),
            Self::TooSlow => SolverError::Slow.text(lang),
            Self::BuildOverLimit => words::build_over_limit().text(lang),
            Self::CasesRefused(first) => words::cases_refused(first).text(lang),
            Self::OtherArchive(path) => words::other_archive(files::name(path)).text(lang),
            Self::BadArchive(cause) => words::bad_archive(cause).text(lang),
            Self::Escapes(name) => words::escapes(quote(name)).text(lang),
            Self::Link(path) => words::link(files::name(path)).text(lang),
            Self::NestedTooDeep(most) => words::nested_too_deep(most).text(lang),
            Self::OverMib(most) => words::over_mib(most).text(lang),
            Self::OverFiles(most) => words::over_files(most).text(lang),
            Self::OverPrograms(most) => words::over_programs(most).text(lang),
            Self::OurFault(message) => words::our_fault(clip(message, 200)).text(lang),
            Self::File(error) => error.text(lang),
            Self::Run(error) => error.text(lang),
        }
    }
}

impl From<io::Error> for SubmissionError {
    fn from(error: io::Error) -> Self {
        Self::Run(error.into())
    }
}

impl From<CheckError> for SubmissionError {
    fn from(error: CheckError) -> Self {
        match error {
            CheckError::TooSlow => Self::TooSlow,
            CheckError::Run(error) => Self::Run(error),
        }
    }
}
