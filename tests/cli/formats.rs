//! The formats of `tko`, and files in which a case could go unread.

use crate::{Folder, assert_has, saved_forms, stderr, stdout};

const INPUT: &str = "init 2 9\nroll 4\nend\n";

/// Its answer is wrong, so a file passes only if this goes unread.
const WRONG: &str = "$init 2 9\n$roll 4\nplayer1 andou para 9\n$end\n";
const RIGHT_BLOCK: &str = "```\n$init 2 9\n$roll 1\nplayer1 andou para 1\n$end\n```\n\n";

fn behind(margin: &str, text: &str) -> String {
    text.lines().map(|line| format!("{margin}{line}\n")).collect()
}

fn toml(table: &str) -> String {
    format!("{table}\ninput = '''\n{INPUT}'''\noutput = '''\n{WRONG}'''\n")
}

fn vpl() -> String {
    format!("Case = ação\nInput = {INPUT}Output = \"{WRONG}\"\ngrade reduction=10%\n")
}

#[test]
fn a_wrong_answer_fails_at_its_line_wherever_it_stands() {
    let tio = format!(">>>>>>>> INSERT a\n{INPUT}======== EXPECT\n{WRONG}<<<<<<<< FINISH\n");
    let short_tio = format!("> INSERT\n{INPUT}= EXPECT\n{WRONG}< FINISH\n");
    let inline = format!(
        "tests = [\n  {{ label = 7, input = '''\n{INPUT}''', output = '''\n{WRONG}''' }},\n]\n"
    );
    let pages = [
        behind("> ", &format!("```\n{WRONG}```")),
        format!("1. ~~~\n{}   ~~~\n", behind("   ", WRONG)),
        format!("Outro:\n\n{}\nFim.\n", behind("    ", WRONG)),
        format!("Outro:\n\n{}", behind("\t", WRONG)),
        format!("<details>\n```\n{WRONG}```\n</details>\n"),
        format!("<pre>\n{WRONG}</pre>\n"),
        behind("> ", WRONG),
        WRONG.into(),
        "```\n$ rol 4\nplayer1 andou para 9\n```\n".into(),
        format!("```\n{tio}```\n"),
        tio.clone(),
        format!("```toml\n{}```\n", toml("[[tests]]")),
        format!("```\n{}```\n", vpl()),
    ];
    let pages = pages
        .into_iter()
        .flat_map(|page| [format!("{RIGHT_BLOCK}{page}"), format!("{page}\n{RIGHT_BLOCK}")])
        .map(|page| ("t.md", page));
    let others = [
        ("t.txt", format!("{RIGHT_BLOCK}#TEST_CASE b\n{WRONG}")),
        ("t.tio", format!("{tio}\n$5\n")),
        ("t.tio", short_tio),
        ("t.toml", inline),
        ("t.vpl", vpl()),
        ("t.CASES", vpl()),
    ];
    for (name, text) in pages.chain(others) {
        let line = 1 + text.lines().position(|line| line.contains("para 9")).unwrap();
        let folder = Folder::new();
        let forms = saved_forms(&text);
        let mut args = String::from("replay");
        for (number, form) in forms.iter().enumerate() {
            folder.write(&format!("{number}{name}"), form);
            args += &format!(" {number}{name}");
        }
        let report = stdout(folder.run(&args, "").code(1));
        let wrong_lines = report.matches(&format!(" {line} - player1 andou para 9\n")).count();
        assert_eq!(wrong_lines, forms.len(), "{text}{report}");
        assert!(report.ends_with(&format!(" {} failed\n", forms.len())), "{text}{report}");
    }
}

