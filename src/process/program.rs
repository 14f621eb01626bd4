//! Starts a program, feeds it, and makes sure that nothing it leaves running can block this side.

use std::ffi::OsString;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::path::{MAIN_SEPARATOR, PathBuf};
use std::process::Command;
use std::sync::Arc;

use super::Confinement;
use super::group::Group;
use super::guard::guard;
use super::watch::{Ending, Limits, Watch};
use crate::interrupt;

#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The program's name, and its arguments.
    pub command: Vec<OsString>,
    /// The folder that the program runs in, if that is not ours.
    pub folder: Option<PathBuf>,
    /// The program's whole environment, if it is not to have ours.
    pub environment: Option<Vec<(OsString, OsString)>>,
    /// The temporary folder in whose subfolders it was copied and built, if it was.
    pub scratch: Option<PathBuf>,
    /// A confined program may write only in its scratch folder.
    pub confinement: Option<Arc<dyn Confinement>>,
    /// The standard output is a terminal, where the system gives us one, and not a pipe.
    pub writes_to_a_terminal: bool,
}

/// What a program did.
pub struct Captured {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub ending: Ending,
    pub has_read_input: bool,
}

impl Program {
    pub fn run(&self, input: &[u8], limits: Limits) -> io::Result<Captured> {
        let limits = self.confinement.as_ref().map_or(limits, |it| it.limits(limits));
        let _hold = interrupt::Hold::new()?;
        // The guard must start first: outside any confinement, and with no pipe there to inherit.
        guard();
        // We keep the reading end of its input too, to see afterwards what it left unread.
        let (mut stdin, mut feed) = io::pipe()?;
        let (group, mut watch) = self.start(&stdin, limits)?;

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

    /// A program's output, with each path as the author knows it, and not as it is in our copy.
    pub fn with_own_paths(&self, text: &str) -> String {
        let Some(scratch) = &self.scratch else { return text.into() };
        let scratch = scratch.join("").to_string_lossy().into_owned();
        let mut pieces = text.split(&scratch);
        let mut own = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            own.truncate(own.strip_suffix("file://").map_or(own.len(), str::len));
            let after_subfolder =
                piece.trim_start_matches(|c: char| c.is_alphanumeric() || c == '-');
            let within = after_subfolder.trim_start_matches(MAIN_SEPARATOR);
            own += within.strip_prefix(&format!(".{MAIN_SEPARATOR}")).unwrap_or(within);
        }
        own
    }

    fn start(&self, stdin: &PipeReader, limits: Limits) -> io::Result<(Group, Watch)> {
        // Pipes and not files, since a program that opens `/dev/stdout` would empty a file each
        // time.
        let (stdout, to_stdout) = self.open_stdout()?;
        let (stderr, to_stderr) = io::pipe()?;
        let mut command = self.to_command()?;
        command.stdin(stdin.try_clone()?).stdout(to_stdout).stderr(to_stderr);
        let confined = self.confinement.as_deref().zip(self.scratch.as_deref());
        Ok((Group::start(command, confined)?, Watch::new(stdout, stderr, limits)?))
    }

    fn open_stdout(&self) -> io::Result<(PipeReader, PipeWriter)> {
        #[cfg(target_os = "linux")]
        if self.writes_to_a_terminal
            && let Ok(ends) = super::pseudo_terminal::open()
        {
            return Ok(ends);
        }
        io::pipe()
    }

    fn to_command(&self) -> io::Result<Command> {
        let (name, arguments) = self.command.split_first().ok_or(io::ErrorKind::NotFound)?;
        let folder = match &self.folder {
            Some(folder) => folder.clone(),
            None => std::env::current_dir()?,
        };
        // This finds a `.cmd` launcher on Windows, and a relative path in the program's own folder.
        let found = which::which_in(name, std::env::var_os("PATH"), &folder);
        let mut words = self.confinement.as_ref().map(|it| it.prefix()).unwrap_or_default();
        words.push(found.map_or(name.clone(), OsString::from));
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).args(arguments).current_dir(folder);
        if let Some(environment) = &self.environment {
            command.env_clear().envs(environment.iter().cloned());
        }
        command.env("NO_COLOR", "1").env_remove("FORCE_COLOR").env_remove("CLICOLOR_FORCE");
        // Python would otherwise go through a set in another order each time.
        command.env("PYTHONHASHSEED", "0");
        Ok(command)
    }
}
