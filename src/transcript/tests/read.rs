//! Which lines of a file are commands, which are their answers, and which are neither.

use std::path::Path;

use super::{parse, replay};
use crate::transcript::formats::may_be_transcript;

/// Each step's line, and then the lines that it expects. A refusal gives its message.
fn steps(name: &str, text: &str) -> String {
    let transcript = match parse(name, text) {
        Ok(transcript) => transcript,
        Err(message) => return message,
    };
    let steps = transcript.exchanges.iter().map(|step| {
        let lines = step.expected.lines().map(str::trim).filter(|line| !line.is_empty());
        format!("{}:{}", step.line, lines.collect::<Vec<_>>().join("|"))
    });
    steps.collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_steps(name: &str, cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(steps(name, text), *expected, "{text:?}");
    }
}

#[test]
fn in_a_plain_file_an_answer_runs_to_the_next_command_or_fence() {
    assert_steps(
        "t",
        &[
            ("$init 2 9\n\nhello\nthere\n$save x", "1:$init 2 9|hello|there 5:$save x"),
            ("$save x\nhello", "1:$save x|hello"),
            ("$end\nThe end.", "1:$end"),
            ("$init 2 9\n```\nnotes\n```\nmore notes", "1:$init 2 9"),
            ("```\nnotes\n```\n$init 2 9\n\nhello", "4:$init 2 9|hello"),
            ("Rodada 1\nplayer1 tirou\n$init 2 9", "3:$init 2 9"),
            ("$init 2 9\ninput = 'a'\ncase=b", "1:$init 2 9|input = 'a'|case=b"),
        ],
    );
    assert_steps("t.md", &[("$init 2 9\n\nhello", "1:$init 2 9|hello"), ("$5 is the price", "")]);
    assert!(
        steps("t", "player1 ganhou\n$init 2 9").starts_with("t:1: this answer stands under no")
    );
}

#[test]
fn a_page_is_known_by_its_blocks_whatever_its_name() {
    for fence in ["```", "~~~"] {
        let page = format!("{fence}\n$ cargo run\n{fence}\n{fence}\n$init 2 9\n{fence}\n");
        assert_eq!(steps("t.txt", &page), "5:$init 2 9");
    }
    assert_steps("t.md", &[("input = 'is a key'\n```\n$init 2 9\n```", "3:$init 2 9")]);
    assert_steps(
        "t",
        &[
            ("```toml\n[[tests]]\ninput = 'end'\noutput = '$end'\n```", "4:$end"),
            (">>>>>>>>\ncase=a\n========\n$case=a\n<<<<<<<<", "4:$case=a"),
        ],
    );
    assert_steps("t.md", &[("tests = [{ input = 'end', output = '$end' }]", "1:$end")]);
}

#[test]
fn a_block_counts_if_anything_in_it_is_ours() {
    for (block, expected) in [
        ("#TEST_CASE a\n$foo", "3:$foo"),
        ("$foo\n$show", "2:$foo 3:$show"),
        ("$foo\nfail:", "2:$foo|fail:"),
        ("$foo\nplayer1 ganhou", "2:$foo|player1 ganhou"),
        ("$help", "2:$help"),
        ("$foo\n$help", ""),
        ("players: 2\nfail: true\nRound", ""),
        ("~/course $ cargo run", ""),
        ("\u{200b}$roll 4", "2:\u{200b}$roll 4"),
        ("player1 $ show\nplayer2 $", "2:player1 $ show|player2 $"),
        ("Ana Clara $ roll 4", "2:Ana Clara $ roll 4"),
        ("init 2 9\nroll 4", ""),
        ("case = 3", ""),
        ("case=a\ninput=end\noutput=$end\n$more", "4:$end|$more"),
        ("[[tests]]\ninput = 'end'\noutput = '$end'", "4:$end"),
        ("tests = [{ input = 'init 2 9', output = '$init 2 9' }]", "2:$init 2 9"),
        ("input = 'a.txt'", ""),
    ] {
        let read = steps(
            "t.md",
            &format!("```\n{block}\n```\n{}```\n$init 2 9", "\n".repeat(8 - block.lines().count())),
        );
        assert_eq!(read, format!("{expected} 12:$init 2 9").trim(), "{block}");
    }
    assert!(steps("t.md", "```\nload = 'absent.toml'\n```").starts_with("t.md:2: absent.toml: "));
}

