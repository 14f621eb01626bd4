//! Gives each slip of form an identity, so that a slip is paid for once however often it shows.

use super::Topic;
use super::decoration::Decoration;
use super::line::{FILLERS, PrintedLine, tokens};
use crate::messages::names::is_colour_or_kind;
use crate::text::{differences, fold};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    /// Anything about the echo, and any text before the first echo or after the last.
    Echo,
    /// One text in the place of another, such as `jogador` for `player`.
    Words {
        expected: String,
        actual: String,
    },
    Decoration(Decoration),
    Spacing,
    LetterCase,
    Accents,
    /// Another spelling of colours or kinds.
    Names,
    /// A value that cannot be read, in lines of this topic.
    GarbledValue(Option<Topic>),
    RowWidth,
    RowFiller,
    RowMark(Topic),
    /// A line where the rules print none. All that are no line of the game, such as debug lines,
    /// are one slip, whatever they say.
    ExtraLine(Option<Topic>),
    /// The right lines in the wrong order: among those of one topic, or else among any.
    Order(Option<Topic>),
}

impl Slip {
    /// The slips in a line that means the same as the `expected` one.
    pub fn between(expected: &PrintedLine, actual: &PrintedLine) -> Vec<Self> {
        let mut slips = match expected.topic() {
            Some(topic) if !expected.cells().is_empty() && !actual.cells().is_empty() => {
                in_row(topic, expected, actual)
            }
            _ => in_words(&expected.bare, &actual.bare),
        };
        slips.extend(Self::of_decorations(actual));
        slips
    }

    pub fn of_decorations(line: &PrintedLine) -> Vec<Self> {
        line.decorations.iter().copied().map(Self::Decoration).collect()
    }
}

fn in_row(topic: Topic, expected: &PrintedLine, actual: &PrintedLine) -> Vec<Slip> {
    let mut slips = in_words(without_cells(expected), without_cells(actual));
    if expected.cells().len() != actual.cells().len() {
        slips.push(Slip::RowWidth);
    }
    for (wanted, drawn) in expected.cells().into_iter().zip(actual.cells()) {
        if wanted != drawn {
            slips.push(if FILLERS.contains(&wanted) {
                Slip::RowFiller
            } else {
                Slip::RowMark(topic)
            });
        }
    }
    if !actual.bare.ends_with(&String::from_iter(actual.cells())) {
        slips.push(Slip::Spacing);
    }
    slips
}

/// A row up to its first square.
fn without_cells(row: &PrintedLine) -> &str {
    let cells = row.bare.char_indices().rev().filter(|(_, c)| !c.is_whitespace());
    let first_cell = cells.take(row.cells().len()).last().map_or(0, |(offset, _)| offset);
    &row.bare[..first_cell]
}

fn in_words(expected: &str, actual: &str) -> Vec<Slip> {
    let old = tokens(expected);
    let new = tokens(actual);
    let edits = differences(&old, &new);
    let changes = edits.iter().filter(|edit| edit.tag() != similar::DiffTag::Equal);
    changes
        .map(|edit| of_edit(&old[edit.old_range()].concat(), &new[edit.new_range()].concat()))
        .collect()
}

fn of_edit(expected: &str, actual: &str) -> Slip {
    let expected = expected.replace(' ', "");
    let actual = actual.replace(' ', "");
    if expected == actual {
        Slip::Spacing
    } else if expected.to_lowercase() == actual.to_lowercase() {
        Slip::LetterCase
    } else if fold(&expected) == fold(&actual) || is_garbled(&expected, &actual) {
        Slip::Accents
    } else if is_colour_or_kind(&expected) && is_colour_or_kind(&actual) {
        Slip::Names
    } else {
        Slip::Words { expected: fold(&expected), actual: fold(&actual) }
    }
}

/// Whether `actual` is `expected` in a wrong encoding, as `n?o` is `não`.
fn is_garbled(expected: &str, actual: &str) -> bool {
    let plain_letters = expected.chars().filter(char::is_ascii_alphabetic);
    !expected.is_ascii() && plain_letters.eq(actual.chars().filter(char::is_ascii_alphabetic))
}
