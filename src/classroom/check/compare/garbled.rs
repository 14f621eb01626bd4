//! Lines with something that is no value in the place of one, as in `Vez de azul (Normal@27973e)`.
//!
//! Such a line says nothing false, so it is a slip of form. It proves nothing either. Only lines
//! that describe the game may be garbled: the lines of a move must say what happened.

use similar::DiffTag;

use super::PrintedLine;
use crate::messages::names::is_colour_or_kind;
use crate::render::Form;
use crate::text::{differences, fold};

/// Whether `actual` has every word of `expected` that is no value, whatever its values are.
pub fn has_the_words_of(expected: &PrintedLine, actual: &PrintedLine) -> bool {
    let is_a_description = matches!(expected.form, Some(Form::Sentence(_)))
        && expected.topic().is_some_and(|topic| !topic.changes_the_game());
    is_a_description
        && edits(expected, actual).iter().all(|edit| edit.removed.iter().all(|word| is_value(word)))
}

/// Whether `actual` is `expected` with values that cannot be read, and with none that is wrong.
pub fn is_garbling(expected: &PrintedLine, actual: &PrintedLine) -> bool {
    has_the_words_of(expected, actual)
        && edits(expected, actual).iter().all(|edit| !edit.added.iter().any(|word| is_value(word)))
}

struct Edit {
    removed: Vec<String>,
    added: Vec<String>,
}

fn edits(expected: &PrintedLine, actual: &PrintedLine) -> Vec<Edit> {
    let old = words(expected);
    let new = words(actual);
    let [old_words, new_words] = [&old, &new].map(|it| Vec::from_iter(it.iter().map(|it| &**it)));
    let mut edits = Vec::new();
    for edit in differences(&old_words, &new_words) {
        if edit.tag() != DiffTag::Equal {
            let removed = old[edit.old_range()].to_vec();
            edits.push(Edit { removed, added: new[edit.new_range()].to_vec() });
        }
    }
    edits
}

/// What stands between spaces, without the punctuation around it. An address stays in one piece.
fn words(line: &PrintedLine) -> Vec<String> {
    let words = line.bare.split_whitespace();
    let bare = words.map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    bare.filter(|word| !word.is_empty()).map(fold).collect()
}

fn is_value(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit()) || is_colour_or_kind(word)
}
