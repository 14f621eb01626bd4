//! The language of this run's messages.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::sync::{LazyLock, OnceLock};

use crate::messages::{Lang, Named, Phrase};

static CHOSEN: OnceLock<Lang> = OnceLock::new();
static OF_READER: LazyLock<Lang> =
    LazyLock::new(|| if io::stdout().is_terminal() { Lang::of_locale() } else { Lang::En });

/// The language that was chosen, or else the locale's at a terminal, or else English.
pub fn lang() -> Lang {
    CHOSEN.get().copied().unwrap_or_else(|| *OF_READER)
}

/// The first choice holds for the whole run.
pub fn choose(lang: Lang) {
    CHOSEN.get_or_init(|| lang);
}

/// `phrase` in the language of this run.
pub fn say(phrase: Phrase) -> &'static str {
    phrase.as_str(lang())
}

/// Obeys `--lang` before the arguments are parsed, since their help is part of the parser.
pub fn obey_the_flag() {
    if let Some(lang) = flag() {
        choose(lang);
    }
}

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