#[test]
fn a_file_with_a_case_that_cannot_be_run_is_refused_with_its_line_in_a_folder_too() {
    for (name, text, cause) in [
        (
            "t",
            format!("#TEST_CASE a\n{INPUT}\n#TEST_CASE b\n{WRONG}"),
            "t:1: this case has no command",
        ),
        ("t", format!("{WRONG}#TEST_CASE b\n"), "t:5: this case has no command"),
        ("t", format!("{WRONG}player2 andou para 1\n"), "t:5: this answer stands under no command"),
        (
            "t.md",
            format!("{RIGHT_BLOCK}```\n{}```", WRONG.replace('$', "")),
            "t.md:11: this answer stands under no",
        ),
        (
            "t.toml",
            toml("[[tests]]") + &toml("[[test]]"),
            "t.toml:13: the case in `test` would never be run",
        ),
        ("t.toml", toml("[[tests]]").replace("output", "ouput"), "t.toml:7: unknown key `ouput`"),
        ("t.toml", format!("lod = 'a.toml'\n{}", toml("[[tests]]")), "t.toml:1: unknown key `lod`"),
        ("t.toml", "load = 'absent.toml'".into(), "absent.toml: no such file"),
        ("t.toml", toml("[tests]"), "t.toml:1: `tests` must be a list"),
        ("t.vpl", vpl() + &vpl().replace("Case", "Cse"), "t.vpl:12: `input` comes again"),
        ("t.vpl", vpl().replace("Output", "Outut"), "t.vpl:7: this case has no `output=`"),
        (
            "t.tio",
            format!(">>>>>>>\n{INPUT}========\n{WRONG}<<<<<<<<\n"),
            "t.tio:10: a `>>>>>>>>` line is missing",
        ),
        ("t.in", INPUT.into(), "t.in: the .sol file of the same name is missing"),
        ("t", format!("#tabuleiro edition 2025\n{WRONG}"), "t:1: `#tabuleiro` takes"),
        (
            "t",
            format!("#tabuleiro track squares = 9\n#tabuleiro track luck = [9]\n{WRONG}"),
            "t:2: 9 is out of range",
        ),
    ] {
        let folder = Folder::with(name, text);
        folder.write("good.md", RIGHT_BLOCK);
        for args in [name, "."] {
            assert_has(stderr(folder.run(&format!("replay {args}"), "").code(2)), cause);
        }
    }
}

#[test]
fn the_blocks_of_other_shells_are_not_ours() {
    let others = [
        "$ cargo run",
        "$env:PATH",
        "$javac A.java",
        "$ export A=1\n$ exit",
        "$ tabuleiro play",
        "$ clear",
        "$ sed -i x",
        "$ env",
        "$init = 2;",
    ];
    let blocks: String = others.iter().map(|line| format!("```\n{line}\n```\n")).collect();
    let page =
        format!("{RIGHT_BLOCK}{blocks}```toml\n[[test]]\nname = 'a'\n```\n$roll moves a piece.\n");
    assert_has(
        stdout(Folder::with("t.md", page).run("replay t.md", "").success()),
        "1 passed, 0 failed",
    );
}

#[test]
fn a_pair_is_one_case_however_it_is_named() {
    let folder = Folder::with("pairs/01.in", INPUT);
    folder.write("pairs/01.sol", WRONG);
    for args in ["pairs", "pairs/01.in", "pairs/01.sol", "pairs/01.in pairs/01.sol"] {
        let report = stdout(folder.run(&format!("replay {args}"), "").code(1));
        assert!(
            report.contains("01.sol:2: $roll 4") && report.ends_with("0 passed, 1 failed\n"),
            "{report}"
        );
    }
}

#[test]
fn files_that_load_each_other_are_each_read_once() {
    let folder = Folder::with(
        "a.toml",
        format!("load = 'more/b.toml'\n{}", toml("[[tests]]").replace("para 9", "para 4")),
    );
    folder.write("more/b.toml", format!("load = '../a.toml'\n{}", toml("[[tests]]")));
    let report = stdout(folder.run("replay a.toml", "").code(1));
    assert!(
        report.contains("b.toml:10: $roll 4") && report.ends_with("1 passed, 1 failed\n"),
        "{report}"
    );
}

#[test]
fn a_case_without_an_output_is_run_but_never_passes() {
    let case = format!("[[tests]]\ninput = '''\n{INPUT}'''\n");
    let run = Folder::with("t", &case).run("replay t", "").code(2);
    assert_has(stdout(run), "0 passed, 0 failed, 1 with no output to compare");
    let run = Folder::with("t", case + &toml("[[tests]]").replace("para 9", "para 4"))
        .run("replay t", "");
    assert_has(stdout(run.success()), "1 passed, 0 failed, 1 with no output to compare");
}

#[test]
fn unrelated_files_of_any_size_are_counted_and_do_no_harm() {
    let folder = Folder::with("good.md", RIGHT_BLOCK);
    folder.write("index.php", "<?php\n$init = 2;\n$end\n");
    folder.write("other.toml", "[[tests]]\ninput = '1 2'\noutput = '3'\n");
    folder.write("merge.c", "<<<<<<<<\n========\n>>>>>>>>\n");
    std::fs::File::create(folder.0.path().join("video")).unwrap().set_len(300 << 20).unwrap();
    assert_has(
        stdout(folder.run("replay .", "").success()),
        "1 passed, 0 failed, 4 other files passed over",
    );
}

#[test]
fn a_file_of_the_other_edition_gets_a_line_that_says_so() {
    let on_last = |answer| Folder::with("t", format!("$init 2 5\n$roll 5\nplayer1 {answer}\n"));
    assert_has(stdout(on_last("ganhou").run("replay t", "").code(1)), "use --edition 2026");
    assert_has(
        stdout(on_last("andou para 5").run("replay --edition 2026 t", "").code(1)),
        "use --edition original",
    );
    assert!(!stdout(on_last("andou para 4").run("replay t", "").code(1)).contains("edition"));
}

