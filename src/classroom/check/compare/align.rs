//! Finds which printed line stands for each line of the rules.

use similar::DiffTag;

use super::PrintedLine;
use super::garbled::has_the_words_of;
use super::reader::LineReader;
use crate::text::differences;

/// A line that is right but misplaced is looked for this many lines from its place.
const FARTHEST_MOVE: usize = 12;

/// For each `expected` line, the place of its partner among the `actual` ones, if it has one.
pub fn partners(
    expected: &[&PrintedLine],
    actual: &[PrintedLine],
    reader: &LineReader,
) -> Vec<Option<usize>> {
    let old: Vec<String> = expected.iter().map(|line| meaning(line)).collect();
    let new: Vec<String> = actual.iter().map(meaning).collect();
    let edits = differences(&as_strs(&old), &as_strs(&new));
    let mut pairing =
        Pairing { partners: vec![None; expected.len()], is_taken: vec![false; actual.len()] };

    // First the lines that mean the same and are in order, then those that are out of order.
    for edit in edits.iter().filter(|edit| edit.tag() == DiffTag::Equal) {
        for (index, place) in edit.old_range().zip(edit.new_range()) {
            pairing.pair(index, place..place + 1, |_| true);
        }
    }
    for edit in &edits {
        let start = edit.new_range().start.saturating_sub(FARTHEST_MOVE);
        let end = actual.len().min(edit.new_range().end + FARTHEST_MOVE);
        for index in edit.old_range() {
            pairing.pair(index, start..end, |place| new[place] == old[index]);
        }
    }
    // What is left may have a line of its topic in its place, or else a rewording.
    for edit in &edits {
        for index in edit.old_range() {
            let line = expected[index];
            pairing.pair(index, edit.new_range(), |place| actual[place].topic() == line.topic());
            pairing.pair(index, edit.new_range(), |place| {
                let printed = &actual[place];
                reader.is_rewording(printed, line)
                    || (printed.form.is_none() && has_the_words_of(line, printed))
            });
        }
    }
    pairing.partners
}

struct Pairing {
    partners: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl Pairing {
    /// Gives the expected line at `index`, if it has no partner, the first free one that `fits`.
    fn pair(
        &mut self,
        index: usize,
        mut places: std::ops::Range<usize>,
        fits: impl Fn(usize) -> bool,
    ) {
        if self.partners[index].is_none()
            && let Some(place) = places.find(|&place| !self.is_taken[place] && fits(place))
        {
            self.partners[index] = Some(place);
            self.is_taken[place] = true;
        }
    }
}

/// A text that two lines share only if they mean the same.
fn meaning(line: &PrintedLine) -> String {
    format!("{:?} {:?}", line.topic(), line.values)
}

fn as_strs(texts: &[String]) -> Vec<&str> {
    texts.iter().map(String::as_str).collect()
}
