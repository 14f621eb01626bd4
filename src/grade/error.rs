//! What keeps a submission from being run.

use std::path::PathBuf;

use crate::check::Verdict;
use crate::files::{self, FileError};
use crate::messages::{Lang, Message, tr};
use crate::process::{Ending, RunError};
use crate::text::{clip, quote, with_lines};

#[derive(Debug)]
pub enum SubmissionError {
    NoSolver {
        is_race: bool,
    },
    UnknownLanguage,
    /// With the file that starts each.
    Ambiguous(Vec<PathBuf>),
    /// With the first lines that the compiler printed.
    NoBuild(Ending, Vec<String>),
    NoMain,
    /// With the language, and the tools that would do.
    MissingTool(&'static str, Vec<&'static str>),
    BrokenTool(&'static str, Vec<String>),
    OverMib(u64),
    OverFiles(usize),
    BadZip(String),
    Escapes(String),
    HoldsLink(String),
    File(FileError),
    Run(RunError),
}

impl SubmissionError {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::NoSolver { .. } | Self::UnknownLanguage => Verdict::NotFound,
            Self::Ambiguous(_) => Verdict::Ambiguous,
            Self::NoBuild(..) | Self::NoMain | Self::Run(RunError::NeverStarted(..)) => {
                Verdict::NoBuild
            }
            _ => Verdict::NotMarked,
        }
    }

    /// Whether it is the student's own, and so earns a mark of 0.
    pub fn is_a_mark(&self) -> bool {
        self.verdict() == Verdict::NoBuild
    }
}

impl Message for SubmissionError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::NoSolver { is_race } => tr!(
                lang,
                "nenhum programa menciona {commands}; --build e `-- PROGRAMA` servem para outras linguagens",
                "no program mentions {commands}; --build and `-- PROGRAM` cover other languages",
                commands = if *is_race { "`init`, `roll`, `Rodada`" } else { "`addTrap`, `roll`" }
            ),
            Self::UnknownLanguage => tr!(
                lang,
                "não é um arquivo de C, C++, Java, Kotlin, Python, JavaScript ou TypeScript; ponha um programa pronto depois de `--`",
                "not a file of C, C++, Java, Kotlin, Python, JavaScript or TypeScript; put a built program after `--`"
            ),
            Self::Ambiguous(paths) => {
                let paths = clip(
                    &lang.one_of(&paths.iter().map(|it| files::name(it)).collect::<Vec<_>>()),
                    500,
                );
                tr!(
                    lang,
                    "há mais de um programa: {paths}; escolha com --pick e parte do caminho",
                    "there is more than one program: {paths}; settle it with --pick and a part of the path"
                )
            }
            Self::NoBuild(Ending::Exited(_), lines) => {
                with_lines(tr!(lang, "não compila:", "does not compile:"), lines)
            }
            Self::NoBuild(_, lines) => with_lines(
                tr!(
                    lang,
                    "não compila: a compilação passou do limite de tempo, de memória ou de saída",
                    "does not compile: the build went past its limit of time, memory or output"
                ),
                lines,
            ),
            Self::NoMain => tr!(
                lang,
                "não compila: não há função `main`",
                "does not compile: there is no `main`"
            ),
            Self::MissingTool(language, tools) => tr!(
                lang,
                "esta máquina não tem como compilar e executar {language}: instale {tools}. Não é erro do aluno",
                "this machine cannot build and run {language}: install {tools}. That is not the student's mistake",
                tools = lang.one_of(tools)
            ),
            Self::BrokenTool(language, lines) => with_lines(
                tr!(
                    lang,
                    "as ferramentas de {language} desta máquina não compilam nem um programa vazio. Não é erro do aluno",
                    "this machine's {language} tools fail even on an empty program. That is not the student's mistake"
                ),
                lines,
            ),
            Self::OverMib(most) => tr!(
                lang,
                "o conteúdo passa do limite de {most} MiB",
                "its contents are over the limit of {most} MiB"
            ),
            Self::OverFiles(most) => {
                tr!(lang, "há mais de {most} arquivos", "it holds more than {most} files")
            }
            Self::BadZip(cause) => {
                tr!(lang, "não foi possível ler o zip: {cause}", "the zip cannot be read: {cause}")
            }
            Self::Escapes(name) => tr!(
                lang,
                "zip recusado: {name} sairia da pasta",
                "the zip is refused: {name} would escape its folder",
                name = quote(name)
            ),
            Self::HoldsLink(name) => tr!(
                lang,
                "zip recusado: {name} é um link",
                "the zip is refused: {name} is a link",
                name = quote(name)
            ),
            Self::File(error) => error.text(lang),
            Self::Run(stop) => stop.text(lang),
        }
    }
}

impl From<FileError> for SubmissionError {
    fn from(error: FileError) -> Self {
        Self::File(error)
    }
}

impl<E: Into<RunError>> From<E> for SubmissionError {
    fn from(stop: E) -> Self {
        Self::Run(stop.into())
    }
}
