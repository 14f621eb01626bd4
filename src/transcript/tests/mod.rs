//! The fine points of reading, comparing and running. `tests/cli/` has the formats as users meet
//! them.

mod compare;
mod read;
#[cfg(unix)]
mod run;
mod update;

use std::path::Path;

use super::{Replay, Score, Transcript};
use crate::messages::{Lang, Languages, Message};
use crate::play::Settings;
use crate::process::Solver;

fn parse(name: &str, text: &str) -> Result<Transcript, String> {
    super::parse(Path::new(name), text).map_err(|error| error.text(Lang::En))
}

/// The report and the summary of a replay of `text`.
fn replay(text: &str, solver: Option<&Solver>, exact: bool) -> String {
    let settings = &Settings::default();
    let mut score = Score::default();
    let mut report = Vec::new();
    let replay = Replay {
        only_cases: None,
        solver,
        languages: Languages::PIPE,
        settings,
        exact,
        lang: Lang::En,
    };
    replay.run(&parse("t", text).unwrap(), &mut score, &mut report).unwrap();
    String::from_utf8(report).unwrap() + &score.summary(Lang::En)
}
