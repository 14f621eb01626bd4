//! The third step: decides which rule each difference is charged to. Nothing here runs a program or
//! looks at a clock, and no other file charges a rule for a line.
//!
//! - A probe **passes** if the lines that it is about mean what they should.
//! - If it does not, it **fails**, and breaks its rule. But it is only **hidden**, and breaks
//!   nothing, if a probe that it needs has not passed, or if the program stops as it did in an
//!   earlier probe.
//! - A **slip** of form breaks the rule of the first probe that shows it, and is overlooked from
//!   then on.

use super::Rule;
use super::compare::{Comparison, Difference, Line, Slip, Stop, Topic};
use super::mistake::{Mistake, Symptom};
use super::probes::{About, Probe, Title};
use super::script::{Question, Script};
use crate::game::race::Square;
use crate::messages::{Value, report as words};
use crate::shell::Verb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Failed,
    Hidden,
}

/// What the probes have shown.
#[derive(Default)]
pub struct Charges {
    /// One for each probe, in order.
    pub outcomes: Vec<Outcome>,
    /// The first for each rule.
    pub mistakes: Vec<Mistake>,
    /// Those of the exam.
    rules: Vec<Rule>,
    paid_slips: Vec<Slip>,
    causes_of_stops: Vec<String>,
    /// The probes in which the program crashed, hung or ended early, or surely would have.
    stopped: Vec<usize>,
}

/// There is a comparison for each of the `probes` that was run.
pub fn blame(probes: &[Probe], comparisons: &[Option<Comparison>]) -> Charges {
    let rules = probes.iter().map(|probe| probe.rule).collect();
    let mut charges = Charges { rules, ..Charges::default() };
    for (index, (probe, comparison)) in probes.iter().zip(comparisons).enumerate() {
        let would_stop = probe.needs.iter().any(|need| charges.stopped.contains(need));
        let comparison = comparison.as_ref().filter(|_| !would_stop);
        let outcome = comparison.map_or(Outcome::Hidden, |it| charges.judge(probe, it));
        charges.outcomes.push(outcome);
        if comparison.is_none_or(|comparison| comparison.stop.is_some()) {
            charges.stopped.push(index);
        }
    }
    charges
}

impl Charges {
    fn judge(&mut self, probe: &Probe, comparison: &Comparison) -> Outcome {
        if let Some(stop) = &comparison.stop {
            return self.judge_stop(probe, stop, comparison.echoed);
        }
        let differences = &comparison.differences;
        let outcome = match differences.iter().position(|it| probe.is_failed_by(it)) {
            Some(wrong) => self.judge_failure(probe, differences, wrong),
            None => self.judge_form(probe, differences),
        };
        if let Some(symptom) = self.new_echo_slip(comparison, probe.rule == Rule::Echo) {
            self.paid_slips.push(Slip::Echo);
            self.charge(Rule::Echo, probe, symptom);
        }
        outcome
    }

    /// The program crashed, hung or ended early.
    fn judge_stop(&mut self, probe: &Probe, stop: &Stop, echoed: usize) -> Outcome {
        let is_known = self.causes_of_stops.contains(&stop.cause());
        self.causes_of_stops.push(stop.cause());
        if is_known || !self.has_passed_all(&probe.needs) {
            return Outcome::Hidden;
        }
        self.charge(probe.rule, probe, Symptom::of_stop(stop, echoed));
        Outcome::Failed
    }

    /// The line at `wrong` among the `differences` is one that the probe is about, and means
    /// something else.
    fn judge_failure(
        &mut self,
        probe: &Probe,
        differences: &[Difference],
        wrong: usize,
    ) -> Outcome {
        if !self.has_passed_all(&probe.needs) {
            return Outcome::Hidden;
        }
        // If the game went wrong before that line, the probe did not get to try what it is about.
        // No probe that it needs has shown that mistake, so it is a new one.
        if let Some(earlier) = differences[..wrong].iter().find(|it| self.derails(it, probe)) {
            let rule = rule_of_difference(earlier, &probe.script, differences);
            self.charge(rule, probe, Symptom::of_difference(earlier, differences));
            return Outcome::Hidden;
        }
        self.charge(probe.rule, probe, Symptom::of_difference(&differences[wrong], differences));
        Outcome::Failed
    }

    /// The lines that the probe is about mean what they should.
    fn judge_form(&mut self, probe: &Probe, differences: &[Difference]) -> Outcome {
        if !self.has_passed_all(&probe.needs) {
            return Outcome::Passed;
        }
        // Once a move has gone wrong, the lines that follow from it are no slips of form.
        let wrong_move = differences.iter().find(|it| it.lacks_meaning() && it.changes_the_game());
        let sound = differences
            .iter()
            .filter(|it| wrong_move.is_none_or(|wrong| it.command < wrong.command));
        let mut outcome = Outcome::Passed;
        for difference in sound.filter(|it| probe.answers_for_form_of(it)) {
            let slips = self.new_slips(difference, &probe.script);
            if !slips.is_empty() {
                self.paid_slips.extend(slips);
                self.charge(probe.rule, probe, Symptom::of_difference(difference, &[]));
                if probe.about == About::Silence {
                    outcome = Outcome::Failed;
                }
            }
        }
        outcome
    }

