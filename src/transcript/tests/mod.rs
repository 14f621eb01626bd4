//! The fine points of reading, comparing and running. `tests/cli/` has the formats as users meet them.

mod compare;
mod read;
#[cfg(unix)]
mod run;
#[cfg(unix)]
pub mod scripts;
mod update;

use std::path::Path;

use super::{Replay, Score, Solver, Transcript};
use crate::narration::Languages;
use crate::play::Settings;
use crate::text::{Lang, Worded};

fn parse(name: &str, text: &str) -> Result<Transcript, String> {
    Transcript::parse(Path::new(name), text).map_err(|error| error.words(Lang::En))
}

/// The report and the summary of a replay of `text`.
fn replay(text: &str, solver: Option<&Solver>, exact: bool) -> String {
    let (settings, mut score, mut report) = (&Settings::default(), Score::default(), Vec::new());
    let replay = Replay { solver, languages: Languages::PIPE, settings, exact, lang: Lang::En };
    replay.run(&parse("t", text).unwrap(), &mut score, &mut report).unwrap();
    String::from_utf8(report).unwrap() + &score.summary(Lang::En)
}
