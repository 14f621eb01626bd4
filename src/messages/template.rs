//! A text with `{name}`s in it, cut into parts while compiling.
//!
//! `format!` would do the same job, but narrating through it halves the speed of a script.

use super::{Lang, Message};

/// A message may have this many `{name}`s.
const MOST_VALUES: usize = 8;

pub struct Template {
    slots: [Slot; MOST_VALUES],
    slot_count: usize,
    /// The text after the last slot.
    end: &'static str,
}

/// One `{name}`, and the text before it.
#[derive(Clone, Copy)]
struct Slot {
    text_before: &'static str,
    /// The place of that name among the message's values.
    value: usize,
}

impl Template {
    /// This function runs in the compiler, so a `{name}` that is not among `names` is a compile
    /// error.
    pub const fn new(text: &'static str, names: &[&str]) -> Self {
        let empty = Slot { text_before: "", value: 0 };
        let mut template = Self { slots: [empty; MOST_VALUES], slot_count: 0, end: text };
        while let Some((text_before, rest)) = split_once(template.end, b'{') {
            let (name, rest) = split_once(rest, b'}').expect("a `{` is not closed");
            template.slots[template.slot_count] =
                Slot { text_before, value: position(name, names) };
            template.slot_count += 1;
            template.end = rest;
        }
        template
    }

    /// Adds the text to `out`, with each of `values` in its slots.
    #[inline(always)]
    pub fn fill(&self, values: &[&dyn Message], lang: Lang, out: &mut String) {
        for slot in &self.slots[..self.slot_count] {
            if !slot.text_before.is_empty() {
                out.push_str(slot.text_before);
            }
            values[slot.value].add_to(out, lang);
        }
        if !self.end.is_empty() {
            out.push_str(self.end);
        }
    }
}

// The standard library has both of these, but not for use while compiling.

const fn split_once(text: &str, sign: u8) -> Option<(&str, &str)> {
    let bytes = text.as_bytes();
    let mut offset = 0;
    while offset < bytes.len() {
        if bytes[offset] == sign {
            return Some((text.split_at(offset).0, text.split_at(offset + 1).1));
        }
        offset += 1;
    }
    None
}

const fn position(name: &str, names: &[&str]) -> usize {
    let mut index = 0;
    while index < names.len() {
        if names[index].eq_ignore_ascii_case(name) {
            return index;
        }
        index += 1;
    }
    panic!("the message has no value of this name")
}
