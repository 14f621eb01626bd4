//! What can be run: any command that the user names, or a program with surroundings of its own.

use std::ffi::{OsStr, OsString};
use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::Limits;

/// A program that can be started any number of times.
pub trait Program: Debug + Send + Sync {
    /// What a message calls the program.
    fn name(&self) -> &OsStr;

    fn command(&self) -> io::Result<Command>;

    /// The `usual` limits of a run, or tighter ones.
    fn limits(&self, usual: Limits) -> Limits {
        usual
    }

    /// On Linux, sets up the thread that is about to start the program, and does nothing after.
    #[cfg(target_os = "linux")]
    fn prepare_thread(&self) -> io::Result<()> {
        Ok(())
    }

    /// What the program `said` of an error, as its author should read it.
    fn for_its_author(&self, said: &str) -> String {
        said.into()
    }
}

/// A program's name and its arguments, run in our own folder and environment.
#[derive(Debug)]
pub struct UsersCommand(pub Vec<OsString>);

impl Program for UsersCommand {
    fn name(&self) -> &OsStr {
        &self.0[0]
    }

    fn command(&self) -> io::Result<Command> {
        let mut command = Command::new(path_of(self.name(), &std::env::current_dir()?));
        command.args(&self.0[1..]);
        Ok(command)
    }
}

/// The file that `name` starts in `folder`. This finds a `.cmd` launcher on Windows, and a relative
/// path within that folder.
pub fn path_of(name: &OsStr, folder: &Path) -> PathBuf {
    which::which_in(name, std::env::var_os("PATH"), folder).unwrap_or_else(|_| name.into())
}
