//! The program at a terminal, as a person sees it.

use std::num::NonZero;
use std::path::Path;

use nix::sys::signal::Signal;
use tempfile::TempDir;

use crate::pty::{Pty, program};

/// The editor turns bracketed paste on whenever it starts to read a line.
const READING: &str = "\x1b[?2004h";

/// More rows than any answer has.
const TALL: u16 = 400;

pub struct Shell {
    pub pty: Pty,
    /// The terminal, with all that it has been sent.
    pub terminal: vt100::Parser,
    /// What a tall, empty terminal would show of the answer to the last keys.
    pub screen: String,
    pub prompt: String,
}

fn size(cells: u16) -> NonZero<u16> {
    NonZero::new(cells).unwrap()
}

pub fn home() -> TempDir {
    TempDir::new().unwrap()
}

impl Shell {
    pub fn start(home: impl AsRef<Path>, args: &[&str]) -> Self {
        Self::with_env(home.as_ref(), args, &[])
    }

    /// Only a shell that is started with `jogar` pauses before the computer's moves.
    pub fn with_env(home: &Path, args: &[&str], env: &[(&str, &str)]) -> Self {
        let command = program()
            .args(args)
            .args((!args.contains(&"jogar")).then_some("--no-pause"))
            .current_dir(home)
            .env("TERM", "xterm")
            .env("LANG", "pt_BR.UTF-8")
            .env("HOME", home)
            .env("XDG_STATE_HOME", home.join("state"))
            .envs(env.to_vec());
        let mut shell = Self {
            pty: Pty::start(command),
            terminal: vt100::Parser::new(size(24), size(80), TALL.into()),
            screen: String::new(),
            prompt: String::new(),
        };
        shell.wait();
        shell
    }

    /// Takes in what the program prints, up to the first of `endings`.
    pub fn read_until(&mut self, endings: &[&str]) -> String {
        let bytes = self.pty.read_until(endings);
        self.terminal.process(bytes.as_bytes());
        bytes
    }

    /// Waits for the next prompt.
    pub fn wait(&mut self) -> &mut Self {
        let mut tall = vt100::Parser::new(size(TALL), self.terminal.screen().size().1, 0);
        tall.process(self.read_until(&[READING]).as_bytes());
        self.screen = tall.screen().contents() + "\n";
        self.read_until(&["$ ", "] "]);
        let (row, _) = self.terminal.screen().cursor_position();
        self.prompt = self.rows()[usize::from(row)].clone();
        self
    }

    /// The rows of the terminal, without the spaces at their ends.
    pub fn rows(&self) -> Vec<String> {
        let screen = self.terminal.screen();
        screen.rows(0, screen.size().1.get()).map(|row| row.trim_end().into()).collect()
    }

    pub fn grid(&self) -> String {
        self.rows().join("\n")
    }

    /// The lines that have scrolled off the top, and some of those in view.
    pub fn scrollback(&mut self) -> String {
        let mut text = String::new();
        for rows in (0..=usize::from(TALL)).rev().step_by(10) {
            self.terminal.screen_mut().set_scrollback(rows);
            text += &self.grid();
        }
        text
    }

    pub fn resize(&mut self, rows: u16, columns: u16) -> &mut Self {
        self.pty.resize(rows, columns);
        self.terminal.screen_mut().set_size(size(rows), size(columns));
        self
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.pty.press(keys);
        self
    }

    /// Enters each of `lines` at a prompt of its own.
    pub fn enter(&mut self, lines: &str) -> &mut Self {
        lines.split('\n').fold(self, |shell, line| shell.press(line).press("\r").wait())
    }

    /// Pastes `text` as a terminal with bracketed paste does, and presses Enter.
    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.press(&format!("\x1b[200~{}\x1b[201~\r", text.replace('\n', "\r")));
        // The editor shows the text as it was pasted, and then stops reading.
        self.read_until(&["\x1b[?2004l"]);
        self.wait()
    }

    /// Asserts that the answer to the last keys has `text`.
    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        assert!(self.screen.contains(text), "no {text:?} in:\n{}", self.screen);
        self
    }

    /// Asserts that `text` is on the terminal now.
    #[track_caller]
    pub fn has_in_view(&mut self, text: &str) -> &mut Self {
        assert!(self.grid().contains(text), "no {text:?} in:\n{}", self.grid());
        self
    }

    pub fn kill(&mut self, signal: Signal) {
        self.pty.kill(signal);
    }
}
