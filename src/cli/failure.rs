//! What ends the program before its work is done.

use std::io;

use crate::analysis::AnalysisError;
use crate::grade::Obstacle;
use crate::shell::Refusal;
use crate::text::{Lang, Worded, file, tr};
use crate::transcript::Stop;

#[derive(Debug)]
pub enum Failure {
    SeedInReplay,
    NeedsTerminal,
    StrictWithoutScript,
    NoProgram,
    ManyPrograms,
    SourceAfterDashes,
    NoGameInScript,
    NoSubmission,
    NothingCompared,
    Refused(Refusal),
    Halted(AnalysisError),
    File(file::Error),
    Obstacle(Obstacle),
    Run(Stop),
}

impl Worded for Failure {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::SeedInReplay => tr!(
                lang,
                "uma transcrição sempre começa da semente 0; ponha `$seed N` nela",
                "a replay always starts from seed 0; put `$seed N` in the transcript"
            ),
            Self::NeedsTerminal => tr!(
                lang,
                "`play` e `resume` só funcionam em um terminal",
                "`play` and `resume` work only at a terminal"
            ),
            Self::StrictWithoutScript => {
                tr!(lang, "--strict só vale para um roteiro", "--strict applies only to a script")
            }
            Self::NoProgram => tr!(
                lang,
                "indique o programa, como em `check Shell.java` ou `check -- java Solver`",
                "name the program, as in `check Shell.java` or `check -- java Solver`"
            ),
            Self::ManyPrograms => tr!(
                lang,
                "são vários programas, e só o primeiro seria testado; para uma turma, use `tabuleiro grade PASTA`",
                "these are several programs, and only the first would be tested; for a class, use `tabuleiro grade FOLDER`"
            ),
            Self::SourceAfterDashes => tr!(
                lang,
                "isso é código-fonte, que não se executa direto; use `check ARQUIVO`, ou `replay --solver ARQUIVO`, sem `--`",
                "that is source code, which cannot be run as it is; use `check FILE`, or `replay --solver FILE`, without `--`"
            ),
            Self::NoGameInScript => tr!(
                lang,
                "o roteiro não começa nenhum jogo; falta um `init`",
                "the script starts no game; it needs an `init`"
            ),
            Self::NoSubmission => tr!(
                lang,
                "não há nenhuma entrega aqui; cada aluno tem uma pasta, um zip ou um arquivo de código",
                "there is no submission here; each student has a folder, a zip or a source file"
            ),
            Self::NothingCompared => tr!(
                lang,
                "nenhum caso tinha saída para comparar",
                "no case had an output to compare with"
            ),
            Self::Refused(cause) => cause.words(lang),
            Self::Halted(cause) => cause.words(lang),
            Self::File(cause) => cause.words(lang),
            Self::Obstacle(cause) => cause.words(lang),
            Self::Run(cause) => cause.words(lang),
        }
    }
}

impl From<file::Error> for Failure {
    fn from(error: file::Error) -> Self {
        Self::File(error)
    }
}

impl From<Obstacle> for Failure {
    fn from(obstacle: Obstacle) -> Self {
        if let Obstacle::Run(stop) = obstacle { Self::Run(stop) } else { Self::Obstacle(obstacle) }
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        Self::Run(stop)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Run(error.into())
    }
}
