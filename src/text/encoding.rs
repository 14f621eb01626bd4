//! The one place where bytes become text.
//!
//! The libraries decode. What is left here is the choice of encoding, where none of them makes it
//! as the manual promises: `encoding_rs` knows UTF-16 only by its BOM, and a statistical detector
//! such as `chardetng` misreads short Portuguese lines, needs a whole file and has no console code
//! pages.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use oem_cp::code_table::{DECODING_TABLE_CP850, DECODING_TABLE_CP860};

const BOM: &str = "\u{feff}";

/// The text of a whole file, without a BOM and with every line ending in LF or CRLF.
pub fn decode(bytes: &[u8]) -> String {
    let text = characters(bytes);
    let text = text.strip_prefix(BOM).unwrap_or(&text);
    if ends_lines_with_cr(text.as_bytes()) { text.replace('\r', "\n") } else { text.into() }
}

fn characters(bytes: &[u8]) -> Cow<'_, str> {
    match utf16(bytes) {
        Some(encoding) => encoding.decode_without_bom_handling(bytes).0,
        None => decode_eight_bit(bytes),
    }
}

/// UTF-16 has a BOM or, since our files start in ASCII, a zero half in its first characters.
pub(super) fn utf16(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0xff, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0xff, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Reads UTF-8, and each byte that is not UTF-8 as Windows-1252. Deciding byte by byte gives a pipe
/// the same text however it arrives in pieces.
pub(super) fn decode_eight_bit(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text += &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0;
    }
    text.into()
}

/// Whether lines end in a lone carriage return. One at the very end may be half of a CRLF.
pub(super) fn ends_lines_with_cr(start: &[u8]) -> bool {
    !start.contains(&b'\n') && start.split_last().is_some_and(|(_, rest)| rest.contains(&b'\r'))
}

/// Like [`decode`], for what a program printed or a zip names a file. On Windows that may be in the
/// console's code page, which is taken if only it gives Portuguese letters.
pub fn decode_console(bytes: &[u8]) -> String {
    let text = decode(bytes);
    if str::from_utf8(bytes).is_ok() || utf16(bytes).is_some() || is_portuguese(&text) {
        return text;
    }
    [&DECODING_TABLE_CP850, &DECODING_TABLE_CP860]
        .into_iter()
        .map(|page| oem_cp::decode_string_complete_table(bytes, page))
        .find(|reading| is_portuguese(reading))
        .unwrap_or(text)
}

fn is_portuguese(text: &str) -> bool {
    // The no-break space of Windows-1252 is the console's `á`, which the game has in one word.
    let is_letter_or_space = text.chars().all(|c| c.is_ascii() || ACCENTED.contains(c));
    is_letter_or_space && !text.contains("m\u{a0}g")
}

const ACCENTED: &str = "áàâãçéêíóôõúÁÀÂÃÇÉÊÍÓÔÕÚ\u{a0}";

/// How a file was saved, so that it can be written back the same way.
#[derive(Clone, Copy, Debug)]
pub struct SavedForm {
    encoding: &'static Encoding,
    has_bom: bool,
    ends_lines_with_cr: bool,
}

impl SavedForm {
    /// The form of `bytes`, unless they mix encodings, so that no form would give them again.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let eight_bit = if str::from_utf8(bytes).is_ok() { UTF_8 } else { WINDOWS_1252 };
        let text = characters(bytes);
        let form = Self {
            encoding: utf16(bytes).unwrap_or(eight_bit),
            has_bom: text.starts_with(BOM),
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
