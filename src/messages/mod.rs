//! Every sentence for people, in Portuguese and in English, with a file for each subject.
//!
//! You need no Rust to proofread them. An entry looks like this:
//!
//! ```text
//! walked(who, square) {
//!     pt: "{who} andou para {square}",
//!     en: "{who} moved to {square}",
//! }
//! ```
//!
//! Change only what is between the quotes, and keep each `{name}`: the program puts a value there.
//! Two texts with a `|` between them are the singular and the plural. `\n` starts a new line, and a
//! `\` at the end of a line only joins it to the next.
//!
//! In code, each entry is a function that gives a [`Message`], such as `walked("azul", 7)`. The
//! language is chosen last, by [`Message::text`]. An entry that lacks a language does not compile.
//!
//! Within `errors!` and `variants!`, each entry is a variant of an enum, and its values have types.
//!
//! The lines that a game prints are in `narration.rs`, as the variants of one type. The title of a
//! probe stands in its row, in `classroom/check/probes/`.
//!
//! The errors of the layers below this one have their English beside their definition. Their
//! Portuguese is in `game_errors.rs`.

#[macro_use]
pub mod message;
#[macro_use]
mod line;
mod lang;
pub mod template;
pub mod values;

pub mod arguments;
pub mod board;
pub mod cli;
pub mod commands;
pub mod files;
mod game_errors;
pub mod guided;
pub mod help;
pub mod names;
pub mod narration;
pub mod odds;
pub mod programs;
pub mod prompt;
pub mod questions;
pub mod replay;
pub mod rules;
pub mod saves;
pub mod tracks;
pub mod transcripts;

pub use lang::{Lang, Languages};
pub use line::{Number, Value};
pub use message::{Cause, Message, Phrase};
pub use names::Named;
pub use values::{Decimal, OneOf, Quoted};
