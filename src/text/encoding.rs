//! The one place where bytes become text, and where a changed text becomes those bytes again.

use std::borrow::Cow;
use std::collections::{HashMap, VecDeque};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of a whole file, without a BOM and with every line ending in LF or CRLF.
pub fn decode(bytes: &[u8]) -> String {
    let text = decode_lines(bytes);
    if ends_lines_with_cr(text.as_bytes()) { text.replace('\r', "\n") } else { text.into() }
}

/// Decodes each line by itself, so that the text does not depend on the pieces in which it
/// arrives, and one stray byte spoils no other line. Only a BOM tells UTF-16.
pub fn decode_lines(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, bom_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let bytes = &bytes[bom_length..];
    match encoding.decode_without_bom_handling(bytes) {
        (_, true) if encoding == UTF_8 => String::from_iter(lines(bytes).map(decode_line)).into(),
        (text, _) => text,
    }
}

/// The lines of `bytes`, each with the one character that ends it.
fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r')
}

fn decode_line(line: &[u8]) -> Cow<'_, str> {
    encoding_of(line).decode_without_bom_handling(line).0
}

/// What is not UTF-8 is taken to be what Windows writes in Brazil.
fn encoding_of(line: &[u8]) -> &'static Encoding {
    if str::from_utf8(line).is_ok() { UTF_8 } else { WINDOWS_1252 }
}

/// Whether lines end in a lone carriage return. One at the very end may be half of a CRLF.
pub(super) fn ends_lines_with_cr(start: &[u8]) -> bool {
    !start.contains(&b'\n') && start.split_last().is_some_and(|(_, rest)| rest.contains(&b'\r'))
}

/// `text`, saved in the way of the `old` file that it is a new version of. Each line that is in
/// both keeps its bytes. There is none if the file's encoding lacks a character of a new line.
pub fn encode_like(old: &[u8], text: &str) -> Option<Vec<u8>> {
    let has_cr_endings = ends_lines_with_cr(decode_lines(old).as_bytes());
    let text = text.replace('\n', if has_cr_endings { "\r" } else { "\n" });
    let (encoding, bom_length) = Encoding::for_bom(old).unwrap_or((UTF_8, 0));
    let (bom, old) = old.split_at(bom_length);
    // `encoding_rs` reads UTF-16, but does not write it.
    let bytes = if encoding == UTF_16LE {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else if encoding == UTF_16BE {
        text.encode_utf16().flat_map(u16::to_be_bytes).collect()
    } else {
        encode_lines_like(old, &text)?
    };
    Some([bom, &bytes].concat())
}

fn encode_lines_like(old: &[u8], text: &str) -> Option<Vec<u8>> {
    let mut old_encodings: HashMap<String, VecDeque<&Encoding>> = HashMap::new();
    for line in lines(old).filter(|line| !line.is_ascii()) {
        let content = decode_line(line).trim_end().into();
        old_encodings.entry(content).or_default().push_back(encoding_of(line));
    }
    let is_windows_file =
        !old.is_ascii() && !old_encodings.values().flatten().any(|&it| it == UTF_8);
    let of_new_lines = if is_windows_file { WINDOWS_1252 } else { UTF_8 };

    let mut bytes = Vec::new();
    for line in text.split_inclusive(['\n', '\r']) {
        let own = old_encodings.get_mut(line.trim_end()).and_then(VecDeque::pop_front);
        let (encoded, _, lacks_a_character) = own.unwrap_or(of_new_lines).encode(line);
        if lacks_a_character {
            return None;
        }
        bytes.extend_from_slice(&encoded);
    }
    Some(bytes)
}
