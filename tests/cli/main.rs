//! The program as a script or another program meets it: arguments, pipes and files.

#[cfg(feature = "classroom")]
#[path = "../classroom/cli.rs"]
mod classroom;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/drafts.rs"]
mod drafts;
mod forecasts;
mod formats;
mod pipe;
mod piped_transcripts;
mod replay;
mod saves;
#[path = "../common/seeded.rs"]
mod seeded;
mod systems;
mod tracks;
mod what_if;

use std::fs;
use std::time::Duration;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

/// An empty folder to run the program in. It is the home folder too.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write(name, content);
        folder
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    /// The program with `args`, which spaces keep apart.
    fn command(&self, args: &str) -> assert_cmd::Command {
        let mut command = cargo_bin_cmd!();
        command.current_dir(&self.0).env("HOME", self.0.path()).env("USERPROFILE", self.0.path());
        command.args(args.split_whitespace()).timeout(Duration::from_secs(300));
        command
    }

    fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Assert {
        self.command(args).write_stdin(input.as_ref()).assert()
    }

    /// What the last command of `script` prints.
    fn answer(&self, script: &str) -> String {
        let output = stdout(self.run("", script).success());
        let last = output.rsplit_once("\n$").map_or(&*output, |(_, last)| last);
        last.split_once('\n').unwrap().1.to_owned()
    }
}

fn stdout(run: Assert) -> String {
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn stderr(run: Assert) -> String {
    String::from_utf8(run.get_output().stderr.clone()).unwrap()
}

#[track_caller]
fn assert_has(text: impl AsRef<str>, part: &str) {
    assert!(text.as_ref().contains(part), "no {part:?} in:\n{}", text.as_ref());
}

/// `text`, whose characters are all in Latin-1, in each form that an editor may save it.
fn saved_forms(text: &str) -> [Vec<u8>; 7] {
    let utf16 =
        |text: String, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let crlf = text.replace('\n', "\r\n");
    [
        text.into(),
        format!("\u{feff}{text}").into(),
        text.replace('\n', "\r").into(),
        crlf.chars().map(|c| u8::try_from(c).unwrap()).collect(),
        utf16(format!("\u{feff}{crlf}"), u16::to_le_bytes),
        utf16(format!("\u{feff}{text}"), u16::to_be_bytes),
        crlf.into(),
    ]
}
