use super::{comparer, run, script};
use crate::classroom::check::blame::blame;
use crate::classroom::check::mark::{Standing, mark};
use crate::classroom::check::probes::{About, Probe};
use crate::classroom::check::{Grading, Rule, Scheme};
use crate::messages::Phrase;

/// A probe that judges the answer to its last command.
fn probe(rule: Rule, commands: &str, needs: &[usize]) -> Probe {
    let script = script(commands);
    let set_up = script.len() - 1;
    let title = Phrase::new("", "").into();
    Probe {
        id: "",
        rule,
        title,
        script,
        set_up,
        about: About::Everything,
        needs: needs.to_vec(),
        is_plainest: true,
        effect_of: None,
    }
}

fn probes() -> [Probe; 4] {
    [
        probe(Rule::Walk, "init 2 9; roll 1", &[]),
        probe(Rule::Caught, "init 2 9; addTrap 4; roll 4", &[0]),
        probe(Rule::Stays, "init 2 9; addTrap 4; roll 4; roll 1; roll 3", &[0, 1]),
        Probe {
            is_plainest: false,
            ..probe(
                Rule::Walk,
                "init 2 9; addTrap 4; roll 4; roll 2; roll 2; roll 2; roll 2",
                &[0, 1],
            )
        },
    ]
}

/// The standing and the untried probes of `walk`, `caught` and `stays`, for a program whose right
/// output goes through `spoil`.
fn marks(spoil: impl Fn(String) -> String) -> [(Standing, usize); 3] {
    let probes = probes();
    let comparer = comparer(false, false);
    let mut comparisons = Vec::new();
    for probe in &probes {
        let run = run(spoil(probe.script.output()));
        comparisons.push(Some(comparer.compare(&probe.script, &run)));
    }
    let rules = [Rule::Walk, Rule::Caught, Rule::Stays];
    let marks = mark(&rules, &probes, &blame(&probes, &comparisons));
    [0, 1, 2].map(|index| (marks[index].standing, marks[index].untried))
}

#[test]
fn a_right_program_keeps_every_rule() {
    assert_eq!(marks(|output| output), [(Standing::Kept, 0); 3]);
}

#[test]
fn a_mistake_breaks_its_own_rule_and_hides_the_probes_that_need_it() {
    let marks = marks(|output| {
        output
            .replace("player1 caiu em uma armadilha\n", "")
            .replace("continua preso", "andou para 7")
    });
    assert_eq!(marks, [(Standing::Kept, 1), (Standing::Broken, 0), (Standing::Untested, 1)]);
}

#[test]
fn only_the_first_probe_that_shows_a_slip_pays_for_it() {
    let marks = marks(|output| output.replace("player", "jogador"));
    assert_eq!(marks, [(Standing::Broken, 0), (Standing::Kept, 0), (Standing::Kept, 0)]);
}

#[test]
fn an_early_end_breaks_the_rule_of_the_first_probe_that_it_cuts_short() {
    let marks = marks(|output| output.split("$roll 4").next().unwrap().to_owned());
    assert_eq!(marks, [(Standing::Kept, 1), (Standing::Broken, 0), (Standing::Untested, 1)]);
}

#[test]
fn half_a_hundredth_is_rounded_up() {
    let scheme = Scheme::new(&[Rule::Walk], &Grading::default()).unwrap().out_of(1.0);
    assert_eq!(scheme.grade_for_share(0.125).value(), 0.13);
    assert_eq!(scheme.grade_for_share(0.5).out_of(2.01).value(), 1.01);
    assert_eq!(scheme.grade_for_share(1.0 / 3.0).value(), 0.33);
}
