//! Transcripts at the prompt: pasted whole, pasted as keys, and replayed from a file.

use std::fs;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::TempDir;

use crate::drafts::for_all_transcripts;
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

/// All that the shell shows of `text`, if it comes line by line.
fn typed(shell: &mut Shell, text: &str) -> String {
    text.lines().map(|line| shell.enter(line).screen.clone()).collect()
}

/// All that the shell shows of `text`, if its keys come at once and a command follows them.
fn pasted_as_keys(shell: &mut Shell, text: &str) -> String {
    shell.press(&text.replace('\n', "\r")).press("\rhelp clear\r");
    let shown = shell.read_until(&["`clear`: ", "`limpar` ("]);
    shell.wait();
    shown.replace('\r', "")
}

fn in_english(home: &TempDir) -> Shell {
    Shell::with_env(home.path(), &[], &[("LANG", "en_US.UTF-8")])
}

fn last_totals(shown: &str) -> Option<&str> {
    shown.lines().rfind(|line| line.contains(" passed, "))
}

fn saves(home: &TempDir) -> usize {
    let files = home.path().join("state/tabuleiro/games").read_dir().unwrap();
    files.filter(|file| file.as_ref().unwrap().path().extension().unwrap() == "save").count()
}

#[test]
fn a_paste_and_keys_give_the_totals_of_replay() {
    for_all_transcripts(12, |text, _| {
        let home = home();
        let file = home.path().join("t");
        fs::write(&file, text).unwrap();
        let replayed = cargo_bin_cmd!().arg("replay").arg(file).output().unwrap();
        let report = String::from_utf8(replayed.stdout).unwrap();

        let pasted = in_english(&home).paste(text).screen.clone();
        let keyed = pasted_as_keys(&mut in_english(&home), text);
        if replayed.status.code() == Some(2) {
            assert!(pasted.contains("fail: paste:") && last_totals(&pasted).is_none(), "{pasted}");
            assert!(last_totals(&keyed).unwrap().starts_with("0 passed, 0 failed, "), "{keyed}");
        } else {
            assert_eq!(last_totals(&pasted), last_totals(&report), "{text}");
            assert_eq!(last_totals(&keyed), last_totals(&report), "{text}");
        }
    });
}

#[test]
fn a_paste_harms_nothing_in_either_way() {
    let suite = format!(
        "#tabuleiro edition 2026\n\n$lang en\n$init 2 5\n$end\n{}\n$save ~/game\nfail:\n{RACE}\n$end",
        STATEMENT.replace("#TEST_CASE init", "#tabuleiro edition original")
    );
    for is_bracketed in [true, false] {
        let home = home();
        let mut shell = Shell::start(&home, &["play", "Bia", "Ana", "--seed", "1"]);
        shell.enter("save ~/game\n\n");
        let own_game = shell.rows()[..13].to_vec();
        let save = fs::read(home.path().join("game")).unwrap();

        let shown = if is_bracketed {
            shell.paste(&suite).screen.clone()
        } else {
            pasted_as_keys(&mut shell, &suite)
        };
        assert!(shown.contains("11 passaram, 0 falharam"), "{shown}");
        assert_eq!((saves(&home), fs::read(home.path().join("game")).unwrap()), (1, save));
        shell.enter("show").shows("Azul na casa 0, verde na casa 17");
        assert_eq!(shell.enter("resume").rows()[..13], own_game);
        shell.enter("init 2 5\nroll 5").shows("player1 andou para 5");
    }
}

#[test]
fn a_transcript_may_be_pasted_in_parts_and_its_game_is_kept_once_the_user_moves() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    shell.enter("init 2 7\nroll 1");
    let (first, second) = STATEMENT.split_once("#TEST_CASE keep trapped").unwrap();
    shell.paste(&format!("{first}#TEST_CASE keep")).shows("fail: colagem:").shows("nenhum comando");
    shell.paste(first).has_in_view("4 passaram, 0 falharam");
    shell
        .paste(second.split("#TEST_CASE win").next().unwrap())
        .has_in_view("3 passaram, 0 falharam");
    assert_eq!(saves(&home), 1);
    shell.enter("roll 2").shows("player1 se libertou");
    assert_eq!(saves(&home), 2);
}

