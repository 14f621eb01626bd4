//! The language of this run's messages.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::sync::LazyLock;

use crate::messages::{Lang, Named, Phrase};

/// That of `--lang`, or else that of the locale at a terminal, or else English.
pub static LANG: LazyLock<Lang> = LazyLock::new(|| match flag() {
    Some(lang) => lang,
    None if io::stdout().is_terminal() => Lang::of_locale(),
    None => Lang::En,
});

/// `phrase` in that language.
pub fn say(phrase: Phrase) -> &'static str {
    phrase.as_str(*LANG)
}

/// Finds `--lang` before the arguments are parsed, since their help is part of the parser.
fn flag() -> Option<Lang> {
    let mut words = arguments().map(|word| word.to_string_lossy().into_owned());
    while let Some(word) = words.next().filter(|word| word != "--") {
        if word == "--lang" {
            return Lang::from_name(&words.next()?);
        }
        if let Some(name) = word.strip_prefix("--lang=") {
            return Lang::from_name(name);
        }
    }
    None
}

/// The arguments of this process. The shells of Windows leave `*.md` to the program to expand.
pub fn arguments() -> impl Iterator<Item = OsString> {
    #[cfg(windows)]
    return wild::args_os();
    #[cfg(not(windows))]
    std::env::args_os()
}
