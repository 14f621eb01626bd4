//! Faults of the protocol, which only a real process can show. Each costs one rule, and hides no
//! other mistake.

use libtest_mimic::Trial;

use crate::{check, test};

/// Each quirk, and the one rule that it costs in either game.
const FAULTS: &[(&str, &str)] = &[
    ("does not echo", "echo"),
    ("echoes after its answer", "echo"),
    ("greets", "echo"),
    ("traces each command before its echo", "echo"),
    ("ignores end", "echo"),
    ("waits for Enter", "echo"),
    ("ends after game is over", "over"),
    ("crashes at the third init", "restart"),
];

/// A game's flags, and a mistake of meaning with its rule.
struct Game {
    args: &'static str,
    mistake: &'static str,
    rule: &'static str,
}

const GAMES: &[Game] = &[
    Game { args: "--game trap", mistake: "any roll frees", rule: "stays" },
    Game {
        args: "--track one-die.toml",
        mistake: "own track+one die+a roll that moves nothing is no play",
        rule: "win",
    },
];

pub fn all() -> Vec<Trial> {
    let mut tests = Vec::new();
    for game in GAMES {
        for &(fault, rule) in FAULTS {
            tests.push(test(format!("{fault}, with {}", game.args), move || {
                costs_one_rule(game, fault, rule)
            }));
        }
    }
    tests.push(test("a bad exit is free, unless the exam is exact", a_bad_exit_is_free));
    tests
}

fn costs_one_rule(game: &Game, fault: &str, rule: &str) {
    let marks = check(game.args, &format!("{fault}+{}", game.mistake));
    marks.assert_broken(&[rule, game.rule]);
    marks.assert_untested(&[]);
}

fn a_bad_exit_is_free() {
    assert_eq!(check("", "exits with 1").data["verdict"], "right");
    check("", "exits with 1+any roll frees").assert_broken(&["stays"]);
    check("--exact", "exits with 1").assert_broken(&["echo"]);
}
