//! The examples in the statement of a race, which are taken from games on its track.

use std::collections::{BTreeMap, BTreeSet};

use super::statement::Examples;
use crate::classroom::check::compare::PrintedLine;
use crate::classroom::check::reading::Reading;
use crate::classroom::check::script::Script;
use crate::classroom::check::{Exam, random};
use crate::messages::narration::Sort;
use crate::render::Form;

/// To show one more sort of line, the worked game may be this many lines longer.
const LINES_PER_SORT: i64 = 12;

/// Each line is named after its [`Sort`]. A sort that no game on the track prints has no example,
/// and the statement leaves that sort out.
pub fn examples(exam: &Exam) -> Examples {
    let games = random::games(&exam.subject, &Reading::strictest(&exam.subject), exam.seed);
    let worked_game = games.iter().max_by_key(|game| merit(game)).expect("there are games");

    // An example is easier to follow if the reader meets it again in the worked game.
    let probes = exam.strictest_probes.iter().map(|probe| &probe.script);
    let mut lines = BTreeMap::new();
    for line in [worked_game].into_iter().chain(probes).chain(&games).flat_map(Script::lines) {
        if let Some(sort) = sort_of(line) {
            lines.entry(format!("{sort:?}")).or_insert_with(|| line.text.clone());
        }
    }
    Examples { lines, worked_game: worked_game.output() }
}

/// How good an example `game` is: it should show many sorts of line, and be short.
fn merit(game: &Script) -> i64 {
    let sorts: BTreeSet<_> = game.lines().map(sort_of).collect();
    sorts.len() as i64 * LINES_PER_SORT - game.lines().count() as i64
}

/// The sort under which the statement lists `line`.
fn sort_of(line: &PrintedLine) -> Option<Sort> {
    match line.form? {
        Form::Sentence(Sort::RankedWithOnePlay) => Some(Sort::Ranked),
        Form::Sentence(sort) => Some(sort),
        Form::PlayerRow | Form::TrapRow | Form::Refusal => None,
    }
}
