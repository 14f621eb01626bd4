//! The shell: a line becomes a [`Command`], which a [`Session`] carries out or refuses.

mod access;
mod actions;
mod command;
mod completion;
mod error;
mod help;
mod line;
mod lineup;
mod names;
pub(crate) mod notation;
pub(crate) mod parse;
mod reply;
pub(crate) mod save;
mod session;
#[cfg(test)]
mod tests;
pub(crate) mod track_file;
mod values;
mod verb;

pub(crate) use access::Access;
pub(crate) use command::{Action, Command, Person, Play, Question, Resume, WhatToReplay};
pub(crate) use completion::{Completion, complete};
pub(crate) use error::{CommandError, LONGEST_NAME};
pub(crate) use line::{command_text, echo, split_word};
pub(crate) use lineup::Lineup;
pub(crate) use names::{check_name, is_seat_id, seat_called};
pub(crate) use reply::{Next, Reply};
pub use session::{Error, Session};
pub(crate) use values::scientific;
pub(crate) use verb::{Verb, is_end};
