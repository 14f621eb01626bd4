//! What `check` found, for people and as data.

mod answers;
mod data;
mod findings;
mod mistake;
pub(super) mod notes;
mod text;
mod writer;

pub use data::{data, untested_rules};
pub use findings::{Report, Verdict};
pub use notes::Note;
pub use text::{GradeText, Origin, for_vpl, plain_text, score_line, text};
pub use writer::{Layout, Medium};
