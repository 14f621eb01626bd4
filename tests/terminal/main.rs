//! The prompt, driven through a real pseudo-terminal and read through a terminal emulator.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/drafts.rs"]
mod drafts;
mod guided;
mod prompt;
mod pty;
mod screens;
#[path = "../common/seeded.rs"]
mod seeded;
mod shell;
mod transcripts;
