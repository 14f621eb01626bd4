//! The last line of a transcript that we write, which tells later whether somebody has edited it.

use crate::shell::notation::DIRECTIVE;

/// `body`, and then a line with its checksum.
pub fn sealed(body: &str) -> String {
    format!("{body}{DIRECTIVE} checksum {:016x}\n", checksum(body))
}

/// Whether `text` is still as [`sealed`] made it, but for its line endings.
pub fn is_sealed(text: &str) -> bool {
    let text = text.replace("\r\n", "\n");
    text.rfind(DIRECTIVE).is_some_and(|offset| text == sealed(&text[..offset]))
}

/// The 64-bit FNV-1a hash of `text`.
pub fn checksum(text: &str) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in text.bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    hash
}
