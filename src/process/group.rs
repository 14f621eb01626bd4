//! A process together with those that it starts, on each system.

use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::launch::{Confinement, launch};

/// Dropping it ends them all, and so does our own death.
pub struct Group {
    leader: Box<dyn ChildWrapper>,
    /// A shell that kills the group when its own input closes. That happens even if we are killed
    /// outright, when no code of ours can run.
    #[cfg(unix)]
    guard: Option<std::process::Child>,
}

impl Group {
    /// In a session of their own they have no terminal, so they cannot wait on ours.
    #[cfg(unix)]
    pub fn start(command: Command, confinement: Confinement) -> io::Result<Self> {
        use std::io::Write;
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        use process_wrap::std::ProcessSession;

        // The guard starts first, so that the program is not left without one while it starts.
        let mut guard = Command::new("/bin/sh")
            .args(["-c", "read group || exit; read line; kill -9 -$group"])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .ok();
        let leader = launch(confinement, || {
            let leader = CommandWrap::from(command).wrap(ProcessSession).spawn()?;
            if let Some(input) = guard.as_mut().and_then(|guard| guard.stdin.as_mut()) {
                input.write_all(format!("{}\n", leader.id()).as_bytes()).ok();
            }
            Ok(leader)
        });
        if leader.is_err()
            && let Some(guard) = &mut guard
        {
            // Waiting closes its input, and so ends it.
            guard.wait().ok();
        }
        Ok(Self { leader: leader?, guard })
    }

    /// Their job lies within one of ours, which the system ends when we end.
    #[cfg(windows)]
    pub fn start(command: Command, confinement: Confinement) -> io::Result<Self> {
        static OURS: std::sync::OnceLock<Option<win32job::Job>> = std::sync::OnceLock::new();
        OURS.get_or_init(|| {
            let job = win32job::Job::create_with_limit_info(
                win32job::ExtendedLimitInfo::new().limit_kill_on_job_close(),
            );
            job.ok().filter(|job| job.assign_current_process().is_ok())
        });
        let leader = launch(confinement, || {
            CommandWrap::from(command).wrap(process_wrap::std::JobObject).spawn()
        })?;
        Ok(Self { leader })
    }

    /// How the first process ended, if it has.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.leader.inner_mut().try_wait()
    }

    /// The memory that they hold. Only Linux tells it.
    pub fn resident_mib(&self) -> u64 {
        let Ok(processes) = std::fs::read_dir("/proc") else { return 0 };
        let session = self.leader.id().to_string();
        let kib = processes.flatten().filter_map(|process| resident_kib(&process.path(), &session));
        kib.sum::<u64>() / 1024
    }
}

/// The memory of the process that this folder of `/proc` describes, if it is in `session`.
fn resident_kib(process: &Path, session: &str) -> Option<u64> {
    let stat = std::fs::read_to_string(process.join("stat")).ok()?;
    // The session is the fourth field after the name, which stands in brackets.
    let (_, fields) = stat.rsplit_once(") ")?;
    if fields.split(' ').nth(3)? != session {
        return None;
    }
    let status = std::fs::read_to_string(process.join("status")).ok()?;
    let (_, after_key) = status.split_once("VmRSS:")?;
    after_key.split_whitespace().next()?.parse().ok()
}

impl Drop for Group {
    fn drop(&mut self) {
        self.leader.start_kill().ok();
        #[cfg(unix)]
        if let Some(guard) = &mut self.guard {
            guard.kill().and_then(|()| guard.wait()).ok();
        }
        self.leader.inner_mut().wait().ok();
    }
}
