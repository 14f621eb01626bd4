//! What `--update` must do to any page, tried on seeded random pages.

use std::path::Path;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{Transcript, update};
use crate::narration::Languages;
use crate::play::Settings;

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
fn part() -> impl Strategy<Value = [String; 2]> {
    let prose = select(PROSE).prop_map(|prose| [prose; 2].map(String::from));
    let block = (select(FRAMES), 1..9, select(OLD_ANSWERS), any::<bool>()).prop_map(
        |([open, margin, close], die, old, has_note)| {
            let (roll, right) = (format!("$roll {die}"), format!("player1 andou para {die}"));
            [old, &[right.as_str()]].map(|answer| {
                let lines = ["$init 2 9", &roll]
                    .into_iter()
                    .chain(answer.iter().copied())
                    .chain(has_note.then_some("# a note"));
                format!(
                    "{open}{}{close}",
                    lines.map(|line| format!("{margin}{line}\n")).collect::<String>()
                )
            })
        },
    );
    prop_oneof![prose, block]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn an_update_changes_the_answers_and_no_other_byte(parts in prop::collection::vec(part(), 1..8), ending in select(&["\n", "\r\n"])) {
        let page = |side: usize| parts.iter().map(|part| format!("{}\n", part[side])).collect::<String>().replace('\n', ending);
        let updated = |text: &str| {
            let transcript = Transcript::parse(Path::new("t.md"), text).unwrap();
            update(Path::new("t.md"), text, &transcript, Languages::PIPE, &Settings::default()).unwrap()
        };
        prop_assert_eq!(updated(&page(0)).text, page(1));
        prop_assert!(updated(&page(1)).changes.is_empty());
    }
}
