//! The one place where bytes become text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

const BOM: &str = "\u{feff}";

/// The text of a whole file, without a BOM and with every line ending in LF or CRLF.
pub fn decode(bytes: &[u8]) -> String {
    let (text, _) = characters(bytes);
    if ends_lines_with_cr(text.as_bytes()) { text.replace('\r', "\n") } else { text.into() }
}

/// The text of a pipe. Each line is decoded by itself, so that the text does not depend on the
/// pieces in which it arrives, and one garbled line spoils no other.
pub fn decode_lines(bytes: &[u8]) -> Cow<'_, str> {
    match UTF_8.decode(bytes) {
        (text, _, false) => text,
        _ => {
            let lines = bytes.split_inclusive(|&byte| byte == b'\n');
            String::from_iter(lines.map(|line| characters(line).0)).into()
        }
    }
}

/// The detector is slow, and gives UTF-8 whenever the bytes are valid as that. So only other bytes
/// are put to it. A BOM overrules either.
fn characters(bytes: &[u8]) -> (Cow<'_, str>, &'static Encoding) {
    let mut guess = UTF_8;
    if str::from_utf8(bytes).is_err() {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        guess = detector.guess(Some(b"br"), Utf8Detection::Allow);
    }
    let (text, encoding, _) = guess.decode(bytes);
    (text, encoding)
}

/// Whether lines end in a lone carriage return. One at the very end may be half of a CRLF.
pub(super) fn ends_lines_with_cr(start: &[u8]) -> bool {
    !start.contains(&b'\n') && start.split_last().is_some_and(|(_, rest)| rest.contains(&b'\r'))
}

/// How a file was saved, so that it can be written back the same way.
#[derive(Clone, Copy, Debug)]
pub struct SavedForm {
    encoding: &'static Encoding,
    has_bom: bool,
    ends_lines_with_cr: bool,
}

impl SavedForm {
    /// The form of `bytes`, unless no form would give those bytes again.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let (text, encoding) = characters(bytes);
        let form = Self {
            encoding,
            has_bom: Encoding::for_bom(bytes).is_some(),
            ends_lines_with_cr: ends_lines_with_cr(text.as_bytes()),
        };
        if form.encode(&decode(bytes))? == bytes { Some(form) } else { None }
    }

    /// `text` saved this way, if the encoding has all of its characters.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let bom = if self.has_bom { BOM } else { "" };
        let ending = if self.ends_lines_with_cr { "\r" } else { "\n" };
        let text = format!("{bom}{}", text.replace('\n', ending));
        // `encoding_rs` reads UTF-16, but does not write it.
        if self.encoding == UTF_16LE {
            return Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        }
        if self.encoding == UTF_16BE {
            return Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        let (bytes, _, lacks_a_character) = self.encoding.encode(&text);
        if lacks_a_character { None } else { Some(bytes.into_owned()) }
    }
}