#[test]
fn a_block_with_an_answer_under_no_command_is_refused() {
    for block in [
        "```\nroll 4\nplayer1 andou para 9\n```",
        "```\n> roll\nplayer1 tirou 9\n```",
        "```\nshow\nplayer1: 1....\n```",
        "```\nroll 21\nfail: no\n```",
        "```\nodds\nChances de vitória (exatas)\n```",
        "```\nroll 4\nAna Clara andou para 9\n```",
        "```\nroll 4\nazul na\u{303}o joga esta rodada\n```",
        "```\n＄roll 4\nplayer1 won\n$show\n```",
        "\n    roll 4\n    player1 andou para 9",
        "> ```\n> roll 4\n> player1 andou para 9\n> ```",
        "<pre>\nroll 4\nplayer1 andou para 9</pre>",
    ] {
        let message = steps("t.md", &format!("```\n$init 2 9\n$name 1 Ana Clara\n```\n{block}\n"));
        assert!(message.starts_with("t.md:7: this answer stands under no"), "{block}: {message}");
    }
    assert_steps("t.md", &[("<pre><code>$roll 4\nhello</code></pre>", "1:$roll 4|hello")]);
}

#[test]
fn among_prose_an_answer_ends_with_its_paragraph_unless_narration_follows() {
    for (prose, expected) in [
        ("$roll 4\nhello\n\nProse.", "4:$roll 4|hello"),
        (
            "$roll 4\n\nplayer1 andou para 4\n\nfail: no\n\nProse.",
            "4:$roll 4|player1 andou para 4|fail: no",
        ),
        ("$roll 4\n</pre>\nProse.", "4:$roll 4"),
        ("> > $roll 4\n> > hello\n> Prose.", "4:$roll 4|hello"),
        ("Type $ roll 4\n\nplayer1 $ roll 5", "6:player1 $ roll 5"),
        ("Prose.\n#TEST_CASE a\n$save x", "6:$save x"),
        ("$board\n\n$tabuleiro\n\n$clear\n\n$roll moves", "4:$board"),
    ] {
        assert_eq!(
            steps("t.md", &format!("```\n$init 2 9\n```\n{prose}")),
            format!("2:$init 2 9 {expected}")
        );
    }
    assert_steps("t.md", &[("    $init 2 9\n$roll 4\n", "1:$init 2 9 2:$roll 4")]);
}

#[test]
fn a_tio_marker_is_eight_signs_or_has_its_word() {
    let case = |first: &str| steps("t", &format!("{first}\nend\n========\n$end\n<<<<<<<<\n"));
    for marker in [">>>>>>>>", "> INSERT", ">>> insert a name", "  >>>>>>>> a name"] {
        assert_eq!(case(marker), "4:$end", "{marker}");
    }
    for other in ["> Insert a trap", ">> insert", "> INSERTED", ">>>>>>>>>"] {
        assert!(case(other).starts_with("t:5: a `>>>>>>>>` line is missing"), "{other}");
    }
    assert!(steps("t", ">>>>>>>>\nend\n========\n$end").starts_with("t:4: a `<<<<<<<<` line"));
    assert_steps("t", &[("Title\n========\n$init 2 9\n\nhello", "3:$init 2 9|hello")]);
}

#[test]
fn a_vpl_case_may_name_its_own_end_marks() {
    let case = "case=a\ninput end=FIM\ninput=init 2 5\nroll 1\nFIM\n\
                output end=FIM\noutput=\"$init 2 5\n$roll 1\ncase=b\n\"\nFIM\n";
    assert_steps("a.vpl", &[(case, "7:$init 2 5 8:$roll 1|case=b")]);
}

