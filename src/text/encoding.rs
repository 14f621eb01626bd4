//! The encodings and line endings that editors save in.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Recognises UTF-16 by its BOM or, without one, by the zero half of its first characters.
pub fn utf16(start: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0xff, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0xff, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// Whether lines end in a lone carriage return, judging by the start of the text.
pub fn ends_lines_with_cr(start: &[u8]) -> bool {
    !start.contains(&b'\n') && start.split_last().is_some_and(|(_, rest)| rest.contains(&b'\r'))
}

/// Reads UTF-8, and whatever is not UTF-8 as Windows-1252.
pub fn decode_bytes(bytes: &[u8]) -> Cow<'_, str> {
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

/// Like [`Encoding::decode`], for what a program printed, which on Windows may be in the console's
/// code page. Pages 850, 860 and 437 keep Portuguese letters where Windows-1252 has rare signs.
pub fn decode_console(bytes: &[u8]) -> String {
    #[rustfmt::skip]
    const PAGE: [(u8, char); 16] = [
        (0x82, 'é'), (0x83, 'â'), (0x84, 'ã'), (0x85, 'à'), (0x87, 'ç'), (0x88, 'ê'), (0x90, 'É'), (0x93, 'ô'),
        (0x94, 'õ'), (0xa0, 'á'), (0xa1, 'í'), (0xa2, 'ó'), (0xa3, 'ú'), (0xb5, 'Á'), (0xc6, 'ã'), (0xe4, 'õ'),
    ];
    let letter = |byte: u8| match byte {
        0..0x80 => Some(char::from(byte)),
        _ => PAGE.iter().find(|entry| entry.0 == byte).map(|entry| entry.1),
    };
    // In Windows-1252, 0xa0 is a no-break space, unless it is the accent of `mágica`.
    let only_spaces = bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xa0)
        && !bytes.windows(3).any(|it| it == b"m\xa0g");
    let in_page = str::from_utf8(bytes).is_err() && utf16(bytes).is_none() && !only_spaces;
    let text = in_page.then(|| bytes.iter().map(|&byte| letter(byte)).collect());
    text.flatten().unwrap_or_else(|| Encoding::decode(bytes).0)
}

/// How a file was saved, so that it can be written back the same way.
#[derive(Clone, Copy, Debug)]
pub struct Encoding {
    encoding: &'static encoding_rs::Encoding,
    bom: bool,
    lone_cr: bool,
}

impl Encoding {
    /// The text of a whole file, without a BOM and with every line ending in LF or CRLF.
    pub fn decode(bytes: &[u8]) -> (String, Self) {
        let (text, encoding) = match utf16(bytes) {
            Some(encoding) => (encoding.decode_without_bom_handling(bytes).0, encoding),
            None => match decode_bytes(bytes) {
                text @ Cow::Borrowed(_) => (text, UTF_8),
                text => (text, WINDOWS_1252),
            },
        };
        let body = text.strip_prefix('\u{feff}').unwrap_or(&text);
        let saved = Self {
            encoding,
            bom: body.len() < text.len(),
            lone_cr: ends_lines_with_cr(body.as_bytes()),
        };
        (if saved.lone_cr { body.replace('\r', "\n") } else { body.to_owned() }, saved)
    }

    /// `text` saved this way, if the encoding has all of its characters.
    pub fn encode(self, text: &str) -> Option<Vec<u8>> {
        let bom = if self.bom { "\u{feff}" } else { "" };
        let text = format!("{bom}{}", text.replace('\n', if self.lone_cr { "\r" } else { "\n" }));
        if self.encoding == UTF_16LE {
            Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect())
        } else if self.encoding == UTF_16BE {
            Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect())
        } else {
            let (bytes, _, lacks_some) = self.encoding.encode(&text);
            (!lacks_some).then(|| bytes.into_owned())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_programs_accents_read_the_same_in_any_code_page() {
        // UTF-8, Windows-1252, and the console's pages 850 and 860.
        let forms: [&[u8]; 4] = [
            "não é início".as_bytes(),
            b"n\xe3o \xe9 in\xedcio",
            b"n\xc6o \x82 in\xa1cio",
            b"n\x84o \x82 in\xa1cio",
        ];
        assert_eq!(forms.map(decode_console), ["não é início"; 4]);
        assert_eq!(
            [&b"m\xa0gica"[..], b"para\xa03"].map(decode_console),
            ["mágica", "para\u{a0}3"]
        );
    }
}
