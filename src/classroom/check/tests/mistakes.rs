//! Which rules each planted mistake and slip breaks.

use std::collections::BTreeSet;

use super::planted::{Solver, race, slips, trap};
use super::{CLASSIC, OF_2026, ONE_DIE, ORIGINAL, OWN_TRACK, run};
use crate::chance::Chance;
use crate::chance::samples::seeds;
use crate::classroom::check::compare::Comparer;
use crate::classroom::check::judge::try_probes;
use crate::classroom::check::mark::{Mark, Standing, mark};
use crate::classroom::check::reading::Reading;
use crate::classroom::check::script::Script;
use crate::classroom::check::suite::chosen_probes;
use crate::classroom::check::{Exam, Rule};

/// A mistake, and the rules that it breaks, with a space between them.
type Planted = (&'static str, &'static str);

const LONGEST_EXAMPLE: usize = 25;

struct Marks {
    marks: Vec<Mark>,
    /// The most commands that it takes to show one of the mistakes.
    longest_example: usize,
}

impl Marks {
    fn of(exam: &Exam, quirks: &[&str]) -> Self {
        let mut comparer =
            Comparer::new(exam.subject.is_race(), false, &run(output(exam.opening(), quirks)));
        for script in exam.first_answers() {
            comparer.learn_place_of_echo(script, &run(output(script, quirks)));
        }
        let findings = try_probes(exam, &Reading::strictest(&exam.subject), &comparer, |probes| {
            Ok(probes.iter().map(|probe| Some(run(output(&probe.script, quirks)))).collect())
        });
        let findings = findings.unwrap();
        let commands = findings.charges.mistakes.iter().filter_map(|it| it.symptom.command());
        Self {
            longest_example: commands.max().map_or(0, |last| last + 1),
            marks: mark(&exam.rules, &findings.probes, &findings.charges),
        }
    }

    fn ids(&self, test: impl Fn(&Mark) -> bool) -> BTreeSet<&'static str> {
        self.marks.iter().filter(|mark| test(mark)).map(|mark| mark.rule.id()).collect()
    }

    fn broken(&self) -> BTreeSet<&'static str> {
        self.ids(|mark| mark.standing == Standing::Broken)
    }

    fn kept(&self) -> usize {
        self.ids(|mark| mark.standing == Standing::Kept).len()
    }

    fn untested(&self) -> BTreeSet<&'static str> {
        self.ids(|mark| mark.standing == Standing::Untested)
    }
}

fn output(script: &Script, quirks: &[&str]) -> String {
    Solver::new(quirks).output(&script.input())
}

