//! Compares words as people type them.

use std::borrow::Cow;

use similar::DiffOp;
use similar::algorithms::{Capture, Compact, Replace, myers};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// `word` in lower case and without accents.
pub fn fold(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase();
    }
    word.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

/// `text` with each accent joined to its letter. macOS writes them apart.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfc().collect() }
}

/// The one of `options` that `word` is a typing mistake away from, if there is one.
pub fn nearest<'a>(word: &str, options: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    // No option is this long, and comparing a whole line would be slow.
    let word = fold(&word[..word.floor_char_boundary(40)]);
    // One or two letters are near to almost anything.
    if word.len() <= 2 {
        return None;
    }
    options
        .into_iter()
        .map(|option| (option, strsim::damerau_levenshtein(&word, &fold(option))))
        .filter(|&(option, mistakes)| mistakes <= if option.len() > 6 { 2 } else { 1 })
        .min_by_key(|&(_, mistakes)| mistakes)
        .map(|(option, _)| option)
}

/// Like [`nearest`], but if no option is that near, the one that looks most like `word`.
pub fn most_similar<'a>(word: &str, options: &[&'a str]) -> Option<&'a str> {
    let start = &word[..word.floor_char_boundary(40)];
    nearest(word, options.iter().copied()).or_else(|| {
        options
            .iter()
            .copied()
            .max_by_key(|option| (strsim::jaro_winkler(start, option) * 1e3) as u32)
    })
}

/// The fewest edits that turn the `old` words or lines into the `new`.
pub fn differences(old: &[&str], new: &[&str]) -> Vec<DiffOp> {
    // The library's short cut for this would compile all of its algorithms into our program.
    let mut edits = Compact::new(Replace::new(Capture::new()), old, new);
    let Ok(()) = myers::diff(&mut edits, old, 0..old.len(), new, 0..new.len());
    edits.into_inner().into_inner().into_ops()
}
