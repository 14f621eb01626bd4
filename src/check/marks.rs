//! How a mark comes about. Nothing here runs a program or looks at a clock.
//!
//! - A probe **passes** if the lines that it is about mean what they should.
//! - If it does not, it **fails**, and breaks its rule. But it is only **hidden**, and breaks
//!   nothing, if a probe that it needs has not passed, or if the program stops as it did in an
//!   earlier probe.
//! - A **slip** of form breaks the rule of the first probe that shows it, and is overlooked from
//!   then on.
//! - A rule that is not broken is **untested** if its first probe is hidden, and otherwise
//!   **kept**.

use super::Rule;
use super::compare::{Difference, Slip};
use super::mistake::Symptom;
use super::probes::{About, Probe};
use super::script::Script;
use super::trial::Trial;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Failed,
    Hidden,
}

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

/// What the probes so far have shown.
#[derive(Default)]
pub struct Ledger {
    /// One for each probe, in order.
    pub outcomes: Vec<Outcome>,
    paid_slips: Vec<Slip>,
    causes_of_stops: Vec<String>,
}

/// What one trial of a probe adds to the ledger.
pub struct Judgement {
    pub outcome: Outcome,
    /// The rules that it breaks, each with what shows that.
    pub blames: Vec<(Rule, Symptom)>,
    new_slips: Vec<Slip>,
    cause_of_stop: Option<String>,
}

impl Ledger {
    pub fn judge(&self, probe: &Probe, trial: &Trial) -> Judgement {
        if let Some(symptom) = Symptom::of_stop(trial) {
            return self.judge_stop(probe, trial, symptom);
        }
        let differences = &trial.comparison.differences;
        let mut judgement = match differences.iter().position(|it| probe.is_failed_by(it)) {
            Some(wrong) => self.judge_failure(probe, differences, wrong),
            None => self.judge_form(probe, differences),
        };
        if let Some(symptom) = self.new_echo_slip(trial, probe.rule == Rule::Echo) {
            judgement.new_slips.push(Slip::Echo);
            judgement.blames.push((Rule::Echo, symptom));
        }
        judgement
    }

    /// The program crashed, hung or ended early.
    fn judge_stop(&self, probe: &Probe, trial: &Trial, symptom: Symptom) -> Judgement {
        let cause = trial.cause_of_stop();
        let is_known = cause.as_ref().is_some_and(|cause| self.causes_of_stops.contains(cause));
        let mut judgement = Judgement::new(Outcome::Hidden);
        if self.has_passed_all(&probe.needs) && !is_known {
            judgement.outcome = Outcome::Failed;
            judgement.blames.push((probe.rule, symptom));
        }
        judgement.cause_of_stop = cause;
        judgement
    }

    /// The line at `wrong` among the `differences` is one that the probe is about, and means
    /// something else.
    fn judge_failure(&self, probe: &Probe, differences: &[Difference], wrong: usize) -> Judgement {
        let mut judgement = Judgement::new(Outcome::Hidden);
        if !self.has_passed_all(&probe.needs) {
            return judgement;
        }
        // If the game went wrong before that line, the probe did not get to try what it is about.
        // No probe that it needs has shown that mistake, so it is a new one.
        if let Some(earlier) = differences[..wrong].iter().find(|it| self.derails(it, probe)) {
            let rule = earlier.rule(&probe.script, differences);
            judgement.blames.push((rule, Symptom::of_difference(earlier, differences)));
        } else {
            judgement.outcome = Outcome::Failed;
            judgement
                .blames
                .push((probe.rule, Symptom::of_difference(&differences[wrong], differences)));
        }
        judgement
    }