#[test]
fn a_paste_has_the_dice_of_replay_and_leaves_the_user_their_own() {
    let home = home();
    let roll = tabuleiro::Session::new(0);
    let answer = |mut session: tabuleiro::Session| {
        session.run("init 2 99").and_then(|_| session.run("roll")).unwrap()
    };
    let mut shell = Shell::start(&home, &["--seed", "42"]);
    shell
        .paste(&format!("$init 2 99\n$roll\n{}", answer(roll)))
        .has_in_view("1 passou, 0 falharam");
    shell.enter("init 2 99\nroll").shows("player1 tirou 17");
}

#[test]
fn what_was_typed_by_hand_before_a_paste_stays_the_users_own() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    shell.enter("$init 2 7\n$roll 6");
    std::thread::sleep(std::time::Duration::from_millis(1200));
    pasted_as_keys(&mut shell, STATEMENT);
    shell.enter("init 2 3\nresume\nshow").shows("player1: ......1.\n");
}

#[test]
fn ctrl_c_cuts_a_transcript_short_and_the_totals_say_so() {
    let home = home();
    let mut shell = in_english(&home);
    let text = STATEMENT.replace("#TEST_CASE show", "#TEST_CASE long\n$simulate 1e12\n...");
    shell.press(&format!("\x1b[200~{text}\x1b[201~\r")).read_until(&["$ simulate 1e12"]);
    shell
        .press("\x03")
        .wait()
        .shows("Cut short by Ctrl-C before the end: so far 3 passed, 0 failed");
    shell.enter("$init 2 9\n$roll 1\nplayer1 andou para 1").press("\x03").wait().shows("Cut short");
}

#[test]
fn an_end_leaves_the_shell_unless_it_is_of_a_transcript() {
    let home = home();
    let mut shell = Shell::start(&home, &[]);
    shell.enter("#TEST_CASE a\n$init 2 9\n$end").shows("1 passou, 0 falharam");
    shell.enter("show").press("$init 2 9\r$end\r");
    assert!(shell.pty.wait_for_the_end().success());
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
    let shown = typed(&mut shell, STATEMENT);
    assert!(!shown.contains("fail:") && shown.ends_with("10 passaram, 0 falharam\n"), "{shown}");

    shell.enter("init 2 9\n$roll 4\nplayer1 andou para 6");
    shell.shows("fail: esperava `player1 andou para 6`, mas veio `player1 andou para 4`");
    shell.enter("show").shows("antes de `roll 4`").shows("0 passaram, 1 falhou\nplayer1: 1...");
    shell.enter("$roll 4\ntrap 3").shows("comando desconhecido");
}

#[test]
fn a_replay_that_fails_leaves_the_shell_before_that_command() {
    let home = home();
    fs::write(home.path().join("right.txt"), STATEMENT).unwrap();
    fs::write(home.path().join("wrong.txt"), with_a_wrong_answer()).unwrap();
    let mut shell = Shell::start(&home, &[]);
    shell.enter("replay").shows("ainda não há o que repetir");
    shell.enter("init 2 5\nroll 3\nrepl\t~/ri\t").shows("10 passaram, 0 falharam");
    shell.enter("show").shows("player1: ...1..\n");

    shell.enter("conferir ~/wrong.txt").shows("9 passaram, 1 falhou").shows("antes de `roll 4`");
    shell.enter("show").shows("player1: .1.........\nplayer2: ..2........\n");
    shell.enter("undo\nshow").shows("player2: 2..........\n");
    shell.enter("resume\nshow").shows("player1: ...1..\n");
    shell.enter("replay ~/wrong.txt --case game over").shows("1 passou, 0 falharam");
    shell.enter("replay --case 'keep t'").shows("0 passaram, 1 falhou");
    fs::write(home.path().join("wrong.txt"), STATEMENT).unwrap();
    shell.enter("replay").shows("1 passou, 0 falharam");
    shell.enter("replay ~/absent").shows("fail: ").enter("help replay").shows("colar");
}
