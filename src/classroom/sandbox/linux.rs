//! Confinement by the kernel. It needs no privileges, and binds a thread and all that it starts.

use std::ffi::OsString;
use std::io;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use nix::libc;
use rustix::process::{DumpableBehavior, Resource, getrlimit, set_dumpable_behavior};
use rustix::thread::{
    CapabilitySet, capabilities, remove_capability_from_bounding_set, set_capabilities,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::{Gap, Sandbox};

/// The first version of Landlock with all that we ask of it. An older kernel does what it can.
const VERSION: ABI = ABI::V6;

const DEVICES: [&str; 5] = ["/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"];

/// Where a program may also write, in a jail.
const TEMPORARY_FOLDERS: [&str; 2] = ["/tmp", "/dev/shm"];

/// The largest file that a confined program may write.
const FILE_MIB: u64 = 64;

impl Sandbox {
    /// Confines this thread for good, and all that it starts. They may write in `scratch`.
    pub fn confine_this_thread(&self, scratch: &Path) -> io::Result<()> {
        self.restrict(scratch).map_err(io::Error::other)?;
        hide_other_processes()?;
        // If this kernel cannot, `gaps` has said so.
        refuse_sockets().ok();
        Ok(())
    }

    fn restrict(&self, scratch: &Path) -> Result<(), RulesetError> {
        // With a device of its own, a program that runs as root could read the whole disk.
        let own = AccessFs::from_all(VERSION) & !(AccessFs::MakeChar | AccessFs::MakeBlock);
        let shared = TEMPORARY_FOLDERS.iter().filter(|_| self.jail.is_some());
        Ruleset::default()
            .handle_access(AccessFs::from_all(VERSION))?
            .handle_access(AccessNet::from_all(VERSION))?
            .scope(Scope::from_all(VERSION))?
            .create()?
            .add_rules(path_beneath_rules(self.readable.iter(), AccessFs::from_read(VERSION)))?
            .add_rules(path_beneath_rules(DEVICES, AccessFs::from_file(VERSION)))?
            .add_rules(path_beneath_rules([scratch], own))?
            .add_rules(path_beneath_rules(shared, own))?
            .restrict_self()?;
        Ok(())
    }
}

/// Landlock keeps a program from the memory and the environment of other processes, but root's
/// capabilities get round that. So the thread keeps only the capability to use other users' files,
/// such as their tools.
fn hide_other_processes() -> io::Result<()> {
    let mut sets = capabilities(None)?;
    // A program that root starts would ask for these again, and so get addresses at random.
    for capability in (sets.permitted - CapabilitySet::DAC_OVERRIDE).iter() {
        remove_capability_from_bounding_set(capability).ok();
    }
    sets.effective &= CapabilitySet::DAC_OVERRIDE;
    sets.permitted &= CapabilitySet::DAC_OVERRIDE;
    sets.inheritable = CapabilitySet::empty();
    set_capabilities(None, sets)?;
    // This thread shares the program's confinement, and would be a way into our own memory.
    Ok(set_dumpable_behavior(DumpableBehavior::NotDumpable)?)
}

/// The words that limit the size of a command's files. That limit binds a whole process, so a shell
/// sets the limit for itself and then becomes the command.
pub fn limit_on_files() -> Vec<OsString> {
    let ours = getrlimit(Resource::Fsize).current.unwrap_or(u64::MAX);
    let blocks = ours.min(FILE_MIB << 20) / 512;
    ["/bin/sh", "-c", &format!("ulimit -f {blocks}; exec \"$@\""), "sh"].map(Into::into).into()
}

/// Landlock alone lets a program listen on a port that it has not chosen, and an older one knows
/// nothing of the network. So no socket can be made, except a connected pair of streams, which Node
/// and Python use as pipes.
fn refuse_sockets() -> Result<(), Box<dyn std::error::Error>> {
    let argument = |place, test, value: i32| {
        SeccompRule::new(vec![SeccompCondition::new(
            place,
            SeccompCmpArgLen::Dword,
            test,
            value as u64,
        )?])
    };
    // One end of a pair for datagrams can send to any address. A raw Unix socket is one of those.
    let of_type = |kind| argument(1, SeccompCmpOp::MaskedEq(0xf), kind);
    let open_pairs = vec![
        argument(0, SeccompCmpOp::Ne, libc::AF_UNIX)?,
        of_type(libc::SOCK_DGRAM)?,
        of_type(libc::SOCK_RAW)?,
    ];
    // `io_uring` has a way of its own to make a socket.
    let refused = [
        (libc::SYS_socket, Vec::new()),
        (libc::SYS_io_uring_setup, Vec::new()),
        (libc::SYS_socketpair, open_pairs),
    ];
    let filter = SeccompFilter::new(
        refused.into(),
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
