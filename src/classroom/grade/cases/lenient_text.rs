//! How the output of a case of any exercise is compared.

use crate::text::composed;
use crate::transcript::compare::Standard;
use crate::transcript::compare::Strictness::ExactText;

/// Trailing spaces and extra blank lines do not matter. Every expected line must be there, even one
/// that is blank, or looks like a comment or a command of ours.
pub struct LenientText;

impl Standard for LenientText {
    fn matches(&self, expected: &str, actual: &str) -> bool {
        let (expected, actual) = tidied(expected, actual);
        expected == actual
    }

    fn diff(&self, expected: &str, actual: &str, first_line: usize) -> String {
        let (expected, actual) = tidied(expected, actual);
        ExactText.diff(&expected, &actual, first_line)
    }
}

/// Both texts, without what does not matter.
fn tidied(expected: &str, actual: &str) -> (String, String) {
    let (expected, actual) = (composed(expected), composed(actual));
    let expected: Vec<&str> = expected.lines().map(str::trim_end).collect();
    let mut kept = Vec::new();
    for line in actual.lines().map(str::trim_end) {
        if !line.is_empty() || expected.get(kept.len()) == Some(&"") {
            kept.push(line);
        }
    }
    (joined(&expected), joined(&kept))
}

fn joined(lines: &[&str]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}
