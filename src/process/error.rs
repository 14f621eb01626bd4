//! What can go wrong with a program, other than its answers.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use crate::files::SystemError;
use crate::messages::{Decimal, Lang, Message, programs as words};
use crate::text::{quote, with_lines};

/// How much more than twice the expected output counts as a flood, on either stream.
pub const FLOOD_MIB: usize = 8;

/// What counts against a solver.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
pub enum SolverError {
    Hangs(Duration),
    HangsWithoutReading(Duration),
    /// The program ran out of time, but no one command is to blame.
    Slow,
    Crashed(ExitStatus),
    Floods,
    OutOfMemory {
        limit_mib: u64,
    },
    NeverReads,
    NoEcho {
        expected: String,
        first_line: Option<String>,
    },
}

impl SolverError {
    pub fn is_crash(&self) -> bool {
        matches!(self, Self::Crashed(_))
    }
}

impl Message for SolverError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::Hangs(wait) => words::hangs(Wait(*wait)).text(lang),
            Self::HangsWithoutReading(wait) => words::hangs_unread(Wait(*wait)).text(lang),
            Self::Slow => words::too_slow().text(lang),
            Self::Crashed(status) => words::crashed(Status(*status)).text(lang),
            Self::Floods => words::floods(FLOOD_MIB).text(lang),
            Self::OutOfMemory { limit_mib } => words::out_of_memory(limit_mib).text(lang),
            Self::NeverReads => words::never_reads().text(lang),
            Self::NoEcho { expected, first_line } => {
                words::no_echo(quote(expected), first_line.as_ref().map(words::first_line))
                    .text(lang)
            }
        }
    }
}

/// What keeps a program from being judged at all.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
pub enum RunError {
    CannotStart {
        name: String,
        cause: SystemError,
    },
    /// The program failed before it read or echoed anything. The lines are an excerpt of its
    /// output.
    NeverStarted(ExitStatus, Vec<String>),
    Interrupted,
    /// Nobody reads our own output any longer.
    BrokenPipe,
    System(SystemError),
}

impl Message for RunError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::CannotStart { name, cause } => words::cannot_start(quote(name), cause).text(lang),
            Self::NeverStarted(status, said) => {
                with_lines(words::never_started(Status(*status)).text(lang), said)
            }
            Self::Interrupted | Self::BrokenPipe => words::interrupted().text(lang),
            Self::System(cause) => cause.text(lang),
        }
    }
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::Interrupted => Self::Interrupted,
            io::ErrorKind::BrokenPipe => Self::BrokenPipe,
            _ => Self::System(error.into()),
        }
    }
}

/// A time in a message, such as `2.5s`.
struct Wait(Duration);

impl Message for Wait {
    fn text(&self, lang: Lang) -> String {
        let seconds = self.0.as_secs_f64();
        if seconds < 1.0 {
            Decimal { value: seconds * 1e3, places: 1 }.text(lang) + "ms"
        } else {
            Decimal { value: seconds, places: 1 }.text(lang) + "s"
        }
    }
}

/// How a program ended, in a message.
pub struct Status(pub ExitStatus);

/// The number and the name of the signal that ended a program, as in `11 (SIGSEGV)`.
#[cfg(unix)]
fn signal_of(status: ExitStatus) -> Option<String> {
    let number = std::os::unix::process::ExitStatusExt::signal(&status)?;
    let name = signal_hook::low_level::signal_name(number);
    Some(name.map_or(number.to_string(), |name| format!("{number} ({name})")))
}

#[cfg(not(unix))]
fn signal_of(_: ExitStatus) -> Option<String> {
    None
}

impl Message for Status {
    fn text(&self, lang: Lang) -> String {
        match self.0.code() {
            // Windows writes the code of a crash in hexadecimal.
            Some(code @ ..0) => words::exit_code(format!("{code:#x}")).text(lang),
            Some(code) => words::exit_code(i64::from(code)).text(lang),
            None => words::signal(signal_of(self.0)).text(lang),
        }
    }
}
