//! What a line of narration is put together from. Going through `fmt` would halve a script's speed.

pub trait Phrase {
    fn add_to(&self, text: &mut String);
}

impl Phrase for str {
    fn add_to(&self, text: &mut String) {
        text.push_str(self);
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Phrase for $number {
            fn add_to(&self, text: &mut String) {
                if *self >= 10 {
                    (self / 10).add_to(text);
                }
                text.push(char::from(b'0' + (self % 10) as u8));
            }
        }
    )*};
}

numbers!(u8, u32, u64, usize);
