//! Transcripts: commands with their expected output. `docs/transcripts.md` describes the formats.
//!
//! [`parse`] turns a file of any format into a [`Transcript`]. A [`Replay`] then compares it with
//! the answers of the rules or of a program, and `update` writes the rules' answers into it.

mod batch;
mod blocks;
mod cases;
mod compare;
mod directives;
mod editions;
mod error;
mod find;
mod formats;
mod locate;
mod recognise;
mod referee;
mod replay;
mod report;
mod score;
#[cfg(test)]
mod tests;
mod update;

pub use batch::Batch;
pub use blocks::blocks;
pub use cases::Transcript;
pub use compare::printed_lines;
pub use error::TranscriptError;
pub use find::read_all;
pub use formats::{SET_UP_END, SET_UP_START, parse};
pub use locate::{locate, short_wait};
pub use replay::Replay;
pub use score::Score;

/// The first line of a report of `check`, which is a transcript too.
pub const REPORT_MARK: &str = "#tabuleiro report";