#[test]
fn a_vpl_output_loses_its_quotes_if_only_comments_follow() {
    assert_steps(
        "t",
        &[
            ("case=a\ninput=end\noutput=\"$end\"\n\n# a note", "3:$end"),
            ("case=a\ninput=end\noutput=\"$end\"\nhello", "3:\"$end\"|hello"),
            ("A title\ncase=a\ninput=end\noutput=$end", "4:$end"),
        ],
    );
    for stray in ["input=end", "$foo", "player1 ganhou"] {
        let message = steps("t", &format!("{stray}\ncase=a\ninput=end\noutput=$end"));
        assert_eq!(message, "t:1: this case has no `case=`");
    }
}

#[test]
fn a_case_with_an_output_needs_an_input() {
    let case = |input, output| format!("[[tests]]\ninput = '{input}'\noutput = '{output}'");
    assert_eq!(steps("t", &case("", "$end")), "t:3: this case's input has no command");
    assert!(replay(&case("", ""), None, false).ends_with("0 failed, 1 with no output to compare"));
    assert!(replay(&case("end", ""), None, false).ends_with("0 passed, 1 failed"));
}

#[test]
fn cases_of_two_formats_keep_their_own_names() {
    let page = "```\n$init 2 9\n```\n\n>>>>>>>>\nend\n========\n$end\n<<<<<<<<\n";
    assert_eq!(replay(page, None, false), "ok   t: case 1\nok   t: line 2\n2 passed, 0 failed");
}

#[test]
fn directives_order_the_rows_and_give_a_track() {
    for (directives, rows) in [
        ("#tabuleiro rows turn", "player2: 2...\nplayer1: .1.."),
        ("#tabuleiro edition 2026\n#tabuleiro rows label", "player1: .1..\nplayer2: 2..."),
    ] {
        let text = format!(
            "{directives}\n$init 2 3\n$roll 1\nplayer1 andou para 1\n$show\n{rows}\ntraps__: ...."
        );
        assert!(replay(&text, None, false).ends_with("1 passed, 0 failed"), "{text}");
    }
    let with = |gap: &str, next: &str| {
        steps("t", &format!("#tabuleiro track squares = 9\n{gap}#tabuleiro {next}\n$end"))
    };
    assert_eq!(with("\n", "track luck = [3]"), "4:$end");
    assert_eq!(with("", "edition 2026"), "3:$end");
    assert!(with("\n\n", "track luck = [3]").starts_with("t:4: the number of squares is missing"));
    assert!(with("", "track luck = [9]").starts_with("t:2: 9 is out of range"));
}

#[test]
fn a_file_is_for_this_shell_if_it_starts_a_game_names_a_case_or_holds_an_answer() {
    for (text, expected) in [
        ("$init 2 9", true),
        ("#TEST_CASE\n$show", true),
        ("$foo\nplayer1 ganhou", true),
        ("[[tests]]\nlabel = 'a'\ninput = 'show'", true),
        ("[[tests]]\ninput = 'show'", false),
        ("$show", false),
        ("#TEST_CASE a\n$foo", false),
    ] {
        assert_eq!(parse("t", text).unwrap().is_for_this_shell(), expected, "{text}");
    }
}

#[test]
fn a_file_in_a_folder_is_read_if_it_has_a_sign_of_ours() {
    for (name, text, expected) in [
        ("t", "input = \"init 2 9\\nend\"", true),
        ("t", "> #TEST_CASE", true),
        ("t", "$roll 4\nplayer1 andou para 4", true),
        ("t", "$iniciar 2 9", true),
        ("t", "$roll 4", false),
        ("t", "player1 andou para 4", false),
        ("t.TIO", "", true),
        ("t.toml", "load = 'a.toml'", true),
        ("t.toml", "loads = 3\ninput = 'a'", false),
        ("t.toml", "[[tests]]\ninput = 'a'", true),
        ("t.toml", "[[tests]]\nname = 'a'", false),
    ] {
        assert_eq!(may_be_transcript(Path::new(name), text), expected, "{name}: {text}");
    }
}
