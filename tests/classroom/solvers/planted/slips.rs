//! Slips of form and of the echo. Each costs one rule, and hides no other mistake.

/// Each quirk, and the one rule that it costs in either game.
pub const IN_EITHER_GAME: &[(&str, &str)] = &[
    ("does not echo", "echo"),
    ("does not echo end", "echo"),
    ("a space after the dollar", "echo"),
    ("echoes after its answer", "echo"),
    ("greets", "echo"),
    ("says goodbye", "echo"),
    ("traces each command after its echo", "echo"),
    ("traces each command before its echo", "echo"),
    ("says the verb after each answer", "start"),
    ("says moveu", "walk"),
    ("a debug line at each roll", "walk"),
    ("another game-over text", "over"),
    ("walks in colour", "walk"),
    ("answers each roll in a colour of its own", "walk"),
    ("ends each roll's colour on the next line", "walk"),
    ("numbers the lines of a roll in brackets", "walk"),
    ("gives the time before each answer", "start"),
    ("prints everything in colour", "echo"),
    ("numbers every line", "echo"),
];

pub const IN_THE_TRAP_GAME: &[(&str, &str)] = &[
    ("says jogador", "start"),
    ("writes Player", "walk"),
    ("draws traps as X", "traps"),
    ("draws squares as dashes", "start"),
    ("rows are one square too long", "start"),
    ("rows in reverse", "start"),
    ("a full stop after ganhou", "win"),
];

pub const IN_A_RACE: &[(&str, &str)] = &[
    ("has no accents", "sit_out"),
    ("writes in lower case", "start"),
    ("two spaces after a colon", "walk"),
    ("walks before it rolls", "walk"),
    ("always says jogadas", "win"),
    ("numbers the ranking", "win"),
    ("prints the kind's address", "start"),
    ("leaves the kind out", "start"),
    ("prints its squares as decimals", "start"),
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
    ("decomposed accents", "ã", "a\u{303}"),
    ("prints its squares as decimals", "na casa ", "na casa 0."),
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
    if quirks.contains(&"says the verb after each answer") {
        lines.push(format!("{verb} feito"));
    }
    if verb == "show" && quirks.contains(&"rows in reverse") {
        lines[..answer.len() - 1].reverse();
    }
    if verb == "roll" && quirks.contains(&"walks before it rolls") && lines.len() > 1 {
        lines.swap(0, 1);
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
            "walks in colour" if line.contains("andou") => line = format!("\x1b[32m{line}\x1b[0m"),
            "answers each roll in a colour of its own" if verb == "roll" => {
                line = format!("\x1b[1;{}m{line}\x1b[m", 31 + line.len() % 6);
            }
            "ends each roll's colour on the next line" if verb == "roll" => {
                line = format!("\x1b[32m{line}\n\x1b[0m");
            }
            "numbers the lines of a roll in brackets" if verb == "roll" => {
                line = format!("[{}] {line}", line.len());
            }
            "gives the time before each answer" => line = format!("12:05:33 - {line}"),
            "numbers the ranking" if line.contains("jogada") => line = format!("1º {line}"),
            "trailing space" => line.push(' '),
            _ => {}
        }
    }
    line
}
