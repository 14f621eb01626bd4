//! The prompt, driven through a real pseudo-terminal and read through a terminal emulator.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;
mod guided;
mod prompt;
mod pty;
mod shell;
mod transcripts;
