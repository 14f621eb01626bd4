//! Transcripts at the prompt: pasted whole, pasted as keys, and replayed from a file.

use std::fs;

use crate::shell::{Shell, home};

const STATEMENT: &str = include_str!("../transcripts/statement.txt");

const RACE: &str = "$init azul:normal verde:sortudo
Rodada 1
Azul na casa 0, verde na casa 0
Vez de azul (normal)
$goto 13
azul andou para 13
casa surpresa: azul deve tirar uma carta
$draw azarado
azul tirou uma carta e agora é azarado
Vez de verde (sortudo)
$roll 1 1
fail: a player who is sortudo only rolls sums from 7 to 12
$goto 17
verde andou para 17
casa 17: verde escolhe quem volta ao início
$choose azul
azul voltou ao início
Rodada 2
Azul na casa 0, verde na casa 17
Vez de azul (azarado)";

fn with_a_wrong_answer() -> String {
    STATEMENT.replace("player1 andou para 5", "player1 andou para 6")
}

/// The refusals and the differences that entering `text` line by line brings.
fn failures_when_typed(shell: &mut Shell, text: &str) -> Vec<String> {
    let mut failures = Vec::new();
    for line in text.lines().take_while(|&line| line != "$end") {
        let answer = shell.enter(line).screen.lines().skip(1);
        failures.extend(answer.filter(|line| line.starts_with("fail:")).map(String::from));
    }
    failures
}

#[test]
fn a_pasted_statement_passes_and_leaves_the_shell_open() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    shell.paste(STATEMENT).shows("player1 $ roll 1\nplayer1 andou para 1\n");
    assert!(!shell.screen.contains("fail:"), "{}", shell.screen);
    shell.has_in_view("$ end\n10 passaram, 0 falharam\n$").enter("show").shows("..........2");
    shell.paste(RACE).has_in_view("1 passou, 0 falharam");
}

#[test]
fn a_pasted_answer_that_is_wrong_or_left_out_gets_one_line() {
    let home = home();
    let mut shell = Shell::with_env(home.path(), &[], &[("LANG", "en_US.UTF-8")]);
    let left_out = STATEMENT.replace("player2 continua preso\n", "");
    for (text, line) in [
        (with_a_wrong_answer(), "expected `player1 andou para 6`, but got `player1 andou para 5`"),
        (left_out, "expected nothing more, but got `player2 continua preso`"),
    ] {
        shell.paste(&text).shows(line).has_in_view("9 passed, 1 failed");
        assert_eq!(shell.screen.matches("fail:").count(), 1);
    }
}

#[test]
fn without_bracketed_paste_each_line_is_checked_as_it_comes() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    assert_eq!(failures_when_typed(&mut shell, STATEMENT), [""; 0]);
    assert_eq!(
        failures_when_typed(&mut shell, &with_a_wrong_answer()),
        ["fail: esperava `player1 andou para 6`, mas veio `player1 andou para 5`"]
    );
    let own_refusal = "fail: um jogador sortudo só tira somas de 7 a 12";
    assert_eq!(failures_when_typed(&mut shell, RACE), [own_refusal]);
    shell.enter("trap 3").shows("comando desconhecido");
}

#[test]
fn a_replay_that_fails_leaves_the_shell_before_that_command() {
    let home = home();
    fs::write(home.path().join("right.txt"), STATEMENT).unwrap();
    fs::write(home.path().join("wrong.txt"), with_a_wrong_answer()).unwrap();
    let mut shell = Shell::start(&home, &[]);
    shell.enter("init 2 5\nroll 3\nrepl\t~/ri\t").shows("10 passaram, 0 falharam");
    shell.enter("show").shows("player1: ...1..\n");

    shell.enter("conferir ~/wrong.txt").shows("9 passaram, 1 falhou").shows("antes de `roll 4`");
    shell.enter("show").shows("player1: .1.........\nplayer2: ..2........\n");
    shell.enter("undo\nshow").shows("player2: 2..........\n");
    shell.enter("resume\nshow").shows("player1: ...1..\n");
    shell.enter("replay ~/absent").shows("fail: ").enter("help replay").shows("colar");
}