    /// The lines that the probe is about mean what they should.
    fn judge_form(&self, probe: &Probe, differences: &[Difference]) -> Judgement {
        let mut judgement = Judgement::new(Outcome::Passed);
        if !self.has_passed_all(&probe.needs) {
            return judgement;
        }
        // Once a move has gone wrong, the lines that follow from it are no slips of form.
        let wrong_move = differences.iter().find(|it| it.lacks_meaning() && it.changes_the_game());
        let sound = differences
            .iter()
            .filter(|it| wrong_move.is_none_or(|wrong| it.command < wrong.command));
        for difference in sound.filter(|it| probe.answers_for_form_of(it)) {
            let slips = self.new_slips(difference, &probe.script);
            if !slips.is_empty() {
                judgement.new_slips.extend(slips);
                judgement.blames.push((probe.rule, Symptom::of_difference(difference, &[])));
            }
        }
        if probe.about == About::Silence && !judgement.blames.is_empty() {
            judgement.outcome = Outcome::Failed;
        }
        judgement
    }

    fn has_passed_all(&self, probes: &[usize]) -> bool {
        probes.iter().all(|&probe| self.outcomes[probe] == Outcome::Passed)
    }

    pub fn record(&mut self, judgement: Judgement) {
        self.outcomes.push(judgement.outcome);
        self.paid_slips.extend(judgement.new_slips);
        self.causes_of_stops.extend(judgement.cause_of_stop);
    }

    /// The slips of form in `difference` that no rule has paid for yet.
    pub fn new_slips(&self, difference: &Difference, script: &Script) -> Vec<Slip> {
        let mut slips = difference.slips(script);
        slips.retain(|slip| !self.paid_slips.contains(slip));
        slips
    }

    /// Only the probe that is `about_the_echo` misses that of `end`. In another, the program has
    /// ended with its game, which the probes of what follows a win are there to find.
    pub fn new_echo_slip(&self, trial: &Trial, about_the_echo: bool) -> Option<Symptom> {
        let difference = trial.comparison.echo_difference.as_ref()?;
        let comparison = &trial.comparison;
        let is_missing_end = difference.command == comparison.echoed
            && difference.actual.is_none()
            && !comparison.has_echoed_end;
        if self.paid_slips.contains(&Slip::Echo) || (is_missing_end && !about_the_echo) {
            return None;
        }
        Some(Symptom::of_difference(difference, &[]))
    }

    /// Whether a line that `probe` does not judge shows that the program is playing another game.
    fn derails(&self, difference: &Difference, probe: &Probe) -> bool {
        let is_known_habit =
            difference.expected.is_none() && self.new_slips(difference, &probe.script).is_empty();
        let is_judged = difference.command >= probe.set_up && difference.expected.is_none();
        difference.changes_the_game() && !is_known_habit && !is_judged
    }

    /// The mark of a `rule`, which `is_broken` if any mistake was blamed on it.
    pub fn mark(&self, rule: Rule, probes: &[Probe], is_broken: bool) -> Mark {
        let mut own =
            probes.iter().zip(&self.outcomes).filter(|(probe, _)| probe.rule == rule).peekable();
        let standing = match own.peek() {
            _ if is_broken => Standing::Broken,
            Some((_, Outcome::Passed)) => Standing::Kept,
            _ => Standing::Untested,
        };
        let untried =
            own.filter(|&(probe, &outcome)| !self.was_fairly_tried(probe, outcome)).count();
        Mark { rule, standing, untried }
    }

    /// Even a pass proves little if the probe rests on one that did not pass: a program that never
    /// lets two pieces share a square cannot get two in one trap wrong.
    fn was_fairly_tried(&self, probe: &Probe, outcome: Outcome) -> bool {
        outcome != Outcome::Hidden && self.has_passed_all(&probe.needs)
    }
}

impl Judgement {
    pub fn new(outcome: Outcome) -> Self {
        Self { outcome, blames: Vec::new(), new_slips: Vec::new(), cause_of_stop: None }
    }

    /// Whether the probe passed without a slip.
    pub fn is_clean(&self) -> bool {
        self.outcome == Outcome::Passed && self.blames.is_empty()
    }
}
