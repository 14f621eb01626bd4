//! Transcripts: commands with their expected output. `docs/transcripts.md` describes the formats.
//!
//! [`parse`] turns a file of any format into a [`Transcript`]. A [`Replay`] then compares it with
//! the answers of the rules or of a program, and `update` writes the rules' answers into it.
//!
//! A transcript is input to the shell too. A [`Pasted`] one is read whole, and a [`Piped`] or a
//! [`Keyed`] one comes line by line. Each way in feeds the one referee, in `referee.rs`.

mod answer;
mod batch;
mod blocks;
mod cases;
mod compare;
mod comparison;
mod directives;
mod editions;
pub mod export;
mod failure;
mod find;
pub mod formats;
mod keyed;
mod locate;
mod pasted;
mod piped;
mod recognise;
mod referee;
mod replay;
mod report;
mod score;
mod scout;
mod stream;
#[cfg(test)]
mod tests;
pub mod update;

pub use crate::messages::transcripts::TranscriptError;
pub use batch::Batch;
pub use blocks::blocks;
pub use cases::Transcript;
pub use compare::printed_lines;
pub use directives::{Directives, WaitingDirectives};
pub use failure::Failure;
pub use find::read_all;
pub use formats::{SET_UP_END, SET_UP_START, parse};
pub use keyed::{Keyed, Undecided, is_bare_command};
pub use locate::{locate, short_wait};
pub use pasted::Pasted;
pub use piped::{Piped, Verdict};
pub use recognise::{command, counts};
pub use referee::Referee;
pub use replay::Replay;
pub use score::Score;
pub use stream::Audience;

/// The first line of a report of `check`, which is a transcript too.
pub const REPORT_MARK: &str = "#tabuleiro report";
