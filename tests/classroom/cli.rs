//! The classroom's documents and flags. These tests are a part of those in `tests/cli/`.

use serde_json::Value;

use crate::tracks::TRACK;
use crate::{Folder, assert_has, stderr, stdout};

#[test]
fn generate_takes_its_format_from_the_name_of_its_file_unless_one_is_named() {
    let folder = Folder::new();
    for (args, part) in [
        ("a.toml", "[[tests]]"),
        ("a.VPL", "\ncase="),
        ("a.cases", "\ncase="),
        ("a.txt", "#TEST_CASE"),
        ("b.toml --format shell", "#TEST_CASE"),
    ] {
        let note = stderr(folder.run(&format!("generate -o {args}"), "").success());
        assert_has(String::from_utf8(folder.read(args.split(' ').next().unwrap())).unwrap(), part);
        assert_eq!(note.contains("execution time"), part == "\ncase=");
    }
}

#[test]
fn a_generated_suite_has_a_case_for_every_rule_and_replays() {
    let folder = Folder::new();
    let shared = ["echo", "start", "walk", "turns", "win", "over", "restart"];
    let trap = ["traps", "caught", "stays", "freed", "winner"];
    let race = ["doubles", "luck", "sit_out", "surprise", "send_back", "magic"];
    let formats = ["shell", "toml", "vpl"];
    for (args, rules, formats) in [
        ("", &trap[..], &formats[..]),
        ("--edition 2026", &["refusals"], &formats),
        ("--game race", &race, &["toml"]),
        ("--track snakes", &["jumps"], &formats),
    ] {
        for (seed, &format) in formats.iter().enumerate() {
            folder
                .run(&format!("generate {args} --format {format} --seed {seed} -o t"), "")
                .success();
            // VPL has no comments, so it cannot give its own edition or track.
            let flags = if format == "vpl" { args } else { "" };
            let report = stdout(folder.run(&format!("replay t {flags}"), "").success());
            shared
                .iter()
                .chain(rules)
                .for_each(|rule| assert_has(&report, &format!("ok   t: {rule}: ")));
        }
    }
    assert_ne!(stdout(folder.run("generate", "")), stdout(folder.run("generate --seed 1", "")));
}

#[test]
fn an_edition_names_the_trap_game() {
    let rules = stdout(Folder::new().run("rules --edition 2026 --lang en", "").success());
    assert!(rules.contains("2026") && !rules.contains("lucky"), "{rules}");
}

#[test]
fn a_track_gives_its_rules_its_cases_and_its_judge() {
    let folder = Folder::with("t", TRACK);
    let rules = stdout(folder.run("rules --track t", "").success());
    for part in [
        "Jogo das 30 casas: Turma B",
        "- 22: volte 3 casas",
        "- 3→11, 28→9:",
        "é sortudo e não volta",
        "é o último e não sai do lugar",
    ] {
        assert_has(&rules, part);
    }
    // The example comes from a random game, so its player may have any colour.
    let (_, after_the_square) = rules.split_once("`casa 8: ").unwrap();
    let (_colour, rest) = after_the_square.split_once(' ').unwrap();
    assert!(rest.starts_with("joga novamente`"), "{rules}");
    for format in ["shell", "toml"] {
        folder
            .run(&format!("generate --track t --format {format} --output cases"), "")
            .success()
            .stdout("");
        assert_has(
            stdout(folder.run("replay cases --track snakes", "").success()),
            "bad_luck: stopping on the square (22)",
        );
    }
    // The shell itself is the solver, on a track that differs in one thing.
    for (old, new, rule) in [
        ("bad_luck = [22]", "", "bad_luck"),
        ("28 = 9", "28 = 7", "jumps"),
        ("roll_again = [8]", "", "roll_again"),
        ("[5, 15]", "[5]", "luck"),
    ] {
        folder.write("other", TRACK.replace(old, new));
        let mut command = folder.command("check --json --track t --");
        let output =
            command.args([env!("CARGO_BIN_EXE_tabuleiro"), "--track", "other"]).assert().code(1);
        let report: Value = serde_json::from_str(&stdout(output)).unwrap();
        let others = report["rules"].as_array().unwrap().iter().filter(|it| it["result"] != "kept");
        assert_eq!(others.map(|it| &it["id"]).collect::<Vec<_>>(), [rule], "{report}");
    }
}

#[test]
fn help_and_documents_follow_the_language_flag() {
    for (args, part) in [
        ("--lang pt grade --help", "Uso: tabuleiro grade [OPÇÕES]"),
        ("grade --help", "Usage: tabuleiro grade [OPTIONS]"),
        ("--lang pt generate", "a vez volta ao primeiro"),
        ("generate", "a new round"),
    ] {
        let run = Folder::new().command(args).env("LC_ALL", "pt_BR.UTF-8").assert();
        assert_has(stdout(run.success()), part);
    }
    for command in ["check", "grade", "handout", "rules"] {
        let help = stdout(Folder::new().run(&format!("{command} --help"), "").success());
        assert!(!help.contains("--no-pause") && help.contains("--seed"), "{help}");
    }
}

#[test]
fn check_needs_a_program() {
    assert_has(stderr(Folder::new().run("check", "").code(2).stdout("")), "program");
}

#[cfg(unix)]
#[test]
fn a_pipe_or_a_device_is_neither_a_program_nor_an_output() {
    let folder = crate::systems::unix::with_pipes(&["pipe", "pipe.py"]);
    for args in [
        "grade pipe",
        "grade /dev/zero",
        "generate -o pipe",
        "generate -o /dev/zero",
        "check pipe.py",
    ] {
        assert_has(stderr(folder.run(args, "").code(2)), "not a regular file");
    }
    assert_has(stderr(folder.run("check .", "").code(2)), "there is no source code");
    crate::systems::unix::assert_ctrl_c_ends_the_wait("grade . --cases pipe");
}
