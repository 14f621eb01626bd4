//! What `check` found, for people and as data.

mod data;
mod findings;
mod mistake;
mod notes;
mod sheet;
mod text;

pub use data::{data, untested_rules};
pub use findings::{Report, Verdict};
pub use notes::Notes;
pub use sheet::Layout;
pub use text::{Origin, REPORT_MARK, score_line, text};
