//! The last step: says how each rule stands.
//!
//! A rule is **broken** if a mistake was charged to it. If not, it is **kept** if its plainest
//! probe has passed and its effect on the game was seen, and otherwise **untested**.

use super::Rule;
use super::blame::{Charges, Outcome};
use super::probes::Probe;
pub use crate::classroom::messages::report::Standing;

#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub rule: Rule,
    pub standing: Standing,
    /// How many of its probes other mistakes hid.
    pub untried: usize,
}

pub fn mark(rules: &[Rule], probes: &[Probe], charges: &Charges) -> Vec<Mark> {
    rules.iter().map(|&rule| mark_rule(rule, probes, charges)).collect()
}

fn mark_rule(rule: Rule, probes: &[Probe], charges: &Charges) -> Mark {
    let own = (0..probes.len()).filter(|&index| probes[index].rule == rule);
    let mut plainest = own.clone().filter(|&index| probes[index].is_plainest);
    let has_an_effect = probes.iter().any(|probe| probe.effect_of == Some(rule));
    let is_only_announced = has_an_effect && !charges.effects_seen.contains(&rule);
    let standing = if charges.is_broken(rule) {
        Standing::Broken
    } else if !is_only_announced && plainest.any(|index| charges.outcomes[index] == Outcome::Passed)
    {
        Standing::Kept
    } else {
        Standing::Untested
    };
    // Even a pass proves little if the probe rests on one that did not pass: a program that never
    // lets two pieces share a square cannot get two in one trap wrong.
    let untried = own.filter(|&index| {
        charges.outcomes[index] == Outcome::Hidden
            || charges.off_course.contains(&index)
            || !charges.has_passed_all(&probes[index].needs)
    });
    Mark { rule, standing, untried: untried.count() }
}
