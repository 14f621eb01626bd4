//! Every planted mistake and slip, through real processes.
//!
//! The unit tests of `check` try the same mistakes without a process, and so without the shared
//! run. These tests take minutes, so they are ignored unless they are asked for, as `.ci/run` does.

use libtest_mimic::Trial;

use crate::planted::{race, slips, trap};
use crate::{check, test};

type Planted = &'static [(&'static str, &'static str)];

/// The flags of an exam, the quirk of a solver that is right in it, its mistakes, and how many
/// seeds are tried.
const EXAMS: &[(&str, &str, Planted, u64)] = &[
    ("--edition original", "right", trap::MISTAKES, 2),
    ("--edition original", "right", slips::IN_THE_TRAP_GAME, 1),
    ("--edition original", "right", slips::IN_EITHER_GAME, 1),
    ("--edition 2026", "2026", trap::MISTAKES_OF_2026, 2),
    ("--game race", "right", race::MISTAKES, 10),
    ("--game race", "right", slips::IN_A_RACE, 1),
    ("--game race", "right", slips::IN_EITHER_GAME, 1),
    ("--track own.toml", "own track", race::MISTAKES_ON_OWN_TRACK, 2),
    ("--track one-die.toml", "own track+one die", race::MISTAKES_WITH_ONE_DIE, 2),
];

pub fn all() -> Vec<Trial> {
    let mut tests = Vec::new();
    for &(flags, base, mistakes, seeds) in EXAMS {
        for &(mistake, rules) in mistakes {
            tests.push(test(format!("every mistake: {mistake}, with {flags}"), move || {
                for seed in 0..seeds {
                    let marks =
                        check(&format!("{flags} --seed {seed}"), &format!("{base}+{mistake}"));
                    marks.assert_broken(&Vec::from_iter(rules.split(' ')));
                }
            }));
        }
    }
    for (flags, mistakes) in
        [("--game trap", trap::EMPTY_WORDS), ("--game race", race::EMPTY_WORDS)]
    {
        for &(mistake, rules) in mistakes {
            tests.push(test(format!("every mistake: {mistake}, with {flags}"), move || {
                let marks = check(flags, mistake);
                let kept = marks.with_result("kept");
                assert!(rules.split(' ').all(|rule| !kept.contains(rule)), "{}", marks.data);
            }));
        }
    }
    tests.into_iter().map(|test| test.with_ignored_flag(true)).collect()
}
