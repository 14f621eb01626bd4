//! Texts written in both languages where they are used. Only `check` and `grade` have any.

use super::{Lang, Message, OneOf};

/// Formats the first string in Portuguese, or the second in English.
macro_rules! tr {
    ($lang:expr, $pt:literal, $en:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match $lang {
            $crate::messages::Lang::Pt => format!($pt $(, $name = $value)*),
            $crate::messages::Lang::En => format!($en $(, $name = $value)*),
        }
    };
}

pub(crate) use tr;

impl Lang {
    pub fn pick<T>(self, pt: T, en: T) -> T {
        match self {
            Self::Pt => pt,
            Self::En => en,
        }
    }

    pub fn one_of(self, options: &[impl Message]) -> String {
        OneOf(options.iter().collect()).text(self)
    }
}
