//! The shell on a pipe or a script file.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;

use crate::common::{DEADLINE, finish};
use crate::{Folder, assert_has, saved_forms, stderr, stdout};

const RACE: &str = "init azul:normal verde:sortudo";

#[test]
fn commands_are_echoed_as_typed_until_end() {
    let script = "\n# a comment\n$\n  $ init  2 3 \n$$ROLL\u{a0}2\nend\nshow\n";
    let output = "$init  2 3\n$ROLL\u{a0}2\nplayer1 andou para 2\n$end\n";
    let folder = Folder::with("moves.txt", script);
    folder.run("", script).success().stdout(output).stderr("");
    folder.run("run moves.txt", "").success().stdout(output);
}

#[test]
fn strict_stops_at_the_first_refusal_but_not_at_game_over() {
    let script = "init 2 3\nroll 4\nroll 1\nroll 0\nshow";
    assert_has(stdout(Folder::new().run("", script).success()), "$show\n");
    let output = stdout(Folder::new().run("--strict", script).code(1));
    assert!(output.lines().last().unwrap().starts_with("fail: "));
    assert_has(output, "game is over\n$roll 0\n");
}

#[test]
fn bad_input_gets_one_line_with_the_cause_and_changes_nothing() {
    let trap = "init 2 10";
    for (game, line, cause) in [
        (trap, "rol 3", "did you mean `roll`?"),
        (trap, "init 2", "a value is missing"),
        (trap, "show me", "`me` is one value too many"),
        (trap, "roll three", "`three` is not a whole number"),
        (trap, "roll 0", "1 to 20"),
        (trap, "roll 21", "1 to 20"),
        (trap, "roll -1", "1 to 20"),
        (trap, "roll 99999999999999999999", "1 to 20"),
        (trap, "roll 4294967297", "1 to 20"),
        (trap, "init 1 10", "2 to 99 players"),
        (trap, "play", "only at a terminal"),
        (trap, "simulate 0", "out of range"),
        (RACE, "init azul verde rosa roxo preto cinza branco", "2 to 6 players"),
        (RACE, "init azul verde blue", "azul is repeated"),
        (RACE, "init azul:normal verde:normal", "one kind"),
        (RACE, "init azul bege", "`bege` is not a colour"),
        (RACE, "hint", "none is due"),
        ("seed 1", "roll", "no game has begun"),
    ] {
        let folder = Folder::new();
        let answer = folder.answer(&format!("{game}\n{line}"));
        assert!(answer.starts_with("fail: ") && answer.lines().count() == 1, "{answer}");
        assert_has(answer, cause);
        let [with, without] = [line, ""].map(|line| format!("seed 1\n{game}\n{line}\nroll"));
        assert_eq!(folder.answer(&with), folder.answer(&without), "{line}");
    }
}

#[test]
fn a_kind_may_follow_its_colour_as_a_word_and_has_its_help() {
    let folder = Folder::new();
    assert_has(folder.answer("init azul sortudo verde azarado\nroll 3 4"), "verde (azarado)");
    assert_has(folder.answer("help sortudo"), "rolls 7 or more");
    assert_has(folder.answer("help magic"), "`rules` explains the game");
    assert_has(folder.answer(&format!("{RACE}\nname 1 Rosa\nshow")), "Vez de Rosa");
}

#[test]
fn each_shell_gets_the_commands_and_their_flags_to_complete() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = stdout(Folder::new().run(&format!("completions {shell}"), "").success());
        assert!(script.contains("simulate") && script.contains("games"), "{shell}");
        assert!(script.contains("jogar"), "{shell}");
    }
}

/// What bash would offer for the last of `words`.
#[cfg(unix)]
fn offered_by_bash(folder: &Folder, words: &[&str]) -> String {
    let script = stdout(folder.run("completions bash", "").success());
    let ask = r#"COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _tabuleiro "$1" "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}" 2>/dev/null
        printf '%s|' "${COMPREPLY[@]}""#;
    let mut bash = Command::new("bash");
    bash.current_dir(&folder.0).args(["-c", &(script + ask), "bash", "tabuleiro"]).args(words);
    String::from_utf8(bash.output().unwrap().stdout).unwrap()
}

#[cfg(unix)]
#[test]
fn bash_completes_portuguese_commands_tracks_and_paths_with_spaces() {
    let folder = Folder::with("my cases.txt", "");
    assert_eq!(offered_by_bash(&folder, &["jogar", "--qu"]), "--quick|");
    assert_eq!(offered_by_bash(&folder, &["jogar", "--track", "sn"]), "snakes|");
    if cfg!(feature = "classroom") {
        for [command, flag] in
            [["grade", "--cases"], ["replay", "--solver"], ["grade", "--exercise"]]
        {
            assert_eq!(offered_by_bash(&folder, &[command, flag, "my"]), "my cases.txt|");
        }
    }
}

#[test]
fn a_line_of_help_is_not_carried_out_and_a_near_miss_is_still_refused() {
    let folder = Folder::new();
    let transcript = stdout(folder.run("", "init 2 9\nhelp\ntrack\n").success());
    folder.run("--strict", &transcript).success().stdout(transcript);
    assert_has(folder.answer("init 2 9\nshow\ntrap 4"), "unknown command `trap`");
}

