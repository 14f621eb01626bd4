//! What can go wrong with a program, other than its answers.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use super::solver::FLOOD_MIB;
use crate::text::{Lang, SystemError, Worded, quote, tr, with_lines};

/// What counts against a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trouble {
    Hangs(Duration),
    /// It ran out of time, but no one command is to blame.
    Slow,
    Crashed(ExitStatus),
    Floods,
    OverMib(u64),
    NeverReads,
    HangsUnread(Duration),
    /// With the first command, and the first line that it printed.
    NoEcho(String, Option<String>),
}

/// What keeps a program from being judged at all.
#[derive(Debug)]
pub enum Stop {
    CannotStart(String, SystemError),
    /// It ended in failure before it read or printed anything. With the ends of its stderr.
    NeverStarted(ExitStatus, Vec<String>),
    TooSlow,
    Interrupted,
    BrokenPipe,
    System(SystemError),
}

impl Trouble {
    pub fn is_crash(&self) -> bool {
        matches!(self, Self::Crashed(_))
    }
}

impl Worded for Trouble {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::Hangs(wait) => tr!(
                lang,
                "o programa travou: foi parado depois de {wait:.1?} sem responder",
                "the program hangs: it was still running after {wait:.1?} without an answer, and was stopped"
            ),
            Self::Slow => Stop::TooSlow.words(lang),
            Self::Crashed(status) => tr!(
                lang,
                "o programa terminou com erro ({status})",
                "the program crashed ({status})",
                status = how_it_ended(*status, lang)
            ),
            Self::Floods => tr!(
                lang,
                "o programa imprime sem parar: foi parado {FLOOD_MIB} MiB além do esperado",
                "the program floods its output: it was stopped {FLOOD_MIB} MiB past what was expected"
            ),
            Self::OverMib(most) => tr!(
                lang,
                "o programa usou mais de {most} MiB de memória e foi parado",
                "the program took more than {most} MiB of memory, and was stopped"
            ),
            Self::NeverReads => tr!(
                lang,
                "o programa não leu a entrada; os comandos chegam pela entrada padrão",
                "the program never read its input; the commands come on its standard input"
            ),
            Self::HangsUnread(wait) => tr!(
                lang,
                "o programa travou sem ler a entrada: foi parado depois de {wait:.1?}",
                "the program hangs, and never read its input: it was stopped after {wait:.1?}"
            ),
            Self::NoEcho(echo, first) => {
                let first = first.as_ref().map_or(String::new(), |line| {
                    tr!(lang, "; a primeira linha foi `{line}`", "; its first line was `{line}`")
                });
                tr!(
                    lang,
                    "o programa não repete o comando: antes de cada resposta, ele deve imprimir `$` e o comando, como em {echo}{first}",
                    "the program does not echo: before each answer it must print `$` and the command, as in {echo}{first}",
                    echo = quote(echo)
                )
            }
        }
    }
}

impl Worded for Stop {
    fn words(&self, lang: Lang) -> String {
        match self {
            Self::CannotStart(name, cause) => tr!(
                lang,
                "não foi possível iniciar o programa {name}: {cause}",
                "the program {name} cannot be started: {cause}",
                name = quote(name),
                cause = cause.words(lang)
            ),
            Self::NeverStarted(status, said) => {
                let first = tr!(
                    lang,
                    "o programa nem chegou a começar: terminou ({status}) sem ler nenhum comando, e por isso nenhuma regra foi testada",
                    "the program never got going: it ended ({status}) before it read a command, so no rule was tested",
                    status = how_it_ended(*status, lang)
                );
                with_lines(first, said)
            }
            Self::TooSlow => tr!(
                lang,
                "o programa é lento, mas não travou: ainda respondia quando o tempo acabou; aumente --timeout",
                "the program is slow, not stuck: it was still answering when time ran out; raise --timeout"
            ),
            Self::Interrupted | Self::BrokenPipe => tr!(lang, "interrompido", "interrupted"),
            Self::System(cause) => cause.words(lang),
        }
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::Interrupted => Self::Interrupted,
            io::ErrorKind::BrokenPipe => Self::BrokenPipe,
            _ => Self::System(error.into()),
        }
    }
}

fn how_it_ended(status: ExitStatus, lang: Lang) -> String {
    let text = status.to_string();
    lang.pick(
        text.replace("exit status", "código")
            .replace("exit code", "código")
            .replace("signal", "sinal"),
        text,
    )
}