#[test]
fn a_refusal_may_be_spelt_out_in_either_language() {
    let folder = Folder::with(
        "t",
        "$init 2 5\n$undo\nfail: there is nothing to undo\n$undo\nfail: não há nada para desfazer\n",
    );
    for args in ["", "--lang pt", "--lang en"] {
        folder.run(&format!("replay t {args}"), "").success();
    }
    Folder::with("t", "$init 2 5\n$undo\nfail: não há nada para refazer\n")
        .run("replay t", "")
        .code(1);
}

#[test]
fn update_leaves_alone_what_may_be_a_persons_own() {
    let folder = Folder::with("index.php", "<?php\n$init = 2;\necho 'x';\n$end\n");
    let session = "$ cd jogo\n$ help\nGNU bash\n$ exit\n";
    folder.write("session.txt", session);
    folder.write("t.vpl", vpl());
    folder.write("good.md", RIGHT_BLOCK);
    assert_has(stdout(folder.run("replay --update .", "").success()), "3 other files passed over");
    assert_has(stderr(folder.run("replay --update session.txt", "").code(2)), "not a transcript");
    assert_eq!((folder.read("session.txt"), folder.read("t.vpl")), (session.into(), vpl().into()));
    for (text, cause) in [
        (
            "$init 2 9\n$roll 4\nplayer1 andou para 9\n\nRepare que player1 anda.\n",
            "t:5: this line does not look like an old answer",
        ),
        ("$init 2 9\n$roll 4\n---\n", "t:3: this line does not look like"),
        ("$init 2 9\n$rol 4\n", "t:2: `rol 4` is no command"),
    ] {
        folder.write("t", text);
        assert_has(stderr(folder.run("replay --update t", "").code(2)), cause);
        assert_eq!(folder.read("t"), text.as_bytes());
    }
}

#[cfg(unix)]
#[test]
fn update_keeps_permissions_and_both_sorts_of_link() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    for is_hard in [false, true] {
        let folder = Folder::with("t", WRONG);
        let [file, link] = ["t", "link"].map(|name| folder.0.path().join(name));
        std::fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
        if is_hard { std::fs::hard_link(&file, &link) } else { symlink(&file, &link) }.unwrap();
        assert_has(
            stdout(folder.run("replay --update link", "").success()),
            "3 - player1 andou para 9\n        + player1 andou para 4\n",
        );
        assert_eq!(folder.read("t"), WRONG.replace("para 9", "para 4").as_bytes());
        assert_eq!(
            (file.metadata().unwrap().permissions().mode() & 0o777, link.is_symlink()),
            (0o640, !is_hard)
        );
        assert_eq!(folder.0.path().read_dir().unwrap().count(), 2);
    }
}

#[test]
fn any_output_of_a_vpl_case_will_do_and_what_only_vpl_can_compare_is_refused() {
    let right = "$init 2 9\n$roll 4\nplayer1 andou para 4\n$end\n";
    let wrong = right.replace("para 4", "para 5");
    for (outputs, code, part) in [
        (format!("output=\"{wrong}\"\noutput=\"{right}\""), 0, "1 passed"),
        (format!("output=\"{right}\"\ngradereduction=10%"), 0, "1 passed"),
        (format!("output={right}"), 0, "1 passed"),
        (format!("output=/andou/\noutput=\"{right}\""), 0, "1 passed"),
        (format!("output=\"{wrong}\"\noutput=\"$end\""), 1, "1 failed"),
        (format!("output=\"{wrong}\"\noutput=/para \\d/"), 2, "regular expression"),
        ("output=*\"$end\"".into(), 2, "`*`"),
        ("output=4".into(), 2, "unquoted words or numbers"),
    ] {
        let folder =
            Folder::with("a.vpl", format!("case=a\ninput=init 2 9\nroll 4\nend\n{outputs}"));
        let report = stdout(folder.run("replay a.vpl", "").code(code));
        assert_has(&report, part);
        assert_eq!(report.contains("FAIL"), code == 1, "{report}");
    }
}

#[test]
fn the_answers_in_a_set_up_are_not_compared() {
    let set_up = "#tabuleiro set-up\n$init 2 9\n$roll 1\n$roll 2\n#tabuleiro test\n$roll 3\n";
    Folder::with("a", format!("{set_up}player1 andou para 4\n")).run("replay a", "").success();
    Folder::with("a", set_up).run("replay a", "").code(1);
}