    /// The first mistake in a random game that no rule has paid for yet. Every line of it counts.
    pub fn mistake_in_random_game(
        &self,
        script: Script,
        comparison: &Comparison,
    ) -> Option<Mistake> {
        let title = words::in_a_random_game();
        if let Some(stop) = &comparison.stop {
            let rule = rule_of_question(script.questions.last()?);
            return Some(Mistake::new(
                rule,
                title,
                script,
                Symptom::of_stop(stop, comparison.echoed),
            ));
        }
        let differences = &comparison.differences;
        let mut unpaid = differences
            .iter()
            .filter(|it| it.lacks_meaning() || !self.new_slips(it, &script).is_empty());
        let Some(difference) = unpaid.next() else {
            let symptom = self.new_echo_slip(comparison, true)?;
            return Some(Mistake::new(Rule::Echo, title, script, symptom));
        };
        let rule = rule_of_difference(difference, &script, differences);
        Some(Mistake::new(rule, title, script, Symptom::of_difference(difference, differences)))
    }

    fn charge(&mut self, rule: Rule, probe: &Probe, symptom: Symptom) {
        let title = if rule == probe.rule { probe.title } else { Title::from(words::on_the_way()) };
        self.add(Mistake::new(rule, title, probe.script.clone(), symptom));
    }

    /// Keeps a mistake if it is the first of its rule.
    pub fn add(&mut self, mut mistake: Mistake) {
        // A line of a square that this track lacks is a move that went wrong.
        if !self.rules.contains(&mistake.rule) {
            mistake.rule = Rule::Walk;
        }
        if !self.is_broken(mistake.rule) {
            self.mistakes.push(mistake);
        }
    }

    pub fn is_broken(&self, rule: Rule) -> bool {
        self.mistakes.iter().any(|mistake| mistake.rule == rule)
    }

    pub fn has_passed_all(&self, probes: &[usize]) -> bool {
        probes.iter().all(|&probe| self.outcomes[probe] == Outcome::Passed)
    }

    /// The slips of form in `difference` that no rule has paid for yet.
    fn new_slips(&self, difference: &Difference, script: &Script) -> Vec<Slip> {
        let mut slips = difference.slips(script);
        slips.retain(|slip| !self.paid_slips.contains(slip));
        slips
    }

    /// Only the probe that is `about_the_echo` misses that of `end`. In another, the program has
    /// ended with its game, which the probes of what follows a win are there to find.
    fn new_echo_slip(&self, comparison: &Comparison, about_the_echo: bool) -> Option<Symptom> {
        let difference = comparison.echo_difference.as_ref()?;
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
}

/// The rule that a line is about, among `all` the differences in the answers to `script`.
fn rule_of_difference(difference: &Difference, script: &Script, all: &[Difference]) -> Rule {
    let question = &script.questions[difference.command];
    if let (Some(expected), Some(actual)) = (&difference.expected, &difference.actual)
        && expected.topic() == Some(Topic::Walked)
        && player(expected) != player(actual)
    {
        return Rule::Turns;
    }
    match difference.topic() {
        Some(Topic::PlayerRow) if question.is_after_the_win => Rule::Winner,
        // If another event takes the place of a walk, it is that event's rule that is wrong.
        Some(Topic::Walked) if difference.actual.is_none() => {
            let extra = all
                .iter()
                .filter(|other| other.command == difference.command && other.expected.is_none());
            extra.filter_map(Difference::topic).next().map_or(Rule::Walk, rule_of_topic)
        }
        Some(topic) => rule_of_topic(topic),
        None => rule_of_question(question),
    }
}

fn rule_of_topic(topic: Topic) -> Rule {
    match topic {
        Topic::Walked | Topic::Dice | Topic::PlayerRow | Topic::Positions => Rule::Walk,
        Topic::Round | Topic::Turn => Rule::Turns,
        Topic::Won | Topic::Overshot | Topic::Ranking => Rule::Win,
        Topic::GameOver => Rule::Over,
        Topic::Trapped => Rule::Caught,
        Topic::StillTrapped => Rule::Stays,
        Topic::Freed => Rule::Freed,
        Topic::TrapRow => Rule::Traps,
        Topic::Refusal => Rule::Refusals,
        Topic::Doubles => Rule::Doubles,
        Topic::Square(sort) => Rule::Square(sort),
    }
}

/// The rule to charge if the program goes wrong here, and no line of the game says more.
fn rule_of_question(question: &Question) -> Rule {
    match question.verb() {
        _ if question.is_refused() => Rule::Refusals,
        Some(Verb::Init) => Rule::Start,
        Some(Verb::AddTrap) => Rule::Traps,
        _ if question.is_after_the_win => Rule::Over,
        Some(Verb::Draw) => Rule::Square(Square::Surprise),
        Some(Verb::Choose) => Rule::Square(Square::SendBack),
        _ => Rule::Walk,
    }
}

fn player(line: &Line) -> Option<&Value> {
    line.values.iter().find(|value| matches!(value, Value::Player(_)))
}
