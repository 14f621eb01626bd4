//! The values that go into a sentence: text, numbers and lists.

use std::borrow::Cow;

use super::{Lang, Message};

messages! {
    decimal_sign() {
        pt: ",",
        en: ".",
    }
    either(earlier, last) {
        pt: "{earlier} ou {last}",
        en: "{earlier} or {last}",
    }
}

/// Text reads the same in both languages.
macro_rules! texts {
    ($($type:ty),*) => {$(
        impl Message for $type {
            fn text(&self, _: Lang) -> String {
                self.to_string()
            }

            fn add_to(&self, out: &mut String, _: Lang) {
                out.push_str(self);
            }
        }
    )*};
}

texts!(str, String, Cow<'_, str>);

/// So do whole numbers.
macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Message for $type {
            fn text(&self, _: Lang) -> String {
                self.to_string()
            }

            fn add_to(&self, out: &mut String, _: Lang) {
                add_digits(out, *self as u64);
            }
        }
    )*};
}

numbers!(u8, u32, u64, usize);

/// The numbers of a game have one or two digits, for which this is several times quicker than
/// `write!`.
#[inline]
fn add_digits(out: &mut String, number: u64) {
    if number >= 100 {
        add_digits(out, number / 100);
    }
    if number >= 10 {
        out.push(char::from(b'0' + (number / 10 % 10) as u8));
    }
    out.push(char::from(b'0' + (number % 10) as u8));
}

impl Message for i64 {
    fn text(&self, _: Lang) -> String {
        self.to_string()
    }
}

impl<T: Message + ?Sized> Message for &T {
    fn text(&self, lang: Lang) -> String {
        T::text(self, lang)
    }

    fn add_to(&self, out: &mut String, lang: Lang) {
        T::add_to(self, out, lang);
    }
}

/// A part of a sentence that may be left out.
impl<T: Message> Message for Option<T> {
    fn text(&self, lang: Lang) -> String {
        self.as_ref().map(|message| message.text(lang)).unwrap_or_default()
    }
}

/// A number that makes a sentence singular or plural. In both languages only 1 is singular.
pub trait Count: Message {
    fn is_one(&self) -> bool;
}

impl<T: Message + PartialEq + From<u8>> Count for T {
    fn is_one(&self) -> bool {
        *self == T::from(1)
    }
}

/// A number with so many decimal places.
#[derive(Clone, Copy)]
pub struct Decimal {
    pub value: f64,
    pub places: usize,
}

impl Message for Decimal {
    fn text(&self, lang: Lang) -> String {
        let number = format!("{:.*}", self.places, self.value);
        number.replace('.', decimal_sign().as_str(lang))
    }
}

/// With as many decimals as the number has.
impl Message for f64 {
    fn text(&self, lang: Lang) -> String {
        self.to_string().replace('.', decimal_sign().as_str(lang))
    }
}

/// Somebody's text, which a message shows in quotes, cut short and safe to print.
#[derive(Debug)]
pub struct Quoted(String);

impl<T: Into<String>> From<T> for Quoted {
    fn from(text: T) -> Self {
        Self(text.into())
    }
}

impl Message for Quoted {
    fn text(&self, _: Lang) -> String {
        crate::text::quote(&self.0)
    }
}

/// Options in the form `a, b or c`.
#[derive(Debug)]
pub struct OneOf<T>(pub Vec<T>);

impl<T: Message> Message for OneOf<T> {
    fn text(&self, lang: Lang) -> String {
        let options: Vec<String> = self.0.iter().map(|option| option.text(lang)).collect();
        match &options[..] {
            [earlier @ .., last] if !earlier.is_empty() => {
                either(earlier.join(", "), last).text(lang)
            }
            _ => options.concat(),
        }
    }
}
