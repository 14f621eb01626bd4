//! A process together with those that it starts, on each system.

use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus};

#[cfg(windows)]
use process_wrap::std::JobObject as OwnGroup;
#[cfg(unix)]
use process_wrap::std::ProcessSession as OwnGroup;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::Program;
use super::guard::guard;
use super::launch::launch;

/// Dropping the group ends all of its processes, and so does our own death.
pub struct Group {
    leader: Box<dyn ChildWrapper>,
}

impl Group {
    /// On Unix the processes get a session of their own, with no terminal, so they cannot wait on
    /// ours.
    pub fn start(command: Command, program: &dyn Program) -> io::Result<Self> {
        launch(program, || {
            let leader = CommandWrap::from(command).wrap(OwnGroup).spawn()?;
            guard().add(leader.id());
            Ok(Self { leader })
        })
    }

    /// How the first process ended, if it has.
    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.leader.inner_mut().try_wait()
    }

    /// The memory that the processes hold. Only Linux reports that.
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
        guard().remove(self.leader.id());
        self.leader.inner_mut().wait().ok();
    }
}
