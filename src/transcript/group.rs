//! A process together with those that it starts, on each system.

use std::io;
use std::process::{Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// Dropping it ends them all, and so does our own death.
pub struct Group {
    leader: Box<dyn ChildWrapper>,
    /// Ends them when its input closes, which it does even if we are killed outright.
    #[cfg(unix)]
    guard: Option<std::process::Child>,
}

impl Group {
    /// In a session of their own they have no terminal, so they cannot wait on ours.
    #[cfg(unix)]
    pub fn start(command: Command) -> io::Result<Self> {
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
    pub fn start(command: Command) -> io::Result<Self> {
        static OURS: std::sync::OnceLock<Option<win32job::Job>> = std::sync::OnceLock::new();
        OURS.get_or_init(|| {
            let job = win32job::Job::create_with_limit_info(
                win32job::ExtendedLimitInfo::new().limit_kill_on_job_close(),
            );
            job.ok().filter(|job| job.assign_current_process().is_ok())
        });
        Ok(Self { leader: CommandWrap::from(command).wrap(process_wrap::std::JobObject).spawn()? })
    }

    /// How the first process ended, if it has.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.leader.inner_mut().try_wait()
    }

    /// The memory that they hold. Only Linux tells it.
    pub fn resident_mib(&self) -> u64 {
        let session = self.leader.id().to_string();
        let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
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
