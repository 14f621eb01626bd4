//! Slips of form, and faults of the protocol. Each costs one rule, and hides no other mistake.

use libtest_mimic::Trial;

use crate::{check, test};

/// Each quirk, and the one rule that it costs in either game.
const IN_EITHER_GAME: &[(&str, &str)] = &[
    ("does not echo", "echo"),
    ("does not echo end", "echo"),
    ("a space after the dollar", "echo"),
    ("greets", "echo"),
    ("says goodbye", "echo"),
    ("ignores end", "echo"),
    ("waits for Enter", "echo"),
    ("says moveu", "walk"),
    ("a debug line at each roll", "walk"),
    ("another game-over text", "over"),
    ("ends after game is over", "over"),
    ("crashes at the third init", "restart"),
];

const IN_THE_TRAP_GAME: &[(&str, &str)] = &[
    ("says jogador", "start"),
    ("writes Player", "walk"),
    ("draws traps as X", "traps"),
    ("draws squares as dashes", "start"),
    ("rows are one square too long", "start"),
    ("a full stop after ganhou", "win"),
];

const IN_A_RACE: &[(&str, &str)] = &[
    ("has no accents", "sit_out"),
    ("writes in lower case", "start"),
    ("two spaces after a colon", "walk"),
    ("always says jogadas", "win"),
];

/// The quirks that put one text in the place of another.
const REWORDINGS: &[(&str, &str, &str)] = &[
    ("says moveu", "andou", "moveu"),
    ("says jogador", "player", "jogador"),
    ("another game-over text", "game is over", "fim de jogo"),
    ("draws traps as X", "x", "X"),
    ("draws squares as dashes", ".", "-"),
    ("a full stop after ganhou", "ganhou", "ganhou."),
    ("two spaces after a colon", ": ", ":  "),
    ("zero-width space", "andou ", "andou \u{200b}"),
    ("has no accents", "ã", "a"),
    ("has no accents", "ó", "o"),
    ("has no accents", "á", "a"),
    ("has no accents", "é", "e"),
    ("has no accents", "í", "i"),
];

/// The `answer` to the command `verb`, as a program with these `quirks` prints it.
pub fn with_slips(quirks: &[&str], verb: &str, answer: &[String]) -> Vec<String> {
    let mut lines: Vec<String> = answer.iter().map(|line| reword(quirks, verb, line)).collect();
    if verb == "roll" && quirks.contains(&"a debug line at each roll") {
        lines.insert(0, format!("DEBUG linhas={}", answer.len()));
    }
    if verb == "addTrap" && quirks.contains(&"prints $debug") {
        lines.push("$debug".into());
    }
    lines
}

fn reword(quirks: &[&str], verb: &str, line: &str) -> String {
    let mut line = line.to_owned();
    for (_, old, new) in REWORDINGS.iter().filter(|(quirk, ..)| quirks.contains(quirk)) {
        line = line.replace(old, new);
    }
    for &quirk in quirks {
        match quirk {
            "writes Player" if verb == "roll" => line = line.replace("player", "Player "),
            "writes in lower case" => line = line.to_lowercase(),
            "rows are one square too long" if verb == "show" => line.push('.'),
            "always says jogadas" if line.ends_with("jogada") => line.push('s'),
            "trailing space" => line.push(' '),
            _ => {}
        }
    }
    line
}

/// A game's flags, its own slips, and a mistake of meaning with its rule.
struct Game {
    args: &'static str,
    slips: &'static [(&'static str, &'static str)],
    mistake: &'static str,
    rule: &'static str,
}

const GAMES: &[Game] = &[
    Game { args: "--game trap", slips: IN_THE_TRAP_GAME, mistake: "any roll frees", rule: "stays" },
    Game { args: "--game race", slips: IN_A_RACE, mistake: "luck helps the unlucky", rule: "luck" },
];

pub fn all() -> Vec<Trial> {
    let mut tests = Vec::new();
    for game in GAMES {
        for &(slip, rule) in IN_EITHER_GAME.iter().chain(game.slips) {
            tests.push(test(format!("slip, {}: {slip}", game.args), move || {
                costs_one_rule(game, slip, rule)
            }));
        }
        tests.push(test(format!("slip, {}: exits with 1", game.args), || a_bad_exit_is_free(game)));
    }
    tests
}

fn costs_one_rule(game: &Game, slip: &str, rule: &str) {
    let alone = check(game.args, slip);
    alone.assert_broken(&[rule]);
    alone.assert_untested(&[]);

    let beside_a_mistake = check(game.args, &format!("{slip}+{}", game.mistake));
    beside_a_mistake.assert_broken(&[rule, game.rule]);
    beside_a_mistake.assert_untested(&[]);
}

fn a_bad_exit_is_free(game: &Game) {
    assert_eq!(check(game.args, "exits with 1").data["verdict"], "right");
    check(game.args, &format!("exits with 1+{}", game.mistake)).assert_broken(&[game.rule]);
    check(&format!("{} --exact", game.args), "exits with 1").assert_broken(&["echo"]);
}
