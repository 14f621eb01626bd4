use std::collections::BTreeSet;
use std::sync::Arc;

use crate::check::probes::race_aims::AIMS;
use crate::check::probes::trap_table::TABLE;
use crate::check::reading::Reading;
use crate::check::{Exam, Format, Rule, Subject, random, suite};
use crate::game::race::{Square, Track};
use crate::game::trap::Edition;
use crate::messages::{Lang, Message};

const ORIGINAL: Subject = Subject::Trap(Some(Edition::Original));

fn subjects() -> [Subject; 5] {
    [
        Subject::Trap(None),
        ORIGINAL,
        Subject::Trap(Some(Edition::Of2026)),
        Subject::Race(Track::classic()),
        Subject::Race(Track::snakes()),
    ]
}

#[test]
fn ids_are_unique() {
    let ids: BTreeSet<&str> = TABLE.iter().map(|row| row.id).collect();
    assert_eq!(ids.len(), TABLE.len());
    let ids: BTreeSet<&str> = AIMS.iter().map(|aim| aim.id).collect();
    assert_eq!(ids.len(), AIMS.len());
}

#[test]
fn only_probes_of_restart_hold_several_games() {
    for subject in subjects() {
        for probe in Exam::new(subject, 0, false).strictest_probes {
            let games = probe.script.questions.iter().filter(|it| it.starts_a_game()).count();
            assert_eq!(games > 1, probe.rule == Rule::Restart, "{probe:?}");
        }
    }
}

#[test]
fn the_original_statement_gets_three_traps_and_a_d20_under_every_seed() {
    for seed in 0..10 {
        let exam = Exam::new(ORIGINAL, seed, false);
        let mut scripts = random::games(&ORIGINAL, &Reading::strictest(&ORIGINAL), seed);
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
    let mut track = Track::new(20);
    track.put(Square::RollAgain, &[6]);
    track.put(Square::Luck, &[3, 17]);
    let mut met = BTreeSet::new();
    for track in [Track::classic(), Track::snakes(), Arc::new(track)] {
        let probes = Exam::new(Subject::Race(track), 0, false).strictest_probes;
        met.extend(probes.iter().map(|probe| probe.title.phrase.text(Lang::En)));
    }
    for aim in AIMS {
        assert!(met.contains(&aim.title.text(Lang::En)), "{}", aim.id);
    }
}

#[test]
fn each_special_square_is_tried_unless_no_dice_can_reach_it() {
    let exam = Exam::new(Subject::Race(Track::classic()), 0, false);
    let tried: BTreeSet<u8> =
        exam.strictest_probes.iter().filter_map(|it| it.title.square).collect();
    assert_eq!(tried, [5, 10, 13, 15, 17, 20, 25, 27, 30, 35, 38].into());

    let mut track = Track::new(10);
    track.put(Square::Magic, &[1]);
    track.put(Square::SitOut, &[2]);
    let rules = Exam::new(Subject::Race(Arc::new(track)), 0, false).rules;
    assert!(rules.contains(&Rule::Square(Square::SitOut)));
    assert!(!rules.contains(&Rule::Square(Square::Magic)));
}

#[test]
fn a_suite_names_each_case_once_covers_each_rule_and_changes_with_the_seed() {
    for subject in subjects() {
        let exam = Exam::new(subject.clone(), 0, false);
        let first = suite(&exam, Format::Shell, Lang::En);
        let names: BTreeSet<&str> =
            first.text.lines().filter_map(|line| line.strip_prefix("#TEST_CASE ")).collect();
        assert_eq!(names.len(), first.cases);
        for rule in &exam.rules {
            assert!(
                names.iter().any(|name| name.starts_with(&format!("{}:", rule.id()))),
                "{rule:?}"
            );
        }
        assert_ne!(first.text, suite(&Exam::new(subject, 1, false), Format::Shell, Lang::En).text);
    }
}
