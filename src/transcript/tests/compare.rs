//! How an output is cut into blocks, and when a block matches.

use super::replay;
use crate::transcript::blocks;
use crate::transcript::compare::Standard;
use crate::transcript::compare::Strictness::{ExactLines, ExactText, Lenient};

#[test]
fn each_command_gets_the_lines_from_its_echo_on() {
    for expected in [
        ["hello\n$a\n1\n", "$b\n2\n", "$c\n"],
        // An echo is missing, garbled or cut off.
        ["$a\n1\n2\n", "", "$c\n"],
        ["$a\n", "$B\n2\n", "$c\n"],
        ["$a\n1\n", "$b\n", ""],
        // A line only looks like an echo, even like that of a later command.
        ["$a\n$debug\n", "$b\n", "$c\n"],
        ["$a\n$c\n", "$b\n", "$c\n"],
        ["$a\n", "$b\n$b\n", "$c\n"],
    ] {
        assert_eq!(blocks(&expected.concat(), &["a", "b", "c"]), expected);
    }
    assert_eq!(blocks("$a\n1\n$a\n2\n$a\n", &["a", "a"]), ["$a\n1\n", "$a\n2\n$a\n"]);
}

#[test]
fn only_a_lenient_comparison_passes_over_spaces_and_blank_lines() {
    for (expected, actual, verdicts) in [
        ("$a\n1\n", "$a\n1\n", [true, true, true]),
        ("$a\n1\n", "$a\n1 \n", [true, false, false]),
        ("$a\n1\n", "$a\n\n1\n", [true, false, false]),
        ("$a\n1\n", "$a\n1", [true, false, false]),
        ("$a\nfail:\n", "$a\nfail: no\n", [true, false, false]),
        ("$a\n\n# note\n1\n", "$a\n1\n", [true, true, false]),
        ("  $ a\n   1\n", "$a\n 1\n", [true, true, false]),
        ("$a\n1\n", "$a\n 1\n", [false, false, false]),
    ] {
        assert_eq!(
            [Lenient, ExactLines, ExactText].map(|it| it.matches(expected, actual)),
            verdicts,
            "{actual:?}"
        );
    }
}

#[test]
fn a_gap_stands_for_any_number_of_lines_unless_the_comparison_is_exact() {
    let printed = "$a\n1\n2\n1\n3\n";
    for (answer, passes) in [
        ("...", true),
        ("...\n...", true),
        ("1\n2\n1\n3\n...", true),
        ("...\n1\n3", true),
        ("1\n  ...\n3", true),
        ("...\n1\n3\n...", true),
        ("...\n2\n...\n3", true),
        ("...\n1", false),
        ("2\n...", false),
        ("...\n3\n...\n2\n...", false),
        ("...\n2\n3\n...", false),
        ("1\n2\n1\n3\n...\n3", false),
        ("....", false),
    ] {
        let expected = format!("$a\n{answer}\n");
        assert_eq!(Lenient.matches(&expected, printed), passes, "{answer:?}");
        assert!(!ExactLines.matches(&expected, printed), "{answer:?}");
    }
}

#[test]
fn a_diff_shows_what_cannot_be_seen_and_stops_after_30_lines() {
    assert_eq!(Lenient.diff("$a\n1\n", "$a\n\n2 \n", 7), "      8 - 1\n        + 2\n");
    assert_eq!(ExactText.diff("$a\n1\n", "$a\n1 \n", 7), "      8 - 1\n        + 1<U+0020>\n");
    assert_eq!(ExactText.diff("$a\n", "$a", 7), "        - <U+000A>\n");
    assert_eq!(
        Lenient.diff("", &"1\n".repeat(99), 7),
        "        + 1\n".repeat(30) + "        ...\n"
    );
}

#[test]
fn an_output_in_quotes_needs_no_last_line_break() {
    let case = "[[tests]]\ninput = 'end'\noutput = '$end'";
    assert!(replay(case, None, true).ends_with("1 passed, 0 failed"));
}

#[test]
fn help_may_be_in_either_language_and_narration_may_not() {
    let mut session = crate::Session::new(0);
    for help in [session.run("help roll"), session.run("lang pt").and(session.run("help roll"))] {
        assert!(
            replay(&format!("$help roll\n{}", help.unwrap()), None, false).ends_with(" 0 failed")
        );
    }
    assert!(replay("$init 2 9\n$roll 4\nplayer1 moved to 4", None, false).ends_with(" 1 failed"));
    assert!(replay("$undo\nhello", None, false).contains("+ fail: no game has begun"));
}

#[test]
fn no_edition_is_blamed_for_what_only_fails_an_exact_comparison() {
    let report = replay("$init 2 9\n$roll 4\nplayer1 andou para 4 \n", None, true);
    assert!(report.ends_with("        + player1 andou para 4\n0 passed, 1 failed"), "{report}");
}

#[test]
fn a_move_with_a_wrong_answer_is_played_only_once() {
    let report = replay("$init 2 9\n$roll 4\nhello\n$roll 1\nplayer2 andou para 1", None, false);
    assert!(report.contains("$roll 4") && !report.contains("$roll 1"), "{report}");
}
