use super::decode_console;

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
    assert_eq!(decode_console(b"m\xa0gica"), "mágica");
    assert_eq!(decode_console(b"para\xa03"), "para\u{a0}3");
}
