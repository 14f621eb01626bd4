//! The numbers and the little marks that the answers of analysis share.

use super::Page;
use crate::messages::{Decimal, Lang, Message, Phrase, odds as words};

/// A mark as high as `share` is of 1. Only nothing at all is a dot.
pub fn level(share: f64) -> char {
    const LEVELS: [char; 9] = ['·', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    LEVELS[(share.clamp(0.0, 1.0) * 8.0).ceil() as usize]
}

/// A line with each label in its column. A label is left out where the one before it is in the way.
pub fn ruler(labels: impl IntoIterator<Item = (usize, u64)>) -> String {
    let mut ruler = String::new();
    for (column, label) in labels {
        if ruler.is_empty() || column > ruler.len() {
            ruler = format!("{ruler:column$}{label}");
        }
    }
    ruler
}

/// A share in seven columns. Only one that is certain may read as all or nothing.
pub fn percent(page: &Page, share: f64, is_certain: bool) -> String {
    let mut number = decimal(page, share.abs() * 100.0, 2);
    if !is_certain && number == decimal(page, 100.0, 2) {
        number = format!(">{}", decimal(page, 99.99, 2));
    } else if !is_certain && number == decimal(page, 0.0, 2) {
        number = format!("<{}", decimal(page, 0.01, 2));
    }
    format!("{number:>6}%")
}

pub fn confidence(page: &Page) -> Phrase {
    if page.screen.is_some() { words::confidence() } else { words::confidence_in_a_pipe() }
}

/// In a pipe a number has a point in either language, since transcripts hold it that way.
pub fn decimal(page: &Page, value: f64, places: usize) -> String {
    let lang = if page.screen.is_some() { page.lang() } else { Lang::En };
    Decimal { value, places }.text(lang)
}
