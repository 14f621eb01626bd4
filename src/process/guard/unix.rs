//! On Unix the guard is a shell that outlives us, and then kills the groups that were running.

use std::collections::BTreeSet;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{ChildStdin, Command, Stdio};
use std::sync::{Mutex, PoisonError};

/// Each line of its input lists the groups that are running. The input closes when we end.
const SCRIPT: &str = "while read line; do groups=$line; done
for group in $groups; do kill -9 -$group; done";

pub struct ChildGuard {
    /// The guard's input. `None` on a system without a shell. Programs then run unguarded.
    input: Option<ChildStdin>,
    groups: Mutex<BTreeSet<u32>>,
}

impl ChildGuard {
    pub(super) fn start() -> Self {
        let shell = Command::new("/bin/sh")
            .args(["-c", SCRIPT])
            // In a group of its own, it is spared by a signal to ours.
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        Self { input: shell.ok().and_then(|shell| shell.stdin), groups: Mutex::default() }
    }

    pub fn add(&self, group: u32) {
        self.change(|groups| groups.insert(group));
    }

    /// The system may give the number of a group that has ended to somebody else's.
    pub fn remove(&self, group: u32) {
        self.change(|groups| groups.remove(&group));
    }

    fn change(&self, change: impl FnOnce(&mut BTreeSet<u32>) -> bool) {
        let mut groups = self.groups.lock().unwrap_or_else(PoisonError::into_inner);
        change(&mut groups);
        let numbers: Vec<String> = groups.iter().map(u32::to_string).collect();
        if let Some(mut input) = self.input.as_ref() {
            input.write_all((numbers.join(" ") + "\n").as_bytes()).ok();
        }
    }
}
