//! Which rules `check` finds broken, and which cases of `generate` fail, for each planted mistake.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use libtest_mimic::Trial;

use crate::{STATEMENT, assert_says, check, race, replay, replay_with, run, test, trap};

/// A mistake, and the rules that it breaks, with a space between them.
type Planted = (&'static str, &'static str);

/// The mistakes of one game or edition.
struct Family {
    args: &'static str,
    /// The quirk that makes the solver follow that edition.
    base: &'static str,
    mistakes: &'static [Planted],
    suite: OnceLock<String>,
}

static FAMILIES: [Family; 3] = [
    Family::new("--edition original", "right", trap::MISTAKES),
    Family::new("--edition 2026", "2026", trap::MISTAKES_OF_2026),
    Family::new("--game race", "right", race::MISTAKES),
];

impl Family {
    const fn new(args: &'static str, base: &'static str, mistakes: &'static [Planted]) -> Self {
        Self { args, base, mistakes, suite: OnceLock::new() }
    }

    fn suite(&self) -> &str {
        self.suite.get_or_init(|| run(&format!("generate {}", self.args), None).1)
    }

    /// Twenty seeded pairs of mistakes in different rules. `TABULEIRO_ALL_PAIRS=1` takes them all.
    fn pairs(&self) -> Vec<[Planted; 2]> {
        let mut all = Vec::new();
        for (index, &first) in self.mistakes.iter().enumerate() {
            for &second in &self.mistakes[..index] {
                if !first.1.contains(second.1) && !second.1.contains(first.1) {
                    all.push([first, second]);
                }
            }
        }
        let mut seed = 1;
        while all.len() > 20 && std::env::var_os("TABULEIRO_ALL_PAIRS").is_none() {
            seed = (seed * 1103 + 12345) % 65521;
            all.swap_remove(seed % all.len());
        }
        all
    }
}

pub fn all() -> Vec<Trial> {
    let mut tests = vec![
        test("a right solver passes", a_right_solver_passes),
        test("either reading of the win passes unless an edition is named", either_reading),
        test("a trap is in the game and the title only if it matters", titles),
        test("one mistake costs few generated cases", few_cases_fail),
        test("a mistake that spoils most games is still one", sweeping_mistakes),
        test("four mistakes come in one run", four_mistakes),
        test("a file of the other edition is pointed out", other_edition),
    ];
    for family in &FAMILIES {
        for &planted in family.mistakes {
            let name = format!("{}: {}", family.args, planted.0);
            tests.push(test(name, move || is_caught(family, planted)));
        }
        for pair in family.pairs() {
            let name = format!("{}: pair {}+{}", family.args, pair[0].0, pair[1].0);
            tests.push(test(name, move || are_both_caught(family, pair)));
        }
    }
    tests
}

/// `check` blames just its rules, in a short transcript that the rules pass and the solver fails.
/// The generated suite catches the mistake too.
fn is_caught(family: &Family, (mistake, rules): Planted) {
    let quirks = format!("{}+{mistake}", family.base);
    let (code, report) = run(&format!("check {}", family.args), Some(&quirks));
    assert_eq!(code, 1, "{report}");

    let cases: Vec<&str> = report.split("#TEST_CASE ").skip(1).collect();
    let blamed: BTreeSet<&str> = cases.iter().filter_map(|case| case.split(':').next()).collect();
    assert_eq!(blamed, rules.split(' ').collect(), "{report}");
    assert!(cases.iter().all(|case| case.matches("\n$roll").count() <= 12), "{report}");
    // Only a missing column hides a rule: it is where the winner would be drawn.
    assert_eq!(report.contains(" 0 untested"), !mistake.contains("last column"), "{report}");

    assert_eq!(replay(&report, None).0, 0);
    assert_eq!(replay(&report, Some(&quirks)).0, 1);
    assert_eq!(replay(family.suite(), Some(&quirks)).0, 1);
}

fn are_both_caught(family: &Family, [first, second]: [Planted; 2]) {
    let marks = check(family.args, &format!("{}+{}+{}", family.base, first.0, second.0));
    let rules: Vec<&str> = first.1.split(' ').chain(second.1.split(' ')).collect();
    let hide_each_other = trap::HIDE_EACH_OTHER
        .iter()
        .any(|pair| pair.contains(&first.0) && pair.contains(&second.0));
    if !hide_each_other {
        return marks.assert_broken(&rules);
    }
    // No other rule is blamed, and the report owns up to what it could not try.
    let broken = marks.with_result("broken");
    let hidden = marks.rules(|entry| entry["untried"].is_u64());
    assert!(!broken.is_empty() && broken.iter().all(|rule| rules.contains(rule)), "{}", marks.data);
    assert!(
        rules.iter().all(|rule| broken.contains(rule) || hidden.contains(rule)),
        "{}",
        marks.data
    );
}

