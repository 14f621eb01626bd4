//! Text from outside: reading it in whatever form it was saved, and showing it safely.

mod encoding;
mod escape;
mod layout;
mod lines;
#[cfg(test)]
mod tests;
mod words;

pub use encoding::{decode, decode_lines, encode_like};
pub use escape::{clip, printable, quote, reveal, shows_nothing};
pub use layout::{columns, flow, pad, with_lines, wrap, wrap_hanging, wrap_with_indent};
pub use lines::{LineNumbers, Lines, MAX_LINE};
pub use words::{composed, differences, fold, most_similar, nearest};
