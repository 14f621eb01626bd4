//! What `check` found, for people and as data.

mod answers;
mod data;
mod findings;
mod mistake;
pub(super) mod notes;
mod sheet;
mod text;

pub use data::{data, untested_rules};
pub use findings::{Report, Verdict};
pub use notes::Note;
pub use sheet::{Layout, Medium};
pub use text::{Origin, for_vpl, plain_text, score_line, text};
