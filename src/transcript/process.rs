//! Runs a program within limits, so that nothing it does or leaves running can block this side.

use std::ffi::OsString;
use std::io::{self, PipeReader, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::interrupt;

/// How long output may still take to arrive once the program has ended.
const DRAINING: Duration = Duration::from_secs(2);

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
        let mut processes = self.start(&stdin, sender, limits.output_bytes)?;
        let mut streams = [Vec::new(), Vec::new()];
        let (ending, unread) = std::thread::scope(|scope| {
            scope.spawn(move || feed.write_all(input));
            let (start, mut echoes, mut waited_for) =
                (Instant::now(), limits.echoes, Duration::ZERO);
            let mut weighed_at = start;
            let ending = loop {
                // Short runs are the usual ones, so look often at first.
                let nap = (start.elapsed() / 20)
                    .clamp(Duration::from_micros(100), Duration::from_millis(10));
                match chunks.recv_timeout(nap) {
                    Ok((stream, chunk)) => {
                        let new = if stream == 0 {
                            chunk.iter().filter(|&&byte| byte == b'$').count().min(echoes)
                        } else {
                            0
                        };
                        (echoes, waited_for) =
                            (echoes - new, if new > 0 { start.elapsed() } else { waited_for });
                        streams[stream].extend(chunk);
                    }
                    Err(mpsc::RecvTimeoutError::Disconnected) => std::thread::sleep(nap),
                    Err(mpsc::RecvTimeoutError::Timeout) => {}
                }
                let is_time_to_weigh = weighed_at.elapsed() > Duration::from_millis(100);
                weighed_at = if is_time_to_weigh { Instant::now() } else { weighed_at };
                break match processes.leader.inner_mut().try_wait() {
                    Err(error) => Err(error),
                    _ if interrupt::caught() => Err(io::ErrorKind::Interrupted.into()),
                    _ if streams.iter().any(|it| it.len() > limits.output_bytes) => {
                        Ok(Ending::Flooded)
                    }
                    Ok(Some(status)) => Ok(Ending::Exited(status)),
                    _ if start.elapsed() - waited_for > limits.wait => Ok(Ending::Silent),
                    _ if start.elapsed() > limits.total => Ok(Ending::Overtime),
                    _ if is_time_to_weigh
                        && limits
                            .memory_mib
                            .is_some_and(|most| processes.resident_mib() > most) =>
                    {
                        Ok(Ending::OutOfMemory)
                    }
                    _ => continue,
                };
            };
            drop(processes);
            // Draining the pipe frees the thread that feeds it, and counts what was not read.
            (ending, io::copy(&mut stdin, &mut io::sink()))
        });
        let deadline = Instant::now() + DRAINING;
        while let Ok((stream, chunk)) =
            chunks.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            streams[stream].extend(chunk);
        }
        let flooded = streams.iter().any(|it| it.len() > limits.output_bytes);
        let ([stdout, stderr], ending) = (streams, ending?);
        let ending = if flooded { Ending::Flooded } else { ending };
        Ok(Captured { stdout, stderr, ending, read_input: unread? < input.len() as u64 })
    }

    fn start(
        &self,
        stdin: &PipeReader,
        sender: Sender<(usize, Vec<u8>)>,
        limit: usize,
    ) -> io::Result<Processes> {
        let (name, arguments) = self.command.split_first().ok_or(io::ErrorKind::NotFound)?;
        // This finds a `.cmd` launcher on Windows, and a relative path in the program's own folder.
        let here = self.folder.clone().map_or_else(std::env::current_dir, Ok)?;
        let found = (cfg!(windows) || self.folder.is_some())
            .then(|| which::which_in(name, std::env::var_os("PATH"), here).ok());
        let mut command =
            Command::new(found.flatten().map_or(name.clone(), PathBuf::into_os_string));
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
        let processes = Processes::start(command)?;
        for (stream, pipe) in [stdout, stderr].into_iter().enumerate() {
            let (sender, mut pipe, mut buffer) =
                (sender.clone(), pipe.take(limit as u64 + 1), vec![0; 1 << 16]);
            std::thread::Builder::new().spawn(move || {
                while let Ok(length @ 1..) = pipe.read(&mut buffer)
                    && sender.send((stream, buffer[..length].to_vec())).is_ok()
                {}
            })?;
        }
        Ok(processes)
    }
}

/// A process and those that it starts. Dropping it ends them all, and so does our own death.
struct Processes {
    leader: Box<dyn ChildWrapper>,
    /// Ends them when its input closes, which it does even if we are killed outright.
    #[cfg(unix)]
    guard: Option<std::process::Child>,
}

impl Processes {
    /// In a session of their own they have no terminal, so they cannot wait on ours.
    #[cfg(unix)]
    fn start(command: Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;
        let leader = CommandWrap::from(command).wrap(process_wrap::std::ProcessSession).spawn()?;
        let mut guard = Command::new("/bin/sh");
        guard.args(["-c", &format!("read line; kill -9 -{}", leader.id())]).process_group(0);
        let guard =
            guard.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok();
        Ok(Self { leader, guard })
    }

    /// Their job lies within one of ours, which the system ends when we end.
    #[cfg(windows)]
    fn start(command: Command) -> io::Result<Self> {
        static OURS: std::sync::OnceLock<Option<win32job::Job>> = std::sync::OnceLock::new();
        OURS.get_or_init(|| {
            let job = win32job::Job::create_with_limit_info(
                win32job::ExtendedLimitInfo::new().limit_kill_on_job_close(),
            );
            job.ok().filter(|job| job.assign_current_process().is_ok())
        });
        Ok(Self { leader: CommandWrap::from(command).wrap(process_wrap::std::JobObject).spawn()? })
    }

    fn resident_mib(&self) -> u64 {
        let (session, processes) = (
            self.leader.id().to_string(),
            std::fs::read_dir("/proc").into_iter().flatten().flatten(),
        );
        let kib = processes.filter_map(|process| {
            // The session is the fourth field after the name, which stands in brackets.
            let stat = std::fs::read_to_string(process.path().join("stat")).ok()?;
            stat.rsplit_once(") ")?.1.split(' ').nth(3).filter(|&it| it == session)?;
            let status = std::fs::read_to_string(process.path().join("status")).ok()?;
            status.split_once("VmRSS:")?.1.split_whitespace().next()?.parse::<u64>().ok()
        });
        kib.sum::<u64>() / 1024
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        self.leader.start_kill().ok();
        #[cfg(unix)]
        if let Some(guard) = &mut self.guard {
            guard.kill().and_then(|()| guard.wait()).ok();
        }
        self.leader.inner_mut().wait().ok();
    }
}
