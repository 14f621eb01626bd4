//! What a program may add to a line without changing what it says: colours, and a counter in front.
//!
//! The digits in either are no values of the game.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoration {
    /// Any of the codes that a terminal obeys.
    Colour,
    Counter,
}

pub fn without_colours(line: &str) -> Cow<'_, str> {
    if !line.contains('\u{1b}') {
        return line.into();
    }
    anstream::adapter::strip_str(line).to_string().trim_end().to_owned().into()
}

/// What follows a start with a number in it, such as `[32] `, `(turno 3) ` or `12:05 - `. No line of
/// a game starts with a bracket or a number.
pub fn after_a_counter(line: &str) -> Option<&str> {
    let bracket = if line.starts_with(['[', '(']) { line.find([']', ')']) } else { None };
    let rest = line[bracket.unwrap_or(0)..].trim_start_matches(|c: char| {
        // The `º` of an ordinal counts as a letter.
        c == 'º' || (!c.is_alphabetic() && c != '$')
    });
    let start = line.strip_suffix(rest)?;
    if start.contains(char::is_numeric) { Some(rest) } else { None }
}
