//! Transcripts: commands with their expected output. `docs/transcripts.md` describes the formats.
//!
//! [`parse`] turns a file of any format into a [`Transcript`]. A [`Replay`] then compares it with
//! the answers of the rules or of a program, and `update` writes the rules' answers into it.
//!
//! A transcript is input to the shell too. A [`Pasted`] one is read whole, and a [`Stream`] checks
//! the lines of a pipe as they come.

mod batch;
mod blocks;
mod cases;
mod compare;
mod directives;
mod editions;
mod find;
pub mod formats;
mod last_answer;
mod locate;
mod pasted;
mod recognise;
mod referee;
mod replay;
mod report;
mod score;
mod stream;
#[cfg(test)]
mod tests;
pub mod update;

pub use crate::messages::transcripts::TranscriptError;
pub use batch::{Batch, Failure};
pub use blocks::blocks;
pub use cases::Transcript;
pub use compare::printed_lines;
pub use directives::WaitingDirectives;
pub use find::read_all;
pub use formats::{SET_UP_END, SET_UP_START, parse};
pub use last_answer::LastAnswer;
pub use locate::{locate, short_wait};
pub use pasted::Pasted;
pub use replay::Replay;
pub use score::Score;
pub use stream::{Stream, StreamEnd};

/// The first line of a report of `check`, which is a transcript too.
pub const REPORT_MARK: &str = "#tabuleiro report";
