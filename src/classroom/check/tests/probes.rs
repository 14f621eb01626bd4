use std::collections::BTreeSet;
use std::sync::Arc;

use super::{CLASSIC, ORIGINAL, OWN_TRACK, exam, exams};
use crate::chance::samples::seeds;
use crate::classroom::check::compare::Topic;
use crate::classroom::check::probes::race_aims::AIMS;
use crate::classroom::check::probes::trap_table::TABLE;
use crate::classroom::check::reading::Reading;
use crate::classroom::check::{Exam, Format, Rule, Subject, random, suite};
use crate::game::race::{Square, Track};
use crate::messages::Lang;

#[test]
fn ids_are_unique() {
    let ids: BTreeSet<&str> = TABLE.iter().map(|row| row.id).collect();
    assert_eq!(ids.len(), TABLE.len());
    let ids: BTreeSet<&str> = AIMS.iter().map(|aim| aim.id).collect();
    assert_eq!(ids.len(), AIMS.len());
}

#[test]
fn only_probes_of_restart_hold_several_games() {
    for exam in exams() {
        for probe in &exam.strictest_probes {
            let games = probe.script.questions.iter().filter(|it| it.starts_a_game()).count();
            assert_eq!(games > 1, probe.rule == Rule::Restart, "{probe:?}");
        }
    }
}

#[test]
fn the_original_statement_gets_three_traps_and_a_d20_under_every_seed() {
    for seed in 0..seeds() {
        let exam = Exam::new(ORIGINAL.subject.clone(), seed, false);
        let mut scripts = random::games(&exam.subject, &Reading::strictest(&exam.subject), seed);
        scripts.extend(exam.strictest_probes.into_iter().map(|probe| probe.script));
        for script in scripts {
            let mut traps = 0;
            for command in script.commands() {
                match command.split_once(' ') {
                    Some(("init", _)) => traps = 0,
                    Some(("addTrap", _)) => traps += 1,
                    Some(("roll", value)) => {
                        assert_eq!(traps, 3, "{script:?}");
                        assert!((1..=20).contains(&value.parse().unwrap()), "{script:?}");
                    }
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn every_aim_is_met_on_some_track() {
    let probes = exams().into_iter().flat_map(|exam| &exam.strictest_probes);
    let met: BTreeSet<&str> = probes.map(|probe| probe.id).collect();
    let unmet: Vec<&str> = AIMS.iter().map(|aim| aim.id).filter(|id| !met.contains(id)).collect();
    assert_eq!(unmet, [""; 0]);
}

#[test]
fn the_plainest_probe_of_a_rule_needs_no_other_special_rule() {
    for exam in [&*CLASSIC, &*OWN_TRACK] {
        for probe in exam.strictest_probes.iter().filter(|probe| probe.is_plainest) {
            for line in probe.script.lines() {
                match line.topic() {
                    Some(Topic::Doubles) => assert_eq!(probe.rule, Rule::Doubles, "{probe:?}"),
                    Some(Topic::Square(sort)) => assert_eq!(probe.rule, Rule::Square(sort)),
                    _ => {}
                }
            }
        }
    }
}

#[test]
fn each_special_square_is_tried_unless_no_dice_can_reach_it() {
    let tried: BTreeSet<u8> =
        CLASSIC.strictest_probes.iter().filter_map(|it| it.title.square).collect();
    assert_eq!(tried, [5, 10, 13, 15, 17, 20, 25, 27, 30, 35, 38].into());

    let mut track = Track::new(10);
    track.put(Square::Magic, &[1]);
    track.put(Square::SitOut, &[2]);
    let rules = Exam::new(Subject::Race(Arc::new(track)), 0, false).rules;
    assert!(rules.contains(&Rule::Square(Square::SitOut)));
    assert!(!rules.contains(&Rule::Square(Square::Magic)));
}

#[test]
fn a_suite_has_each_name_and_each_input_once_and_covers_each_rule() {
    for exam in exams().into_iter().chain([&exam(Subject::Trap(None))]) {
        let text = suite(exam, Format::Shell, Lang::Pt).text;
        let cases: Vec<&str> = text.split("#TEST_CASE ").skip(1).collect();
        let names: BTreeSet<&str> = cases.iter().filter_map(|case| case.lines().next()).collect();
        let inputs: BTreeSet<Vec<&str>> = cases
            .iter()
            .map(|case| case.lines().filter(|it| it.starts_with('$')).collect())
            .collect();
        assert_eq!([names.len(), inputs.len()], [cases.len(); 2]);
        for rule in &exam.rules {
            let start = format!("{}:", rule.id());
            assert!(names.iter().any(|name| name.starts_with(&start)), "{rule:?}");
        }
    }
}

#[test]
fn a_suite_changes_with_the_seed() {
    for exam in [&*ORIGINAL, &*CLASSIC] {
        let other = Exam::new(exam.subject.clone(), 1, false);
        assert_ne!(
            suite(exam, Format::Vpl, Lang::En).text,
            suite(&other, Format::Vpl, Lang::En).text
        );
    }
}
