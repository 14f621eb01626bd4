//! A track as the text of a file.

use super::format::VERSION;
use crate::game::race::{Square, Track};

pub fn text(track: &Track) -> String {
    let mut lines = vec![format!("format = {VERSION}")];
    if let Some(name) = &track.name {
        // A string in JSON is a string in TOML too.
        lines.push(format!("name = {}", serde_json::Value::from(name.as_str())));
    }
    lines.push(format!("squares = {}", track.finish()));
    lines.push(format!("dice = {}", if track.one_die { 1 } else { 2 }));
    lines.push(format!("finish = \"{}\"", if track.exact_finish { "exact" } else { "reach" }));
    lines.extend(track.sorts().map(|sort| squares_line(track, sort)));
    lines.join("\n") + "\n"
}

/// `luck = [5, 15]`, or `jumps = { 3 = 11 }`.
fn squares_line(track: &Track, sort: Square) -> String {
    let entries = track.numbers(sort).map(|number| match track.square(number) {
        Square::Jump(to) => format!("{number} = {to}"),
        _ => number.to_string(),
    });
    let entries = entries.collect::<Vec<_>>().join(", ");
    match sort {
        Square::Jump(_) => format!("{} = {{ {entries} }}", sort.key()),
        _ => format!("{} = [{entries}]", sort.key()),
    }
}
