//! What `--update` replaces, and that it keeps all else of seeded random pages.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;

use super::parse;
use crate::chance::samples::for_all;
use crate::messages::{Lang, Languages, Message};
use crate::play::Settings;
use crate::transcript::update::update;

fn updated(name: &str, text: &str) -> Result<String, String> {
    let update =
        update(Path::new(name), text, &parse(name, text)?, Languages::PIPE, &Settings::default());
    update.map(|update| update.text).map_err(|error| error.text(Lang::En))
}

#[test]
fn an_old_answer_is_narration_or_a_slip_away_from_the_new_one() {
    // The right answer has 20 letters, so a slip is up to 4.
    let with = |old| updated("t", &format!("$init 2 9\n$roll 4\n{old}\n"));
    for old in ["fail: no", "Vez de azul (normal)", "playr1 andu pra 44"] {
        assert_eq!(with(old).unwrap(), "$init 2 9\n$roll 4\nplayer1 andou para 4\n");
    }
    for prose in ["plyr1 andu pra 44", "42", "· · ·"] {
        assert!(with(prose).unwrap_err().starts_with("t:3: this line does not look"), "{prose}");
    }
}

#[test]
fn an_old_picture_is_an_answer_too() {
    let new = updated("t", "$init 2 30\n$board\n").unwrap();
    for old in ["·──────·──", "2 player2: casa 27, 28, 29"] {
        assert_eq!(updated("t", &format!("$init 2 30\n$board\n{old}\n")).unwrap(), new);
    }
}

#[test]
fn an_answer_takes_the_place_and_the_margin_of_the_old_one() {
    for (old, new) in [
        ("$roll 4", "$roll 4\nplayer1 andou para 4\n"),
        ("player1 $ roll 4\n", "player1 $ roll 4\nplayer1 andou para 4\n"),
        ("\t$roll 4\n", "\t$roll 4\n\tplayer1 andou para 4\n"),
        ("$roll 4\n# a\nfail: no\n# b\n", "$roll 4\n# a\nplayer1 andou para 4\n# b\n"),
    ] {
        assert_eq!(
            updated("t", &format!("$init 2 9\n{old}")).unwrap(),
            format!("$init 2 9\n{new}")
        );
    }
}

#[test]
fn an_answer_with_a_gap_stays_if_it_passes_and_is_written_out_if_not() {
    let right = "$init 2 9\n$addTrap 4\n$roll 4\n...\nplayer1 caiu em uma armadilha\n";
    assert_eq!(updated("t", right).unwrap(), right);
    assert_eq!(
        updated("t", &right.replace("player1", "player2")).unwrap(),
        right.replace("...", "player1 andou para 4")
    );
}

#[test]
fn an_answer_that_would_not_be_read_back_is_not_written() {
    // Outside a code block, the blank line would part this answer from its command.
    let page = "```\n$init 2 9\n```\n$log\n\nfail: no\n";
    assert!(
        updated("t.md", page).unwrap_err().starts_with("t.md:4: the new answer would not be read")
    );
}

const PROSE: &[&str] = &[
    "Um parágrafo sobre o player1.\n",
    "# Título\n",
    "$5 is what it costs, and\n$roll is the command that moves.\n",
    "player1 andou para 3, como se vê acima.\n",
    "```sh\n$ cargo run\nCompiling tabuleiro\n```\n",
    "```php\n$init = 2;\n```\n",
    "> Uma citação.\n",
    "| a | b |\n|---|---|\n",
];

/// The line that opens a block, what each of its lines starts with, and the line that closes it.
const FRAMES: &[[&str; 3]] = &[
    ["```\n", "", "```\n"],
    ["~~~txt\n", "", "~~~\n"],
    ["> ```\n", "> ", "> ```\n"],
    ["- ```\n", "  ", "  ```\n"],
    ["1. Item\n\n   ```\n", "   ", "   ```\n"],
    ["Exemplo:\n\n", "    ", ""],
];

const OLD_ANSWERS: &[&[&str]] =
    &[&[], &["player2 andou para 99"], &["fail: no"], &["player1 ganhou", "game is over"]];

/// A part of a page as it is written, and as it must be after an update.
fn parts() -> impl Strategy<Value = [String; 2]> {
    let blocks = (select(FRAMES), 1..=8, select(OLD_ANSWERS), any::<bool>());
    prop_oneof![
        select(PROSE).prop_map(|prose| [prose; 2].map(String::from)),
        blocks.prop_map(|(frame, die, old, has_note)| block(frame, die, old, has_note)),
    ]
}

fn block([open, margin, close]: [&str; 3], die: i32, old: &[&str], has_note: bool) -> [String; 2] {
    let roll = format!("$roll {die}");
    let right = format!("player1 andou para {die}");
    let note: &[&str] = if has_note { &["# a note"] } else { &[] };
    [old, &[&right]].map(|answer| {
        let lines = [&["$init 2 9", &roll], answer, note].concat();
        let block: String = lines.iter().map(|line| format!("{margin}{line}\n")).collect();
        format!("{open}{block}{close}")
    })
}

#[test]
fn an_update_changes_the_answers_and_no_other_byte() {
    let pages = (prop::collection::vec(parts(), 1..8), select(&["\n", "\r\n"][..]));
    for_all(128, pages, |(parts, ending)| {
        let [before, after] = [0, 1].map(|side| {
            let page: String = parts.iter().map(|part| format!("{}\n", part[side])).collect();
            page.replace('\n', ending)
        });
        assert_eq!(updated("t.md", &before), Ok(after.clone()));
        assert_eq!(updated("t.md", &after), Ok(after));
    });
}
