//! The shell's subcommands: arguments in, exit code out. `app.rs` chooses among them.

pub mod args;
pub mod completions;
pub mod error;
mod input;
pub mod language;
pub mod options;
pub mod prompt;
pub mod replay;
pub mod script;
pub mod simulate;
pub mod usage;
pub mod values;
