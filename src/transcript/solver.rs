//! Runs somebody else's program as the course does: commands in, echoes and answers out.

use std::io;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::compare::{blocks, printed_lines};
use super::process::{Ending, Limits, Program};
use crate::text::{Lang, SystemError, Worded, clip, decode_console, quote, reveal, tr};

/// How much more than twice the expected output counts as a flood, on either stream.
const FLOOD_MIB: usize = 8;

/// A run that keeps answering may take this many timeouts in all.
const TIMEOUTS_IN_ALL: u32 = 10;

const EXCERPT_LINES: usize = 12;

#[derive(Clone, Debug)]
pub struct Solver {
    pub program: Program,
    /// How long it may go without echoing another command.
    pub timeout: Duration,
    pub memory_mib: Option<u64>,
    /// It was built from a language that does not check its bounds.
    pub is_unchecked: bool,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub stdout: String,
    /// The first and last lines of the standard error, safe to print.
    pub stderr: Vec<String>,
    pub trouble: Option<Trouble>,
    pub time: Duration,
}

/// What went wrong, other than a wrong answer.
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

impl Solver {
    /// Feeds `commands` to a new process, which should answer with about `expected` bytes.
    pub fn run(&self, commands: &[&str], expected: usize) -> Result<Run, Stop> {
        self.run_within(self.timeout, commands, expected)
    }

    pub fn run_within(
        &self,
        wait: Duration,
        commands: &[&str],
        expected: usize,
    ) -> Result<Run, Stop> {
        let limits = Limits {
            wait,
            echoes: commands.len(),
            total: self.timeout.saturating_mul(TIMEOUTS_IN_ALL),
            output_bytes: (FLOOD_MIB << 20) + 2 * expected,
            memory_mib: self.memory_mib,
        };
        let (start, name) = (Instant::now(), self.program.command[0].to_string_lossy());
        let output =
            self.program.run((commands.join("\n") + "\n").as_bytes(), limits).map_err(|error| {
                match Stop::from(error) {
                    Stop::System(cause) => Stop::CannotStart(name.into(), cause),
                    stop => stop,
                }
            })?;
        let (stdout, stderr) =
            (decode_console(&output.stdout), excerpt(&decode_console(&output.stderr)));
        let echo = format!("${}", commands[0]);
        let trouble = match output.ending {
            Ending::Exited(status) if status.success() && !output.read_input => {
                Some(Trouble::NeverReads)
            }
            Ending::Exited(status) if status.success() => {
                let has_echo = printed_lines(&stdout, false).any(|line| line == echo);
                (!has_echo)
                    .then(|| Trouble::NoEcho(echo, stdout.lines().next().map(|it| reveal(it, 100))))
            }
            Ending::Exited(status) if !output.read_input && !stdout.contains('$') => {
                let said = if stderr.is_empty() { excerpt(&stdout) } else { stderr };
                return Err(Stop::NeverStarted(status, said));
            }
            Ending::Exited(status) => Some(Trouble::Crashed(status)),
            Ending::Silent if output.read_input => Some(Trouble::Hangs(wait)),
            Ending::Silent => Some(Trouble::HangsUnread(wait)),
            Ending::Overtime => Some(Trouble::Slow),
            Ending::Flooded => Some(Trouble::Floods),
            Ending::OutOfMemory => self.memory_mib.map(Trouble::OverMib),
        };
        Ok(Run { stdout, stderr, trouble, time: start.elapsed() })
    }

    /// A wait that is ample for a program whose run of `end` alone took `start_up`.
    pub fn short_wait(&self, start_up: Duration) -> Duration {
        self.timeout.min(start_up * 4 + Duration::from_millis(500))
    }

    /// The number of the command at which `run` met its trouble, and the run with all output so far.
    ///
    /// A program that crashes or hangs loses what it had not flushed, so its last echo proves nothing.
    /// This looks for the shortest start of `commands` that goes wrong, when `end` follows it.
    pub fn locate(
        &self,
        commands: &[&str],
        expected: usize,
        mut run: Run,
    ) -> Result<(Run, Option<usize>), Stop> {
        let echoed = blocks(&run.stdout, commands).iter().rposition(|block| block.contains('$'));
        let hangs = match run.trouble {
            None => return Ok((run, None)),
            Some(Trouble::NeverReads | Trouble::HangsUnread(_) | Trouble::NoEcho(..)) => {
                return Ok((run, Some(0)));
            }
            _ if echoed.unwrap_or(0) + 1 == commands.len() => {
                return Ok((run, Some(commands.len() - 1)));
            }
            Some(Trouble::Slow | Trouble::Floods) => return Ok((run, echoed.or(Some(0)))),
            Some(ref trouble) => matches!(trouble, Trouble::Hangs(_)),
        };
        let first = |count: usize, wait| {
            self.run_within(wait, &[&commands[..count], &["end"]].concat(), expected)
        };
        let mut good = (echoed.unwrap_or(0), first(echoed.unwrap_or(0), self.timeout)?);
        if good.1.trouble.is_some() {
            return Ok((run, Some(good.0)));
        }
        let wait = if hangs { self.short_wait(good.1.time) } else { self.timeout };
        // Most programs flush, so the last command that was echoed is tried first.
        let (mut bad, mut count) = (commands.len(), good.0 + 1);
        while good.0 + 1 < bad {
            match first(count, wait)? {
                attempt if attempt.trouble.is_none() => good = (count, attempt),
                _ => bad = count,
            }
            count = good.0.midpoint(bad);
        }
        if echoed != Some(good.0) {
            let is_slow = hangs
                && (good.1.time > self.timeout / 2 || first(bad, self.timeout)?.trouble.is_none());
            run.trouble = if is_slow { Some(Trouble::Slow) } else { run.trouble };
            run.stdout =
                good.1.stdout[..good.1.stdout.rfind("$end").unwrap_or(good.1.stdout.len())].into();
        }
        Ok((run, Some(good.0)))
    }

    /// The likely cause of a crash or of unsteady answers, where the language suggests one.
    pub fn memory_hint(&self, lang: Lang) -> Option<String> {
        const FLAGS: &str = "-g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS";
        self.is_unchecked.then(|| tr!(lang,
            "A causa provável é um acesso fora dos limites de um vetor. Para achá-lo, compile com {FLAGS}",
            "The likely cause is a read or write out of bounds. To find it, compile with {FLAGS}"))
    }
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
                said.iter().fold(first, |text, line| format!("{text}\n  {line}"))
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

/// The first and last lines of `text`, safe to print. Java names an exception first and Python last.
fn excerpt(text: &str) -> Vec<String> {
    let mut lines: Vec<&str> = printed_lines(text, false).collect();
    if lines.len() > EXCERPT_LINES {
        lines.splice(EXCERPT_LINES / 2..lines.len() - EXCERPT_LINES / 2, ["..."]);
    }
    lines.into_iter().map(|line| clip(line, 300)).collect()
}
