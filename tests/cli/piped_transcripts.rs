//! A transcript that comes by a pipe or by `run` gets the verdict of `replay`.

use std::io::Write;
use std::process::{Child, Command, Stdio};

use crate::common::finish;
use crate::drafts::for_all_transcripts;
use crate::{Folder, assert_has, stderr, stdout};

const STATEMENT: &str = include_str!("../transcripts/statement.txt");
const WRONG_WALK: &str = "$init 2 10\n$roll 4\nplayer1 andou para 9\n";

#[test]
fn a_pipe_and_run_give_the_exit_code_and_the_totals_of_replay() {
    for_all_transcripts(100, |text, is_right| {
        let folder = Folder::with("t", text);
        let replayed = folder.run("replay t", "");
        let code = replayed.get_output().status.code().unwrap();
        assert!(code == 0 || !is_right, "{text}");
        let totals = stdout(replayed).lines().last().unwrap().to_owned() + "\n";
        for way in ["", "run t", "run --strict t"] {
            let own_totals =
                stderr(folder.run(way, text).append_context("text", text.to_owned()).code(code));
            assert!(own_totals == totals || code == 2, "{own_totals}{totals}{text}");
            assert!(own_totals.starts_with("0 passed, 0 failed, ") || code != 2, "{text}");
        }
    });
}

#[test]
fn each_transcript_of_the_project_passes_and_prints_its_own_lines() {
    for entry in std::fs::read_dir("tests/transcripts").unwrap() {
        let text = std::fs::read_to_string(entry.unwrap().path()).unwrap();
        let output = stdout(Folder::new().run("--seed 0 --strict", &text).success());
        let written = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let printed = output.lines().filter(|line| !line.is_empty());
        assert_eq!(printed.count(), written.count(), "{output}");
    }
}

#[test]
fn a_wrong_answer_gets_one_line_with_both_which_is_the_last_of_a_strict_run() {
    let wrong = STATEMENT.replace("player2 se libertou", "player2 continua preso");
    let line = "fail: expected `player2 continua preso`, but got `player2 se libertou`\n";
    let output = stdout(Folder::new().run("", &wrong).code(1).stderr("9 passed, 1 failed\n"));
    assert!(output.contains(line) && output.matches("fail:").count() == 1, "{output}");
    assert!(stdout(Folder::new().run("--strict", &wrong).code(1)).ends_with(line));
}

#[test]
fn the_verdict_covers_what_stands_above_the_first_answer_and_after_an_end() {
    let far = "$seed 1\n".repeat(50_000);
    for (text, complaint) in [
        ("$init 2 10\n$roll 3\n$roll 4\nplayer2 andou para 4".into(), "stdin:2: expected nothing"),
        ("init 2 10\n$roll 4\nplayer1 andou para 4".into(), "stdin:1: `init 2 10` was taken for"),
        (format!("$init 2 10\n$end\n{WRONG_WALK}"), "expected `player1 andou para 9`"),
        (format!("$init 2 10\n$end\n{far}{WRONG_WALK}"), "expected `player1 andou para 9`"),
        ("$init 2 10\n$name 1 Bia\n$show\nBia andou para 9".into(), "expected `Bia andou para 9`"),
        ("#TEST_CASE a\n$init 2 10\nbanana".into(), "expected `banana`"),
    ] {
        assert_has(stdout(Folder::new().run("", text).code(1)), complaint);
    }
}

#[test]
fn a_script_has_no_totals_and_ends_at_its_end() {
    let folder = Folder::new();
    let script = "$init 2 10\nrol 4\n$end\n$save game\n$simulate 1e12\n$roll 1\nThe end.\n";
    let output = stdout(folder.run("", script).success().stderr(""));
    assert!(output.contains("fail: unknown command `rol`") && output.ends_with("$end\n"));
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 0);
    folder.run("--strict", "$roll 1\n$end").code(1).stderr("");
    folder.run("--strict", "$roll 1").code(1).stderr("");
}

#[test]
fn a_transcript_reaches_no_file_and_is_judged_as_if_it_never_had() {
    let folder = Folder::with("short.toml", "squares = 9");
    let walk = "$init 2 10\n$roll 4\nplayer1 andou para 4\n";
    folder.run("", format!("{walk}$save game\nfail:\n$export game\nfail:\n")).success();
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 1);
    folder.run("", format!("$track short.toml\n{walk}")).code(1);
    folder.run("", "$track short.toml\nfail:\n$track\n...\nsquares = 40\n...").success();
}

fn spawn_with(input: &str) -> Child {
    #[cfg(unix)]
    crate::common::restore_signals();
    let mut command = Command::new(env!("CARGO_BIN_EXE_tabuleiro"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

#[test]
fn the_end_of_a_script_waits_for_no_more_input() {
    assert!(finish(spawn_with("$init 2 10\n$end\n")).status.success());
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_totals_that_say_so() {
    use std::io::{BufRead, BufReader};

    let mut child = spawn_with(STATEMENT.split("#TEST_CASE show").next().unwrap());
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.find(|line| line.as_ref().unwrap().contains("armadilha"));
    crate::common::press_ctrl_c(&child);
    let output = finish(child);
    let totals = "Cut short by Ctrl-C before the end: so far 2 passed, 0 failed\n";
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(130), totals.as_bytes()));
}