/// With each of the `seeds`, the solver is right with its `base` quirk. Each mistake breaks just
/// its rules, in a short game, hides no other, and fails a case of the suite.
fn assert_each_is_caught(first: &Exam, base: &str, mistakes: &[Planted], seeds: u64) {
    let mut faults = Vec::new();
    for seed in 0..seeds {
        let exam = if seed == 0 { first } else { &Exam::new(first.subject.clone(), seed, false) };
        let suite = chosen_probes(exam);
        for &(mistake, rules) in mistakes.iter().chain(&[("none", "")]) {
            let quirks: Vec<&str> = base.split('+').chain([mistake]).collect();
            let marks = Marks::of(exam, &quirks);
            // Only a missing column hides a rule: it is where the winner would be drawn.
            let hidden = if mistake.contains("last column") { Rule::Winner.id() } else { "" };
            let fails =
                suite.iter().any(|case| output(&case.script, &quirks) != case.script.output());
            if marks.broken() != rules.split_whitespace().collect()
                || marks.untested() != hidden.split_whitespace().collect()
                || marks.longest_example > LONGEST_EXAMPLE
                || fails == rules.is_empty()
            {
                let found = (marks.broken(), marks.untested(), marks.longest_example, fails);
                faults.push(format!("seed {seed}, {mistake}: {found:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn each_mistake_in_the_original_edition_breaks_its_rule() {
    assert_each_is_caught(&ORIGINAL, "right", trap::MISTAKES, seeds());
}

#[test]
fn each_mistake_in_the_2026_edition_breaks_its_rule() {
    assert_each_is_caught(&OF_2026, "2026", trap::MISTAKES_OF_2026, seeds());
}

#[test]
fn each_mistake_in_a_race_breaks_its_rule() {
    assert_each_is_caught(&CLASSIC, "right", race::MISTAKES, seeds());
}

#[test]
fn each_mistake_on_a_teachers_track_breaks_its_rule() {
    assert_each_is_caught(&OWN_TRACK, "own track", race::MISTAKES_ON_OWN_TRACK, 2);
    assert_each_is_caught(&ONE_DIE, "own track+one die", race::MISTAKES_WITH_ONE_DIE, 2);
}

#[test]
fn a_slip_costs_one_rule_and_hides_no_mistake() {
    for (exam, own, (mistake, broken)) in [
        (&*ORIGINAL, slips::IN_THE_TRAP_GAME, ("any roll frees", "stays")),
        (&*CLASSIC, slips::IN_A_RACE, ("the chosen player stays", "send_back")),
    ] {
        for &(slip, rule) in slips::IN_EITHER_GAME.iter().chain(own) {
            let alone = Marks::of(exam, &[slip]);
            assert_eq!((alone.broken(), alone.untested()), ([rule].into(), [].into()), "{slip}");
            let both = Marks::of(exam, &[slip, mistake]);
            let expected = ([rule, broken].into(), [].into());
            assert_eq!((both.broken(), both.untested()), expected, "{slip}");
        }
    }
}

#[test]
fn a_rule_that_is_only_announced_is_not_kept() {
    for (exam, mistakes) in [(&*ORIGINAL, trap::EMPTY_WORDS), (&*CLASSIC, race::EMPTY_WORDS)] {
        for &(mistake, rules) in mistakes {
            let marks = Marks::of(exam, &[mistake]);
            let lost = &marks.broken() | &marks.untested();
            assert!(rules.split(' ').all(|rule| lost.contains(rule)), "{mistake}: {lost:?}");
        }
    }
    let marks = Marks::of(&CLASSIC, &["no square does anything", "prints the kind's address"]);
    assert_eq!(marks.kept(), 13 - 5 - 1);
}

#[test]
fn a_late_echo_costs_one_rule_whatever_mistake_is_beside_it() {
    for &(mistake, rules) in trap::MISTAKES {
        let marks = Marks::of(&ORIGINAL, &["echoes after its answer", mistake]);
        assert_eq!(marks.broken(), rules.split(' ').chain(["echo"]).collect(), "{mistake}");
    }
}

/// The sample favours the pairs in which one quirk costs several rules, since only then can the
/// other quirk hide more than it costs.
#[test]
fn a_second_mistake_never_raises_a_grade() {
    let of_trap =
        [trap::MISTAKES, trap::EMPTY_WORDS, slips::IN_THE_TRAP_GAME, slips::IN_EITHER_GAME];
    let of_race = [race::MISTAKES, race::EMPTY_WORDS, slips::IN_A_RACE, slips::IN_EITHER_GAME];
    let mut faults = Vec::new();
    for (exam, lists) in [(&*ORIGINAL, of_trap), (&*CLASSIC, of_race)] {
        let quirks: Vec<&str> = lists.concat().into_iter().map(|(quirk, _)| quirk).collect();
        let alone: Vec<usize> = quirks.iter().map(|it| Marks::of(exam, &[it]).kept()).collect();
        let mut chance = Chance::new(1);
        for first in 0..quirks.len() {
            for second in 0..first {
                let most = alone[first].min(alone[second]);
                let rarity = if most + 1 < exam.rules.len() { 16 } else { 200 };
                if !is_in_sample(rarity, &mut chance) {
                    continue;
                }
                let kept = Marks::of(exam, &[quirks[first], quirks[second]]).kept();
                if kept > most {
                    faults.push(format!("{} + {}: {kept} > {most}", quirks[first], quirks[second]));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// True once in so many `times`, or always with `TABULEIRO_ALL_PAIRS`.
fn is_in_sample(times: usize, chance: &mut Chance) -> bool {
    std::env::var_os("TABULEIRO_ALL_PAIRS").is_some() || chance.below(times) == 0
}

/// A seeded sample of the pairs of mistakes in different rules, or all with `TABULEIRO_ALL_PAIRS`.
fn pairs(mistakes: &[Planted]) -> Vec<[Planted; 2]> {
    let mut all = Vec::new();
    for (index, &first) in mistakes.iter().enumerate() {
        for &second in &mistakes[..index] {
            let shows_as_one = [second.0, first.0] == trap::SHOW_AS_ONE;
            if !first.1.contains(second.1) && !second.1.contains(first.1) && !shows_as_one {
                all.push([first, second]);
            }
        }
    }
    let mut chance = Chance::new(1);
    while all.len() as u64 > 5 * seeds() && std::env::var_os("TABULEIRO_ALL_PAIRS").is_none() {
        all.swap_remove(chance.below(all.len()));
    }
    all
}

/// One mistake may spoil every game that would show the other. Even then no third rule is blamed,
/// and the report owns up to what it could not try.
#[test]
fn two_mistakes_break_their_two_rules_or_one_is_said_to_be_hidden() {
    let mut faults = Vec::new();
    for (exam, base, mistakes) in [
        (&*ORIGINAL, "right", trap::MISTAKES),
        (&*OF_2026, "2026", trap::MISTAKES_OF_2026),
        (&*CLASSIC, "right", race::MISTAKES),
    ] {
        for [first, second] in pairs(mistakes) {
            let marks = Marks::of(exam, &[base, first.0, second.0]);
            let rules: BTreeSet<&str> = first.1.split(' ').chain(second.1.split(' ')).collect();
            let may_hide = exam.subject.is_race()
                || trap::HIDE_EACH_OTHER
                    .iter()
                    .any(|it| it.contains(&first.0) && it.contains(&second.0));
            let broken = marks.broken();
            let seen = &broken | &marks.ids(|mark| may_hide && mark.untried > 0);
            if broken.is_empty() || !broken.is_subset(&rules) || !rules.is_subset(&seen) {
                faults.push(format!("{} + {}: {broken:?}", first.0, second.0));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