#[test]
fn binary_bytes_are_refused_and_never_echoed_raw() {
    let output =
        stdout(Folder::new().run("", b"init 2 3\n\x1b[2J\0\xff\x9d\x07\nroll 1").success());
    assert!(!output.contains(|c: char| c.is_control() && c != '\n'), "{output:?}");
    assert_eq!(output.matches("fail: unknown command").count(), 1);
    assert!(output.ends_with("player1 andou para 1\n"));
}

#[test]
fn a_line_may_have_64_kib_and_no_more() {
    for ending in ["\n", "\r\n"] {
        let output = |length: usize| {
            let line = format!("roll{}1", " ".repeat(length - 5));
            stdout(Folder::new().run("", ["init 2 3", &line, "roll 2", ""].join(ending)).success())
        };
        assert!(output(65_536).ends_with("player2 andou para 2\n"));
        for refused in [65_537, 65_538, 65_539, 5_000_000].map(output) {
            assert!(refused.len() < 200);
            assert!(refused.ends_with("limit of 64 KiB\n$roll 2\nplayer1 andou para 2\n"));
        }
    }
}

#[test]
fn a_script_reads_the_same_however_it_was_saved() {
    // Long enough to cross the reader's buffer.
    let script = "init 2 10\n# ação\nroll\u{a0}3\n".repeat(5000);
    let output = "$init 2 10\n$roll\u{a0}3\nplayer1 andou para 3\n".repeat(5000);
    for (number, form) in saved_forms(&script).into_iter().enumerate() {
        assert!(
            stdout(Folder::with("moves", form).run("run moves", "")) == output,
            "form {number}"
        );
    }
}

#[test]
fn a_seed_fixes_the_game_and_no_seed_does_not() {
    let output = "$init 2 99\n$roll\nplayer1 tirou 17\nplayer1 andou para 17\n";
    Folder::new().run("--seed 42", "init 2 99\nroll").stdout(output);
    let game = || Folder::new().answer("init 2 1000\nauto");
    assert_ne!(game(), game());
}

#[test]
fn the_language_is_a_flag() {
    assert_has(stdout(Folder::new().run("--lang en", "init 2 3\nroll 4")), "player1 won");
}

#[test]
fn messages_follow_the_flag_but_never_the_locale_of_a_pipe() {
    let folder = Folder::new();
    for (args, input, [pt, en]) in [
        ("", "roll", ["nenhum jogo começou", "no game has begun"]),
        ("", "?", ["desfaz jogadas", "take moves back"]),
        ("--help", "", ["Opções:", "Options:"]),
        (
            "run absent",
            "",
            ["absent: o arquivo ou a pasta não existe\n", "absent: no such file or folder\n"],
        ),
        ("run", "", ["erro: falta <ARQUIVO>", "required arguments"]),
    ] {
        for (flag, words) in [("--lang pt", pt), ("--lang=en", en), ("", en)] {
            let output = folder
                .command(&format!("{flag} {args}"))
                .env("LC_ALL", "pt_BR.UTF-8")
                .write_stdin(input)
                .output()
                .unwrap();
            assert_has(String::from_utf8([output.stdout, output.stderr].concat()).unwrap(), words);
        }
    }
}

#[test]
fn help_and_rules_fit_one_screen() {
    for script in
        ["help", "lang pt\najuda", "init 2 3\nrules", "init azul verde\nrules", "lang en\nrules"]
    {
        let answer = Folder::new().answer(script);
        assert!(answer.lines().count() < 24, "{answer}");
        assert!(answer.lines().all(|line| line.chars().count() <= 80), "{answer}");
    }
}

#[test]
fn help_lists_a_flag_only_where_it_does_something() {
    for command in ["", "resume", "run", "replay", "simulate"] {
        let help = stdout(Folder::new().run(format!("{command} --help").trim(), "").success());
        assert!(!help.contains("--no-pause"), "{help}");
        assert_eq!(help.contains("--seed"), !matches!(command, "resume" | "replay"), "{help}");
    }
    assert_has(stdout(Folder::new().run("play --help", "").success()), "--no-pause");
    Folder::new().run("run - --no-pause", "").success();
}

#[test]
fn usage_and_file_errors_go_to_stderr_with_exit_2() {
    for (args, cause) in [("run absent", "absent: "), ("--seed x", "--seed"), ("play", "terminal")]
    {
        assert_has(stderr(Folder::new().run(args, "").code(2).stdout("")), cause);
    }
}

fn spawn() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tabuleiro"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn a_program_that_sends_one_line_and_waits_gets_its_answer() {
    let mut child = spawn();
    let (sender, answers) = mpsc::channel();
    let output = BufReader::new(child.stdout.take().unwrap());
    std::thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
    // The second answer must not wait for the line that has only begun.
    for (sent, answer) in [("x\n", "$x"), ("init 2 3\nro", "$init 2 3"), ("ll 1\n", "$roll 1")] {
        child.stdin.as_mut().unwrap().write_all(sent.as_bytes()).unwrap();
        while answers.recv_timeout(DEADLINE).unwrap() != answer {}
    }
    drop(child.stdin.take());
    assert!(finish(child).status.success());
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = spawn();
    drop(child.stdout.take());
    child.stdin.as_mut().unwrap().write_all(b"init 99 100000\nshow\n").unwrap();
    let output = finish(child);
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