fn a_right_solver_passes() {
    assert_eq!(replay(STATEMENT, Some("right")).0, 0);
    for Family { args, base: quirk, .. } in &FAMILIES {
        for (seed, format) in [(0, "shell"), (1, "toml"), (7, "vpl")] {
            assert_says(
                run(&format!("check {args} --seed {seed}"), Some(quirk)),
                0,
                &["ok: ", " 0 untested"],
            );
            let (_, suite) = run(&format!("generate {args} --format {format} --seed {seed}"), None);
            assert_says(replay_with("--exact", &suite, Some(quirk)), 0, &[" 0 failed"]);
        }
    }
}

fn either_reading() {
    let suite = run("generate", None).1;
    for (quirks, win) in [
        ("right", "past"),
        ("2026", "on-or-past"),
        ("wins on the last square", "on-or-past"),
        ("next player first", "past"),
    ] {
        assert_says(
            run("check --json", Some(quirks)),
            0,
            &["{\"verdict\":\"right\"", &format!("\"win\":\"{win}\"")],
        );
        assert_eq!(replay(&suite, Some(quirks)).0, 0);
        // A mistake's game is in the solver's own reading, so it passes once that mistake is
        // mended.
        let (code, transcript) = run("check", Some(&format!("{quirks}+the winner is not moved")));
        assert_eq!(
            (code, replay(&transcript, None).0, replay(&transcript, Some(quirks)).0),
            (1, 0, 0),
            "{transcript}"
        );
    }
    assert_eq!(run("check --edition original", Some("next player first")).0, 0);
}

fn titles() {
    for mistake in [
        "the winner is not moved",
        "andou before ganhou",
        "another game-over text",
        "alternates two players",
    ] {
        let (_, transcript) = run("check", Some(mistake));
        let (_, case) = transcript.split_once("#TEST_CASE").unwrap();
        assert!(!case.lines().next().unwrap().contains("trap"), "{transcript}");
        assert!(!case.contains("addTrap"), "{transcript}");
    }
    let shortest = "#TEST_CASE win: stopping on the last square\n";
    assert_says(
        run("check --edition original", Some("wins on the last square")),
        1,
        &[shortest, "actual  : player1 ganhou"],
    );
    assert_says(
        run("check", Some("needs the traps in order")),
        1,
        &["stopping on a trap, with traps added out of order"],
    );
}

fn few_cases_fail() {
    let suite = run("generate --format toml", None).1;
    for (mistake, rule) in [
        ("draws only traps in order", "traps"),
        ("the winner is not moved", "winner"),
        ("another game-over text", "over"),
        ("alternates two players", "turns"),
    ] {
        let (_, report) = replay(&suite, Some(mistake));
        assert!(report.contains(&format!("FAIL cases: {rule}: ")), "{report}");
        assert!(
            report.matches("FAIL").count() * 10 < suite.matches("[[tests]]").count(),
            "{report}"
        );
    }
}

fn sweeping_mistakes() {
    for mistake in ["the turn never passes", "counts players from 0"] {
        let marks = check("", mistake);
        marks.assert_broken(&["turns"]);
        assert!(marks.with_result("kept").is_superset(&["walk", "caught", "win"].into()));
    }
    let marks = check("", "crashes at addTrap");
    marks.assert_broken(&["traps"]);
    marks.assert_untested(&["caught", "stays", "freed"]);
}

fn four_mistakes() {
    let quirks = [
        "the winner is not moved",
        "andou before ganhou",
        "another game-over text",
        "draws only traps in order",
    ];
    check("", &quirks.join("+")).assert_broken(&["over", "traps", "win", "winner"]);
}

fn other_edition() {
    let suite = run("generate --edition original", None).1;
    let words = "the file follows the original edition, and the program the 2026 edition";
    assert_says(replay("$init 2 5\n$roll 5\nplayer1 andou para 5\n", Some("2026")), 1, &[words]);
    assert_says(replay(&suite, Some("2026")), 1, &["FAIL"]);
}
