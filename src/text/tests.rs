use super::{decode, decode_lines, encode_like};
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

#[test]
fn a_stray_byte_spoils_no_other_line_of_a_file_and_is_written_back_as_it_was() {
    for (bom, ending) in [("", "\n"), ("\u{feff}", "\r\n"), ("", "\r")] {
        let line = |text: &str| format!("{text}{ending}");
        let start = [format!("{bom}{}", line("não")).into(), in_windows_1252(&line("# revisão"))];
        let old = start.concat();
        let text = decode(&old);
        assert_eq!(Vec::from_iter(text.lines()), ["não", "# revisão"]);

        let longer = text + if ending == "\r\n" { "início\r\n" } else { "início\n" };
        assert_eq!(encode_like(&old, &longer), Some([old, line("início").into()].concat()));
    }
}

#[test]
fn a_file_in_windows_1252_gets_new_lines_in_it_or_none() {
    let old = in_windows_1252("não");
    assert_eq!(encode_like(&old, "não\né\n"), Some(in_windows_1252("não\né\n")));
    assert_eq!(encode_like(&old, "não\n█\n"), None);
}
