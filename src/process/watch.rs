//! Gathers a running program's output, and holds it to its limits.

use std::io::{self, PipeReader, Read};
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::group::Group;
use crate::interrupt;

/// How long output may still take to arrive once the program has ended.
const DRAINING_TIME: Duration = Duration::from_secs(2);

/// Reading the memory of every process is slow, so the next reading waits for as long as a program
/// that grows this fast would take to reach its limit.
const FASTEST_MIB_PER_MILLISECOND: u64 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// How long the program may go without a sign of progress.
    pub silence: Duration,
    /// A sign of progress is a `$` on the standard output, but only so many of them count.
    pub echoes: usize,
    pub total_time: Duration,
    /// On each stream.
    pub output_bytes: usize,
    /// Resident, in all of its processes. Only Linux tells it.
    pub memory_mib: Option<u64>,
    /// A program that would not end by itself is stopped as soon as it prints this text.
    pub is_done_at: Option<&'static str>,
}

/// How a run ended: by itself, or at one of its limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    Done,
    Silent,
    Overtime,
    Flooded,
    OutOfMemory { limit_mib: u64 },
}

pub struct Output {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub ending: Ending,
}

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

pub struct Watch {
    limits: Limits,
    chunks: Receiver<Chunk>,
    output: Output,
    echoes_left: usize,
    start: Instant,
    last_echo: Instant,
    /// When the memory was last read, and how many MiB were in use.
    last_memory: (Instant, u64),
}

impl Watch {
    pub fn new(stdout: PipeReader, stderr: PipeReader, limits: Limits) -> io::Result<Self> {
        let (sender, chunks) = mpsc::channel();
        forward(stdout, Chunk::Stdout, sender.clone(), limits.output_bytes)?;
        forward(stderr, Chunk::Stderr, sender, limits.output_bytes)?;
        let now = Instant::now();
        Ok(Self {
            limits,
            chunks,
            output: Output { stdout: Vec::new(), stderr: Vec::new(), ending: Ending::Silent },
            echoes_left: limits.echoes,
            start: now,
            last_echo: now,
            last_memory: (now, 0),
        })
    }

    /// Waits until the program ends or passes a limit, and then ends all of `group`.
    pub fn until_the_end(&mut self, mut group: Group) -> io::Result<()> {
        loop {
            // Short runs are the usual ones, so look often at first.
            let nap = self.start.elapsed() / 20;
            let nap = nap.clamp(Duration::from_micros(100), Duration::from_millis(10));
            if self.receive(nap) == Err(RecvTimeoutError::Disconnected) {
                std::thread::sleep(nap);
            }
            if interrupt::caught() {
                return Err(io::ErrorKind::Interrupted.into());
            }
            if let Some(ending) = self.ending(&mut group)? {
                self.output.ending = ending;
                return Ok(());
            }
        }
    }

    /// Takes the output that is still on its way.
    pub fn finish(mut self) -> Output {
        let start = Instant::now();
        while self.receive(DRAINING_TIME.saturating_sub(start.elapsed())).is_ok() {}
        if self.is_flooded() {
            self.output.ending = Ending::Flooded;
        }
        self.output
    }

    fn ending(&mut self, group: &mut Group) -> io::Result<Option<Ending>> {
        let ending = if self.is_flooded() {
            Ending::Flooded
        } else if let Some(status) = group.status()? {
            Ending::Exited(status)
        } else if self.is_done() {
            Ending::Done
        } else if self.last_echo.elapsed() > self.limits.silence {
            Ending::Silent
        } else if self.start.elapsed() > self.limits.total_time {
            Ending::Overtime
        } else if let Some(limit_mib) = self.limits.memory_mib
            && self.holds_more_than(limit_mib, group)
        {
            Ending::OutOfMemory { limit_mib }
        } else {
            return Ok(None);
        };
        Ok(Some(ending))
    }

    fn receive(&mut self, wait: Duration) -> Result<(), RecvTimeoutError> {
        match self.chunks.recv_timeout(wait)? {
            Chunk::Stdout(bytes) => {
                let echoes = bytes.iter().filter(|&&byte| byte == b'$').count();
                if echoes > 0 && self.echoes_left > 0 {
                    self.echoes_left = self.echoes_left.saturating_sub(echoes);
                    self.last_echo = Instant::now();
                }
                self.output.stdout.extend(bytes);
            }
            Chunk::Stderr(bytes) => self.output.stderr.extend(bytes),
        }
        Ok(())
    }

    fn is_done(&self) -> bool {
        let Some(marker) = self.limits.is_done_at else { return false };
        // A farewell may follow the marker, but not a long one.
        let stdout = &self.output.stdout;
        let tail = &stdout[stdout.len().saturating_sub(1000)..];
        tail.windows(marker.len()).any(|window| window == marker.as_bytes())
    }

    fn is_flooded(&self) -> bool {
        self.output.stdout.len().max(self.output.stderr.len()) > self.limits.output_bytes
    }

    fn holds_more_than(&mut self, limit_mib: u64, group: &Group) -> bool {
        let (time, mib) = self.last_memory;
        let safe_wait = limit_mib.saturating_sub(mib) / FASTEST_MIB_PER_MILLISECOND;
        if time.elapsed() > Duration::from_millis(safe_wait.max(5)) {
            self.last_memory = (Instant::now(), group.resident_mib());
        }
        self.last_memory.1 > limit_mib
    }
}

/// Has a thread send on what comes out of `pipe`, up to one byte past the `limit`.
///
/// Nobody waits for that thread, since a process that escaped its group could hold the pipe open.
fn forward(
    pipe: PipeReader,
    to_chunk: fn(Vec<u8>) -> Chunk,
    sender: Sender<Chunk>,
    limit: usize,
) -> io::Result<()> {
    let mut pipe = pipe.take(limit as u64 + 1);
    std::thread::Builder::new().spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            if sender.send(to_chunk(buffer[..length].to_vec())).is_err() {
                break;
            }
        }
    })?;
    Ok(())
}
