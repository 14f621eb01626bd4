//! Starts a program, feeds it, and makes sure that nothing it leaves running can block this side.

use std::io::{self, PipeReader, PipeWriter, Write};

use super::Program;
use super::group::Group;
use super::guard::guard;
use super::watch::{Ending, Limits, Watch};
use crate::interrupt;

/// Opens what a program's standard output goes through, as [`io::pipe`] does.
pub type OpenChannel = fn() -> io::Result<(PipeReader, PipeWriter)>;

/// What a program did.
pub struct Captured {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub ending: Ending,
    pub has_read_input: bool,
}

pub fn capture(
    program: &dyn Program,
    input: &[u8],
    limits: Limits,
    open_stdout: OpenChannel,
) -> io::Result<Captured> {
    let _hold = interrupt::Hold::new()?;
    // The guard must start first, with no pipe there to inherit.
    guard();
    // We keep the reading end of its input too, to see afterwards what it left unread.
    let (mut stdin, mut feed) = io::pipe()?;
    let (group, mut watch) = start(program, &stdin, program.limits(limits), open_stdout)?;

    let unread = std::thread::scope(|scope| {
        std::thread::Builder::new().spawn_scoped(scope, move || feed.write_all(input))?;
        let watched = watch.until_the_end(group);
        // This also frees the feeding thread, if the pipe is full.
        let unread = io::copy(&mut stdin, &mut io::sink());
        watched.and(unread)
    })?;
    let output = watch.finish();
    Ok(Captured {
        stdout: output.stdout,
        stderr: output.stderr,
        ending: output.ending,
        has_read_input: input.is_empty() || unread < input.len() as u64,
    })
}

fn start(
    program: &dyn Program,
    stdin: &PipeReader,
    limits: Limits,
    open_stdout: OpenChannel,
) -> io::Result<(Group, Watch)> {
    // Pipes and not files, since a program that opens `/dev/stdout` would empty a file each time.
    let (stdout, to_stdout) = open_stdout()?;
    let (stderr, to_stderr) = io::pipe()?;
    let mut command = program.command()?;
    command.stdin(stdin.try_clone()?).stdout(to_stdout).stderr(to_stderr);
    command.env("NO_COLOR", "1").env_remove("FORCE_COLOR").env_remove("CLICOLOR_FORCE");
    // Python would otherwise go through a set in another order each time.
    command.env("PYTHONHASHSEED", "0");
    Ok((Group::start(command, program)?, Watch::new(stdout, stderr, limits)?))
}
