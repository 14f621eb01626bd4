//! Times a whole process, from start to exit, and reads its peak memory.

use std::fs::{self, File};
use std::io;
use std::process::Command;
use std::time::Instant;

use tempfile::NamedTempFile;

pub const TABULEIRO: &str = env!("CARGO_BIN_EXE_tabuleiro");
pub const HELPER: &str = "--measure";

/// Each figure is the best of this many runs: the one that other work disturbed least.
pub const RUNS: usize = 15;

/// A build of the latest release, to time in the same run.
pub fn before() -> Option<String> {
    std::env::var("TABULEIRO_BEFORE").ok()
}

pub struct Usage {
    pub seconds: f64,
    pub megabytes: f64,
    /// What the process printed.
    pub output: NamedTempFile,
}

pub fn file_with(text: &str) -> io::Result<NamedTempFile> {
    let file = NamedTempFile::new()?;
    fs::write(&file, text)?;
    Ok(file)
}

pub fn path(file: &NamedTempFile) -> &str {
    file.path().to_str().expect("temporary paths are UTF-8")
}

/// The best time and the worst memory of each of `commands`. They take turns, so that a busy spell
/// of the machine does not fall on one alone.
pub fn in_turns(commands: &[Vec<&str>]) -> io::Result<Vec<Usage>> {
    let mut usages =
        commands.iter().map(|command| once(command)).collect::<io::Result<Vec<_>>>()?;
    for _ in 1..RUNS {
        for (command, best) in commands.iter().zip(&mut usages) {
            let next = once(command)?;
            best.seconds = best.seconds.min(next.seconds);
            best.megabytes = best.megabytes.max(next.megabytes);
        }
    }
    Ok(usages)
}

pub fn once(command: &[&str]) -> io::Result<Usage> {
    let output = NamedTempFile::new()?;
    let mut helper = Command::new(std::env::current_exe()?);
    let report = helper.arg(HELPER).args(command).stdout(File::create(&output)?).output()?.stderr;
    let report = String::from_utf8_lossy(&report);
    // The command's own remarks come before the helper's figures.
    let figures = report.lines().last().unwrap_or_default();
    let (seconds, megabytes) = serde_json::from_str(figures).expect(&report);
    Ok(Usage { seconds, megabytes, output })
}

/// Runs `command` from a small, fresh process, as a child's peak memory counts its parent's too.
pub fn helper(command: &[String]) -> io::Result<()> {
    let start = Instant::now();
    let status = Command::new(&command[0]).args(&command[1..]).status()?;
    // `check` exits with 1 for a program that has mistakes.
    assert!(status.success() || (command[1] == "check" && status.code() == Some(1)));
    eprint!("[{}, {}]", start.elapsed().as_secs_f64(), peak_bytes_of_child()? / 1e6);
    Ok(())
}

#[cfg(unix)]
fn peak_bytes_of_child() -> io::Result<f64> {
    use nix::sys::resource::{UsageWho, getrusage};
    let unit = if cfg!(target_vendor = "apple") { 1.0 } else { 1024.0 };
    Ok(getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() as f64 * unit)
}

#[cfg(not(unix))]
fn peak_bytes_of_child() -> io::Result<f64> {
    Err(io::Error::other("the benchmark reads peak memory only on Unix"))
}
