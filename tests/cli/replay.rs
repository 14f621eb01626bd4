//! `replay` against the rules, `replay --update` and `generate`.

use crate::{Folder, assert_has, saved_forms, stderr, stdout};

const PLAIN: &str = "\
Exercício 3
#TEST_CASE first
$init 2 5
$roll 2
player1 andou para 2

#__case second
$roll 3
player2 andou para 3
$end
";

const MARKDOWN: &str = "\
# Exercício 3

$5 is no command here, and neither is this:

```sh
$ cargo run
```

```txt
#TEST_CASE first
$init 2 5
$roll 2
player1 andou para 2
```

Prose between blocks.

~~~
#TEST_CASE second
$roll 3
player2 andou para 3
~~~
";

const TOML: &str = "\
[[tests]]
label = 'first'
input = 'init 2 5'
output = '$init 2 5'

[[tests]]
input = '''
show
init 2 5
roll 3
'''
output = '''
$show
fail:
$init 2 5
$roll 3
player1 andou para 3
'''
";

const TIO: &str = "\
>>>>>>>> INSERT first 10%
init 2 5
======== EXPECT
$init 2 5
<<<<<<<< FINISH

>>>>>>>>
show
init 2 5
roll 3
========
$show
fail:
$init 2 5
$roll 3
player1 andou para 3
<<<<<<<<
";

/// Each form, the name of its second case, and the line that ends in `para 3`.
const FORMS: [(&str, &str, usize); 4] =
    [(PLAIN, "second", 9), (MARKDOWN, "second", 21), (TOML, "case 2", 17), (TIO, "case 2", 16)];

#[test]
fn each_form_is_known_by_its_content_however_it_was_saved() {
    for (text, second, _) in FORMS {
        for form in saved_forms(text) {
            let report = format!("ok   t: first\nok   t: {second}\n2 passed, 0 failed\n");
            Folder::with("t", form).run("replay t", "").success().stdout(report);
        }
    }
}

#[test]
fn a_mismatch_gets_a_diff_with_file_and_line() {
    for (text, second, line) in FORMS {
        let report =
            stdout(Folder::with("t", text.replace("para 3", "para 4")).run("replay t", "").code(1));
        assert_has(&report, &format!("FAIL t: {second}\n  t:{}: $roll 3\n", line - 1));
        assert_has(&report, &format!(" {line} - player"));
        assert!(report.ends_with("andou para 3\n1 passed, 1 failed\n"), "{report}");
    }
}

#[test]
fn a_missing_an_extra_or_an_unrefused_line_is_a_mismatch() {
    for text in ["$init 2 5\n$roll 1", "$init 2 5\nhello", "$init 2 5\n$roll 1\nfail:"] {
        Folder::with("t", text).run("replay t", "").code(1);
    }
}

#[test]
fn only_the_cases_of_a_name_are_reported_and_those_before_them_set_up_the_game() {
    let folder = Folder::with("t", PLAIN.replace("para 2", "para 9"));
    folder
        .run("replay t --case SECOND", "")
        .success()
        .stdout("ok   t: second\n1 passed, 0 failed\n");
    assert_has(stdout(folder.run("replay t --case fir", "").code(1)), "0 passed, 1 failed");
    assert_has(stderr(folder.run("replay t --case third", "").code(2)), "no case has `third`");
    let program = env!("CARGO_BIN_EXE_tabuleiro");
    folder.command("replay t --case second --").arg(program).assert().success();
}

#[test]
fn a_folder_replays_every_transcript_in_it() {
    let folder = Folder::with("course/notes.txt", "It costs\n$5.");
    for (number, (text, ..)) in FORMS.into_iter().enumerate() {
        folder.write(&format!("course/{number}/cases"), text);
    }
    assert_has(stdout(folder.run("replay course", "").success()), "8 passed, 0 failed");
}

#[test]
fn a_file_that_is_of_no_use_exits_2_with_the_cause() {
    for (text, cause) in [
        ("only prose", "t: the file holds no command"),
        ("[[tests]]\ninput = 'end'\noutput = '''", "t:3: not a valid tests.toml"),
        (">>>>>>>>\nend\n<<<<<<<<\n", "t:3: a `========` line is missing"),
    ] {
        assert_has(stderr(Folder::with("t", text).run("replay t", "").code(2)), cause);
    }
    let folder = Folder::with("empty/.hidden", PLAIN);
    std::fs::File::create(folder.0.path().join("huge")).unwrap().set_len((256 << 20) + 1).unwrap();
    for (name, cause) in [("absent", "absent: "), ("empty", "no transcript"), ("huge", "256 MiB")] {
        assert_has(stderr(folder.run(&format!("replay {name}"), "").code(2)), cause);
    }
}

#[test]
fn a_replayed_file_may_not_touch_files() {
    let folder =
        Folder::with("t", "$init 2 5\n$save a\nfail:\n$export b\nfail:\n$load game\nfail:");
    folder.write("game", include_str!("../saves/version-1.save"));
    folder.run("replay t", "").success();
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 2);
}

#[test]
fn update_writes_the_answers_and_keeps_every_other_byte() {
    for right in [PLAIN, MARKDOWN] {
        let wrong =
            right.replace("player1 andou para 2\n", "").replace("para 3", "para 4\nplayer2 ganhou");
        for (wrong, right) in saved_forms(&wrong).into_iter().zip(saved_forms(right)) {
            let folder = Folder::with("t", wrong);
            for report in ["t: 2 updated\n", "t: 0 updated\n"] {
                assert!(stdout(folder.run("replay --update t", "").success()).ends_with(report));
                assert_eq!(folder.read("t"), right);
            }
        }
    }
}

#[test]
fn update_leaves_the_other_forms_alone() {
    let wrong = TOML.replace("para 3", "para 4");
    let folder = Folder::with("t", &wrong);
    assert_has(stderr(folder.run("replay --update t", "").code(2)), "plain and Markdown");
    assert_eq!(folder.read("t"), wrong.as_bytes());
}
