//! The two languages. Every text is written in both at once, so none can be left out.

use std::fmt::Debug;
use std::io::{self, ErrorKind};
use std::panic::{RefUnwindSafe, UnwindSafe};

/// Formats the first string in Portuguese, or the second in English.
macro_rules! tr {
    ($lang:expr, $pt:literal, $en:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match $lang {
            $crate::text::Lang::Pt => format!($pt $(, $name = $value)*),
            $crate::text::Lang::En => format!($en $(, $name = $value)*),
        }
    };
}

pub(crate) use tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    Pt,
    En,
}

impl Lang {
    /// Portuguese if the user's locale is, and otherwise English.
    pub fn of_locale() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        if locale.to_lowercase().starts_with("pt") { Self::Pt } else { Self::En }
    }

    pub fn pick<T>(self, pt: T, en: T) -> T {
        match self {
            Self::Pt => pt,
            Self::En => en,
        }
    }

    /// `a, b or c`.
    pub fn one_of(self, options: &[impl AsRef<str>]) -> String {
        let options: Vec<&str> = options.iter().map(AsRef::as_ref).collect();
        match options.split_last() {
            Some((last, rest)) if !rest.is_empty() => {
                format!("{} {} {last}", rest.join(", "), self.pick("ou", "or"))
            }
            _ => options.concat(),
        }
    }
}

/// What makes a noun plural, for the nouns that take an `s` in both languages.
pub fn plural(count: impl TryInto<u8>) -> &'static str {
    if matches!(count.try_into(), Ok(1)) { "" } else { "s" }
}

/// Data that can be put into words, once it is known who reads them.
pub trait Worded: Debug + Send + Sync + UnwindSafe + RefUnwindSafe + 'static {
    fn words(&self, lang: Lang) -> String;
}

/// What the system said of a file or a program that it could not use.
#[derive(Debug)]
pub struct SystemError {
    kind: ErrorKind,
    /// For the rare causes that have no words here.
    text: String,
}

impl From<io::Error> for SystemError {
    fn from(error: io::Error) -> Self {
        let text = error.to_string();
        // A temporary file's error ends in a path that the user never named.
        let end = [" (os error", " at path "].iter().filter_map(|tail| text.find(tail)).min();
        Self { kind: error.kind(), text: super::clip(&text[..end.unwrap_or(text.len())], 200) }
    }
}

impl Worded for SystemError {
    fn words(&self, lang: Lang) -> String {
        let (pt, en) = match self.kind {
            ErrorKind::NotFound => ("arquivo ou pasta não existe", "no such file or folder"),
            ErrorKind::PermissionDenied => ("permissão negada", "permission denied"),
            ErrorKind::IsADirectory => {
                ("é uma pasta, não um arquivo", "it is a folder, not a file")
            }
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
                ("há um arquivo no lugar de uma pasta", "a file is where a folder should be")
            }
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                ("o disco está cheio", "the disk is full")
            }
            ErrorKind::ReadOnlyFilesystem => ("o disco é somente leitura", "the disk is read-only"),
            ErrorKind::InvalidFilename => ("o nome não é válido", "the name is not valid"),
            _ => return tr!(lang, "erro do sistema: {text}", "{text}", text = self.text),
        };
        lang.pick(pt, en).into()
    }
}
