//! The words and numbers that a line of narration is made of.

use crate::game::trap::Player;

pub trait Part {
    fn add_to(self, text: &mut String);
}

impl Part for &str {
    #[inline(always)]
    fn add_to(self, text: &mut String) {
        text.push_str(self);
    }
}

impl Part for u64 {
    #[inline(always)]
    fn add_to(self, text: &mut String) {
        let digit = |value| char::from(b'0' + (value % 10) as u8);
        match self {
            0..10 => text.push(digit(self)),
            10..100 => {
                text.push(digit(self / 10));
                text.push(digit(self));
            }
            _ => text.push_str(itoa::Buffer::new().format(self)),
        }
    }
}

impl Part for u32 {
    fn add_to(self, text: &mut String) {
        u64::from(self).add_to(text);
    }
}

impl Part for u8 {
    fn add_to(self, text: &mut String) {
        u64::from(self).add_to(text);
    }
}

impl Part for &Player {
    fn add_to(self, text: &mut String) {
        "player".add_to(text);
        self.label().add_to(text);
    }
}
