//! The shell: a line becomes a [`Command`], which a [`Session`] carries out or refuses.

mod command;
mod completion;
pub(crate) mod export;
mod help;
pub(crate) mod notation;
#[cfg(test)]
mod properties;
mod refusal;
pub(crate) mod save;
mod session;
pub(crate) mod track_file;
mod values;
mod verb;

pub(crate) use command::{Command, Context, Resume, check_name};
pub(crate) use completion::complete;
pub(crate) use refusal::Refusal;
pub(crate) use session::{Access, Next, echo};
pub use session::{Error, Session};
pub(crate) use values::{scientific, seat_called};
pub(crate) use verb::{Verb, command_text, is_end, split_word};
