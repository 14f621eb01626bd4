//! What ends the program before its work is done.

use std::io::{self, Write};
use std::process::ExitCode;

use super::language::lang;
use crate::analysis::AnalysisError;
use crate::check::SchemeError;
use crate::files::FileError;
use crate::grade::SubmissionError;
use crate::messages::{Lang, Message, cli as words};
use crate::process::RunError;
use crate::shell::CommandError;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
pub enum CliError {
    SeedInReplay,
    NeedsTerminal,
    StrictWithoutScript,
    NoProgram,
    ManyPrograms,
    SourceAfterDashes,
    NoGameInScript,
    NoSubmission,
    NothingCompared,
    WouldReplaceInput,
    WouldReplaceWork,
    InStudentsFolder,
    FolderInUse,
    SameDestination,
    Scheme(#[from] SchemeError),
    Command(#[from] CommandError),
    Analysis(#[from] AnalysisError),
    File(#[from] FileError),
    Submission(SubmissionError),
    Run(#[from] RunError),
}

impl Message for CliError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::SeedInReplay => words::seed_in_replay().text(lang),
            Self::NeedsTerminal => words::needs_terminal().text(lang),
            Self::StrictWithoutScript => words::strict_without_script().text(lang),
            Self::NoProgram => words::no_program().text(lang),
            Self::ManyPrograms => words::many_programs().text(lang),
            Self::SourceAfterDashes => words::source_after_dashes().text(lang),
            Self::NoGameInScript => words::no_game_in_script().text(lang),
            Self::NoSubmission => words::no_submission().text(lang),
            Self::NothingCompared => words::nothing_compared().text(lang),
            Self::WouldReplaceInput => words::would_replace_input().text(lang),
            Self::WouldReplaceWork => words::would_replace_work().text(lang),
            Self::InStudentsFolder => words::in_students_folder().text(lang),
            Self::FolderInUse => words::folder_in_use().text(lang),
            Self::SameDestination => words::same_destination().text(lang),
            Self::Scheme(error) => format!("--weights: {}", error.text(lang)),
            Self::Command(error) => error.text(lang),
            Self::Analysis(error) => error.text(lang),
            Self::File(error) => error.text(lang),
            Self::Submission(error) => error.text(lang),
            Self::Run(error) => error.text(lang),
        }
    }
}

/// Ctrl-C and a closed pipe end up in one variant, wherever they were noticed.
impl From<SubmissionError> for CliError {
    fn from(error: SubmissionError) -> Self {
        match error {
            SubmissionError::Run(error) => Self::Run(error),
            other => Self::Submission(other),
        }
    }
}

impl From<io::Error> for CliError {
    fn from(error: io::Error) -> Self {
        Self::Run(error.into())
    }
}

/// Writes a line on the standard error. If even that fails, there is nobody left to tell.
pub fn warn(message: impl Message) {
    writeln!(io::stderr(), "tabuleiro: {}", message.text(lang())).ok();
}

/// Reports an error, and gives the exit code for it.
pub fn complain(error: impl Message) -> ExitCode {
    warn(error);
    ExitCode::from(2)
}
