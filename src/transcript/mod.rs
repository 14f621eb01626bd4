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
pub mod cases;
pub mod compare;
mod directives;
mod editions;
pub mod export;
mod failure;
pub mod find;
pub mod formats;
mod keyed;
pub mod locate;
mod matching;
mod pasted;
mod piped;
mod recognise;
mod referee;
mod replay;
pub mod report;
pub mod score;
mod scout;
mod stream;
#[cfg(test)]
mod tests;
pub mod trial;
pub mod update;

pub use crate::messages::transcripts::TranscriptError;
pub use batch::Batch;
pub use blocks::blocks;
pub use cases::Transcript;
pub use directives::{Directives, WaitingDirectives};
pub use failure::Failure;
pub use formats::parse;
pub use keyed::{Keyed, Undecided, is_bare_command};
pub use pasted::Pasted;
pub use piped::{Piped, Verdict};
pub use recognise::{command, counts};
pub use referee::Referee;
pub use replay::Replay;
pub use score::Score;
pub use stream::Audience;

/// The first line of a report of `check`, which is a transcript too.
pub const REPORT_MARK: &str = "#tabuleiro report";
