use super::{decode, decode_lines};
use crate::messages::narration::Line;
use crate::messages::{Lang, Message};

fn in_windows_1252(text: &str) -> Vec<u8> {
    text.chars().map(|c| u8::try_from(c).unwrap()).collect()
}

#[test]
fn each_line_of_a_game_is_read_rightly_from_windows_1252() {
    let lines = Line::examples("azul").into_iter().map(|line| line.text(Lang::Pt));
    let typed = ["name 1 João", "name 2 Mãe", "name 1 José", "histórico", "# Ação"];
    for line in lines.chain(typed.map(String::from)) {
        assert_eq!(decode(&in_windows_1252(&format!("{line}\r\n"))), format!("{line}\r\n"));
    }
}

#[test]
fn a_garbled_line_of_a_program_spoils_no_other() {
    let output = ["não\n".as_bytes(), b"\xff\x81\n", "início\n".as_bytes()].concat();
    let text = decode_lines(&output);
    assert!(text.starts_with("não\n") && text.ends_with("\ninício\n"), "{text}");
}
