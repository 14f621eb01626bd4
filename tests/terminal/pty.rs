//! The program at the other end of a pseudo-terminal.

use std::fs::File;
use std::io::{BufReader, Read, Write};
use std::os::fd::OwnedFd;
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use pty_process::blocking::{Command, Pts};
use rustix::termios::{LocalModes, OptionalActions, Winsize, tcgetattr, tcsetattr, tcsetwinsize};

use crate::common::{DEADLINE, restore_signals, wait_for};

/// Dropping it ends the program.
pub struct Pty {
    child: Child,
    keyboard: File,
    output: Receiver<u8>,
}

/// The program, with none of our environment.
pub fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_tabuleiro")).env_clear()
}

impl Pty {
    pub fn start(command: Command) -> Self {
        Self::start_on(command, |_| {})
    }

    /// Lets an earlier program `prepare` the terminal first.
    pub fn start_on(command: Command, prepare: fn(&Pts)) -> Self {
        restore_signals();
        let (ours, theirs) = pty_process::blocking::open().unwrap();
        prepare(&theirs);
        // All that is read is then the program's, even if keys are pressed ahead.
        let mut settings = tcgetattr(&theirs).unwrap();
        settings.local_modes.remove(LocalModes::ECHO);
        tcsetattr(&theirs, OptionalActions::Now, &settings).unwrap();
        let child = command.spawn(theirs).unwrap();

        // A thread does the reading, so that a wait for output can have a deadline.
        let keyboard = File::from(OwnedFd::from(ours));
        let bytes = BufReader::new(keyboard.try_clone().unwrap()).bytes();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || bytes.map_while(Result::ok).try_for_each(|it| sender.send(it)));
        Self { child, keyboard, output }
    }

    pub fn resize(&mut self, rows: u16, columns: u16) {
        let size = Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        tcsetwinsize(&self.keyboard, size).unwrap();
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// What the program prints from now on, up to the first of `endings` and with it.
    #[track_caller]
    pub fn read_until(&mut self, endings: &[&str]) -> String {
        let mut bytes = Vec::new();
        while !endings.iter().any(|ending| bytes.ends_with(ending.as_bytes())) {
            match self.output.recv_timeout(DEADLINE) {
                Ok(byte) => bytes.push(byte),
                Err(_) => panic!("no {endings:?} after:\n{}", String::from_utf8_lossy(&bytes)),
            }
        }
        String::from_utf8(bytes).unwrap()
    }

    #[track_caller]
    pub fn wait_for_the_end(&mut self) -> ExitStatus {
        wait_for("the program to end", || self.child.try_wait().unwrap())
    }

    pub fn is_raw(&self) -> bool {
        !tcgetattr(&self.keyboard).unwrap().local_modes.contains(LocalModes::ICANON)
    }

    pub fn signal(&mut self, signal: Signal) {
        kill(Pid::from_raw(self.child.id() as i32), signal).unwrap();
    }

    pub fn kill(&mut self, signal: Signal) {
        self.signal(signal);
        self.wait_for_the_end();
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
