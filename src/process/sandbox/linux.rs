//! Confinement by the kernel. It needs no privileges, and binds a thread and all that it starts.

use std::io;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use nix::libc;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::{Gap, Sandbox};

/// The first version of Landlock with all that we ask of it. An older kernel does what it can.
const VERSION: ABI = ABI::V6;

const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];

impl Sandbox {
    /// Confines this thread for good.
    pub(in crate::process) fn enter(&self, scratch: &Path) -> io::Result<()> {
        self.restrict(scratch).map_err(io::Error::other)?;
        // If this kernel cannot, `gaps` has said so.
        refuse_sockets().ok();
        Ok(())
    }

    fn restrict(&self, scratch: &Path) -> Result<(), RulesetError> {
        // With a device of its own, a program that runs as root could read the whole disk.
        let own = AccessFs::from_all(VERSION) & !(AccessFs::MakeChar | AccessFs::MakeBlock);
        Ruleset::default()
            .handle_access(AccessFs::from_all(VERSION))?
            .handle_access(AccessNet::from_all(VERSION))?
            .scope(Scope::from_all(VERSION))?
            .create()?
            .add_rules(path_beneath_rules(self.readable.iter(), AccessFs::from_read(VERSION)))?
            .add_rules(path_beneath_rules(DEVICES, AccessFs::from_file(VERSION)))?
            .add_rules(path_beneath_rules([scratch], own))?
            .restrict_self()?;
        Ok(())
    }
}

/// Landlock alone lets a program listen on a port that it has not chosen, and an older one knows
/// nothing of the network. So no socket can be made at all.
fn refuse_sockets() -> Result<(), Box<dyn std::error::Error>> {
    // `io_uring` has a way of its own to make one.
    let calls = [libc::SYS_socket, libc::SYS_io_uring_setup];
    let filter = SeccompFilter::new(
        calls.into_iter().map(|call| (call, Vec::new())).collect(),
        SeccompAction::Allow,
        SeccompAction::Errno(libc::EACCES as u32),
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

pub fn gaps() -> Vec<Gap> {
    let mut gaps = Vec::new();
    if strict().handle_access(AccessFs::from_all(ABI::V1)).is_err() {
        gaps.push(Gap::Files);
    } else if strict().handle_access(AccessFs::Truncate).is_err() {
        gaps.push(Gap::Truncation);
    }
    let trial = std::thread::Builder::new().spawn(|| refuse_sockets().is_ok());
    if !trial.is_ok_and(|thread| thread.join().unwrap_or(false)) {
        gaps.push(Gap::Network);
    }
    if strict().scope(Scope::Signal).is_err() {
        gaps.push(Gap::Signals);
    }
    gaps
}

/// A ruleset that refuses what this kernel does not have.
fn strict() -> Ruleset {
    Ruleset::default().set_compatibility(CompatLevel::HardRequirement)
}
