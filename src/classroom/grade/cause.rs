//! Picks the line that names the cause, from what a compiler or a program said when it failed.

use crate::classroom::check::Stop;
use crate::messages::{Lang, Message};

/// The cause has one of these. A warning that quotes a flag such as `-Wno-error` has none.
const SIGNS: [&str; 9] = [
    "error: ",
    "error TS",
    "Error: ",
    "Error [",
    "[ERROR]",
    "Exception",
    "what(): ",
    "undefined reference",
    "multiple definition",
];

/// The cause is never a line of source, which the tools quote with an indent.
pub fn place_of_cause(lines: &[impl AsRef<str>]) -> Option<usize> {
    lines.iter().map(AsRef::as_ref).position(|line| {
        let is_quoted = line.starts_with("   ") || line.starts_with('\t');
        !is_quoted && SIGNS.iter().any(|sign| line.contains(sign))
    })
}

/// What a program said of its crash or, if it said nothing or did not crash, how it stopped.
pub fn cause_of_stop(stop: &Stop, lang: Lang) -> String {
    let said = if stop.is_crash() { cause(&stop.stderr) } else { None };
    said.unwrap_or_else(|| stop.text(lang))
}

/// Without a sign it is the last line, where Python names an exception that has no message.
pub fn cause(lines: &[String]) -> Option<String> {
    let place = place_of_cause(lines).or(lines.len().checked_sub(1))?;
    let mut cause = lines[place].trim().to_owned();
    // `javac` says which symbol it cannot find only after it has quoted the source.
    if let Some(symbol) = lines[place..].iter().take(4).find_map(|it| it.strip_prefix("  symbol:"))
    {
        cause = format!("{cause}: {}", symbol.trim());
    }
    Some(cause)
}
