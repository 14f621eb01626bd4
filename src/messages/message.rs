//! What a message is, and the macro that turns each entry of this folder into one.

use super::Lang;

/// Something that can be put into words, once it is known who reads them.
pub trait Message {
    fn text(&self, lang: Lang) -> String;

    /// Adds the same text to `out`. What a long script prints on every line overrides this, to save
    /// a string each time.
    fn add_to(&self, out: &mut String, lang: Lang) {
        out.push_str(&self.text(lang));
    }
}

/// A message that an error can hold.
pub trait Cause: Message + std::fmt::Debug + Send + Sync + 'static {}

impl<T: Message + std::fmt::Debug + Send + Sync + 'static> Cause for T {}

impl Message for Box<dyn Cause> {
    fn text(&self, lang: Lang) -> String {
        (**self).text(lang)
    }
}

/// A message with no values in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub(super) pt: &'static str,
    pub(super) en: &'static str,
}

impl Phrase {
    pub const fn new(pt: &'static str, en: &'static str) -> Self {
        Self { pt, en }
    }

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
}

/// A message with values in it, as the function that writes it.
pub struct Sentence<F: Fn(&mut String, Lang)>(pub F);

impl<F: Fn(&mut String, Lang)> Message for Sentence<F> {
    fn text(&self, lang: Lang) -> String {
        let mut text = String::new();
        self.add_to(&mut text, lang);
        text
    }

    fn add_to(&self, out: &mut String, lang: Lang) {
        (self.0)(out, lang);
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
        pub const fn $name() -> $crate::messages::Phrase {
            $crate::messages::Phrase::new($pt, $en)
        }
    };

    // With values, which may be messages themselves.
    ($(#[$doc:meta])* $name:ident($($value:ident),+) { pt: $pt:literal, en: $en:literal $(,)? }) => {
        $(#[$doc])*
        pub fn $name($($value: impl $crate::messages::Message),+) -> impl $crate::messages::Message {
            use $crate::messages::{Lang, message::Sentence, template::Template};
            const NAMES: &[&str] = &[$(stringify!($value)),+];
            static PT: Template = Template::new($pt, NAMES);
            static EN: Template = Template::new($en, NAMES);
            Sentence(move |out, lang| {
                let template = match lang {
                    Lang::Pt => &PT,
                    Lang::En => &EN,
                };
                template.fill(&[$(&$value),+], lang, out);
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
            $count: impl $crate::messages::values::Count $(, $value: impl $crate::messages::Message)*
        ) -> impl $crate::messages::Message {
            use $crate::messages::{Lang, message::Sentence, template::Template};
            const NAMES: &[&str] = &[stringify!($count) $(, stringify!($value))*];
            static PT_ONE: Template = Template::new($pt_one, NAMES);
            static PT_MANY: Template = Template::new($pt_many, NAMES);
            static EN_ONE: Template = Template::new($en_one, NAMES);
            static EN_MANY: Template = Template::new($en_many, NAMES);
            Sentence(move |out, lang| {
                let template = match (lang, $count.is_one()) {
                    (Lang::Pt, true) => &PT_ONE,
                    (Lang::Pt, false) => &PT_MANY,
                    (Lang::En, true) => &EN_ONE,
                    (Lang::En, false) => &EN_MANY,
                };
                template.fill(&[&$count $(, &$value)*], lang, out);
            })
        }
    };
}

/// Declares an enum with an entry for each variant, whose fields are the values in its text.
macro_rules! variants {
    ($(#[$meta:meta])* $name:ident: $(
        $(#[$doc:meta])*
        $variant:ident $(($($value:ident: $type:ty),+))? { pt: $pt:literal, en: $en:literal $(,)? }
    )+) => {
        $(#[$meta])*
        pub enum $name {
            $( $(#[$doc])* $variant $(($($type),+))?, )+
        }

        impl $crate::messages::Message for $name {
            fn text(&self, lang: $crate::messages::Lang) -> String {
                match self {
                    $( Self::$variant $(($($value),+))? => {
                        message!(text_of_variant($($($value),+)?) { pt: $pt, en: $en });
                        text_of_variant($($($value),+)?).text(lang)
                    } )+
                }
            }
        }
    };
}

/// Declares an error. Its `Display` is its English.
macro_rules! errors {
    ($(#[$doc:meta])* $name:ident: $($entries:tt)+) => {
        variants!($(#[$doc])* #[derive(Debug)] $name: $($entries)+);

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str(&$crate::messages::Message::text(self, $crate::messages::Lang::En))
            }
        }

        impl std::error::Error for $name {}
    };
}
