//! Runs a program within limits, so that nothing it does or leaves running can block this side.

use std::ffi::OsString;
use std::io::{self, PipeReader, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::group::Group;
use crate::interrupt;

/// How long output may still take to arrive once the program has ended.
const DRAINING: Duration = Duration::from_secs(2);

/// How often memory is looked at.
const WEIGHING: Duration = Duration::from_millis(100);

/// Some output, and its stream: 0 for the standard output and 1 for the standard error.
type Chunk = (usize, Vec<u8>);

#[derive(Clone, Debug, Default)]
pub struct Program {
    /// Its name, and its arguments.
    pub command: Vec<OsString>,
    /// Where it runs, if not where we do.
    pub folder: Option<PathBuf>,
    /// All of its environment, if it is not to have ours.
    pub environment: Option<Vec<(OsString, OsString)>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The time that it may take, which starts again with each of its first `echoes` lines of `$`.
    pub wait: Duration,
    pub echoes: usize,
    pub total: Duration,
    /// On each stream.
    pub output_bytes: usize,
    /// Resident, in all of its processes. Only Linux tells it.
    pub memory_mib: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    Silent,
    Overtime,
    Flooded,
    OutOfMemory,
}

pub struct Captured {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub ending: Ending,
    pub read_input: bool,
}

impl Program {
    pub fn run(&self, input: &[u8], limits: Limits) -> io::Result<Captured> {
        let _hold = interrupt::Hold::new()?;
        let (mut stdin, mut feed) = io::pipe()?;
        let (sender, chunks) = mpsc::channel();
        let group = self.start(&stdin, sender, limits.output_bytes)?;
        let mut watch = Watch { limits, chunks, streams: Default::default() };
        let (ending, unread) = std::thread::scope(|scope| {
            scope.spawn(move || feed.write_all(input));
            let ending = watch.until_the_end(group);
            // Draining the pipe frees the thread that feeds it, and counts what was not read.
            (ending, io::copy(&mut stdin, &mut io::sink()))
        });
        let start = Instant::now();
        while watch.receive(DRAINING.saturating_sub(start.elapsed())).is_ok() {}
        let ending = ending.map(|it| if watch.is_flooded() { Ending::Flooded } else { it })?;
        let [stdout, stderr] = watch.streams;
        Ok(Captured { stdout, stderr, ending, read_input: unread? < input.len() as u64 })
    }

    fn start(&self, stdin: &PipeReader, sender: Sender<Chunk>, limit: usize) -> io::Result<Group> {
        let (name, arguments) = self.command.split_first().ok_or(io::ErrorKind::NotFound)?;
        // This finds a `.cmd` launcher on Windows, and a relative path in the program's own folder.
        let here = self.folder.clone().map_or_else(std::env::current_dir, Ok)?;
        let found = which::which_in(name, std::env::var_os("PATH"), here);
        let mut command = Command::new(found.map_or(name.clone(), PathBuf::into_os_string));
        if let Some(environment) = &self.environment {
            command.env_clear().envs(environment.iter().cloned());
        }
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        // Pipes, since a program that opens `/dev/stdout` would empty a file each time.
        let ((stdout, to_stdout), (stderr, to_stderr)) = (io::pipe()?, io::pipe()?);
        command
            .args(arguments)
            .env("NO_COLOR", "1")
            .env_remove("FORCE_COLOR")
            .env_remove("CLICOLOR_FORCE");
        command.stdin(stdin.try_clone()?).stdout(to_stdout).stderr(to_stderr);
        let group = Group::start(command)?;
        for (stream, pipe) in [stdout, stderr].into_iter().enumerate() {
            let (sender, mut pipe, mut buffer) =
                (sender.clone(), pipe.take(limit as u64 + 1), vec![0; 1 << 16]);
            std::thread::Builder::new().spawn(move || {
                while let Ok(length @ 1..) = pipe.read(&mut buffer)
                    && sender.send((stream, buffer[..length].to_vec())).is_ok()
                {}
            })?;
        }
        Ok(group)
    }
}

/// Gathers a program's output, and holds it to its limits.
struct Watch {
    limits: Limits,
    chunks: Receiver<Chunk>,
    streams: [Vec<u8>; 2],
}

impl Watch {
    /// Waits until the program ends or passes a limit, and then ends all of `group`.
    fn until_the_end(&mut self, mut group: Group) -> io::Result<Ending> {
        let Limits { wait, mut echoes, total, memory_mib, .. } = self.limits;
        let [start, mut echoed_at, mut weighed_at] = [Instant::now(); 3];
        loop {
            // Short runs are the usual ones, so look often at first.
            let nap =
                (start.elapsed() / 20).clamp(Duration::from_micros(100), Duration::from_millis(10));
            match self.receive(nap) {
                Ok(new @ 1..) if echoes > 0 => {
                    (echoes, echoed_at) = (echoes.saturating_sub(new), Instant::now())
                }
                Err(RecvTimeoutError::Disconnected) => std::thread::sleep(nap),
                _ => {}
            }
            if interrupt::caught() {
                return Err(io::ErrorKind::Interrupted.into());
            } else if self.is_flooded() {
                return Ok(Ending::Flooded);
            } else if let Some(status) = group.status()? {
                return Ok(Ending::Exited(status));
            } else if echoed_at.elapsed() > wait {
                return Ok(Ending::Silent);
            } else if start.elapsed() > total {
                return Ok(Ending::Overtime);
            } else if weighed_at.elapsed() > WEIGHING {
                weighed_at = Instant::now();
                if memory_mib.is_some_and(|most| group.resident_mib() > most) {
                    return Ok(Ending::OutOfMemory);
                }
            }
        }
    }

    /// Takes the next chunk, and tells how many echoes it holds.
    fn receive(&mut self, wait: Duration) -> Result<usize, RecvTimeoutError> {
        let (stream, chunk) = self.chunks.recv_timeout(wait)?;
        self.streams[stream].extend(&chunk);
        Ok(chunk.iter().filter(|&&byte| stream == 0 && byte == b'$').count())
    }

    fn is_flooded(&self) -> bool {
        self.streams.iter().any(|stream| stream.len() > self.limits.output_bytes)
    }
}
