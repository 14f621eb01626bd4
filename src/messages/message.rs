//! What a message is, and the macro that turns each entry of this folder into one.

use std::fmt::{self, Display, Formatter};

use super::Lang;

/// Something that can be put into words, once it is known who reads them.
pub trait Message {
    fn text(&self, lang: Lang) -> String;

    /// Writes the same as [`Self::text`]. What a long script prints on every line overrides this, to
    /// save a string each time.
    fn write(&self, lang: Lang, out: &mut Formatter) -> fmt::Result {
        out.write_str(&self.text(lang))
    }
}

/// A message and its language, for use in `format!`.
pub struct In<'a>(pub Lang, pub &'a dyn Message);

impl Display for In<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self(lang, message) = self;
        message.write(*lang, out)
    }
}

/// A message with no values in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub(super) pt: &'static str,
    pub(super) en: &'static str,
}

impl Phrase {
    pub fn as_str(self, lang: Lang) -> &'static str {
        match lang {
            Lang::Pt => self.pt,
            Lang::En => self.en,
        }
    }
}

impl Message for Phrase {
    fn text(&self, lang: Lang) -> String {
        self.as_str(lang).into()
    }

    fn write(&self, lang: Lang, out: &mut Formatter) -> fmt::Result {
        out.write_str(self.as_str(lang))
    }
}

/// A message with values in it, as the function that writes it.
pub struct Sentence<F: Fn(Lang, &mut Formatter) -> fmt::Result>(pub F);

impl<F: Fn(Lang, &mut Formatter) -> fmt::Result> Message for Sentence<F> {
    fn text(&self, lang: Lang) -> String {
        In(lang, self).to_string()
    }

    fn write(&self, lang: Lang, out: &mut Formatter) -> fmt::Result {
        (self.0)(lang, out)
    }
}

/// Declares a function for each entry. The module's documentation shows their form.
macro_rules! messages {
    ($( $(#[$doc:meta])* $name:ident $values:tt $texts:tt )*) => {
        $( message!($(#[$doc])* $name $values $texts); )*
    };
}

macro_rules! message {
    // Without values.
    ($(#[$doc:meta])* $name:ident() { pt: $pt:literal, en: $en:literal $(,)? }) => {
        $(#[$doc])*
        pub const fn $name() -> super::Phrase {
            super::Phrase { pt: $pt, en: $en }
        }
    };

    // With values, which may be messages themselves.
    ($(#[$doc:meta])* $name:ident($($value:ident),+) { pt: $pt:literal, en: $en:literal $(,)? }) => {
        $(#[$doc])*
        pub fn $name($($value: impl super::Message),+) -> impl super::Message {
            super::message::Sentence(move |lang, out| {
                $( let $value = super::message::In(lang, &$value); )+
                match lang {
                    super::Lang::Pt => write!(out, $pt),
                    super::Lang::En => write!(out, $en),
                }
            })
        }
    };

    // With a singular and a plural. The first value is the count that chooses between them.
    ($(#[$doc:meta])* $name:ident($count:ident $(, $value:ident)*) {
        pt: $pt_one:literal | $pt_many:literal,
        en: $en_one:literal | $en_many:literal $(,)?
    }) => {
        $(#[$doc])*
        pub fn $name(
            $count: impl super::values::Count $(, $value: impl super::Message)*
        ) -> impl super::Message {
            super::message::Sentence(move |lang, out| {
                let is_one = $count.is_one();
                let $count = super::message::In(lang, &$count);
                $( let $value = super::message::In(lang, &$value); )*
                match (lang, is_one) {
                    (super::Lang::Pt, true) => write!(out, $pt_one),
                    (super::Lang::Pt, false) => write!(out, $pt_many),
                    (super::Lang::En, true) => write!(out, $en_one),
                    (super::Lang::En, false) => write!(out, $en_many),
                }
            })
        }
    };
}
