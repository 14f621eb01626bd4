//! The last step: says how each rule stands.
//!
//! A rule is **broken** if a mistake was charged to it. If not, it is **untested** if its first
//! probe is hidden, and otherwise **kept**.

use super::Rule;
use super::blame::{Charges, Outcome};
use super::probes::Probe;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Kept,
    Broken,
    Untested,
}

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
    let results = probes.iter().zip(&charges.outcomes);
    let mut own = results.filter(|(probe, _)| probe.rule == rule).peekable();
    let standing = match own.peek() {
        _ if charges.is_broken(rule) => Standing::Broken,
        Some((_, Outcome::Passed)) => Standing::Kept,
        _ => Standing::Untested,
    };
    // Even a pass proves little if the probe rests on one that did not pass: a program that never
    // lets two pieces share a square cannot get two in one trap wrong.
    let untried = own.filter(|&(probe, &outcome)| {
        outcome == Outcome::Hidden || !charges.has_passed_all(&probe.needs)
    });
    Mark { rule, standing, untried: untried.count() }
}
