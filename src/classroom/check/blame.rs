//! The third step: decides which rule each difference is charged to. Nothing here runs a program or
//! looks at a clock, and no other file charges a rule.
//!
//! The aim is that one mistake costs one rule, and the one that its author would name.
//!
//! - A probe **passes** if the lines that it is about mean what they should. It charges nothing if
//!   a probe that it needs has not passed.
//! - A mistake of **meaning** is charged at the first place where the game goes wrong, as
//!   [`Charges::rule_at`] says. If that is to another rule than the probe's, the probe is only
//!   **hidden**.
//! - A **slip** of form or of order is charged to the first probe that shows it, and is overlooked
//!   from then on.
//! - A **stop**, such as a crash, is charged to its probe, unless an earlier one had its cause.

use std::collections::BTreeSet;

use super::Rule;
use super::Stop;
use super::compare::{Comparison, Difference, PrintedLine, Slip, Topic};
use super::mistake::{Mistake, Symptom};
use super::probes::{About, Probe, Title};
use super::script::{Question, Script};
use crate::classroom::messages::report as words;
use crate::game::race::Square;
use crate::messages::Value;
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
    /// An outcome for each probe, in order.
    pub outcomes: Vec<Outcome>,
    /// The first for each rule.
    pub mistakes: Vec<Mistake>,
    /// The squares on which the program printed a special square's line that the rules do not.
    pub false_squares: BTreeSet<u8>,
    /// The probes whose game went wrong through another rule, whether or not they then passed.
    pub off_course: Vec<usize>,
    /// The rules whose effect on the game a probe has shown.
    pub effects_seen: BTreeSet<Rule>,
    /// The rules that this exam marks.
    rules: Vec<Rule>,
    paid_slips: Vec<Slip>,
    paid_differences: Vec<Difference>,
    causes_of_stops: Vec<String>,
}

/// There is a comparison for each of the `probes` that was run.
pub fn blame(probes: &[Probe], comparisons: &[Option<Comparison>]) -> Charges {
    let rules = probes.iter().map(|probe| probe.rule).collect();
    let mut charges = Charges { rules, ..Charges::default() };
    for (probe, comparison) in probes.iter().zip(comparisons) {
        let outcome = comparison.as_ref().map_or(Outcome::Hidden, |it| charges.judge(probe, it));
        charges.outcomes.push(outcome);
    }
    charges
}

impl Charges {
    fn judge(&mut self, probe: &Probe, comparison: &Comparison) -> Outcome {
        if let Some(stop) = &comparison.stop {
            return self.judge_stop(probe, stop, comparison.echoed);
        }
        self.judge_echo(probe, comparison);
        let differences = &comparison.differences;
        let failure = differences.iter().position(|it| probe.is_failed_by(it));
        let mut outcome = if failure.is_some() { Outcome::Hidden } else { Outcome::Passed };
        if failure.is_none() && !differences.iter().any(|it| it.is_garbled() && probe.judges(it)) {
            self.effects_seen.extend(probe.effect_of);
        }
        if !self.has_passed_all(&probe.needs) {
            return outcome;
        }

        if let Some(place) = self.first_wrong_place(probe, differences, failure) {
            let rule = self.judge_meaning(probe, comparison, &differences[place]);
            if rule != Some(probe.rule) {
                self.off_course.push(self.outcomes.len());
            } else if failure.is_some() {
                outcome = Outcome::Failed;
            }
        }
        if failure.is_none() && self.judge_form(probe, comparison) && probe.about == About::Silence
        {
            outcome = Outcome::Failed;
        }
        outcome
    }

    /// The program crashed, hung or ended early.
    fn judge_stop(&mut self, probe: &Probe, stop: &Stop, echoed: usize) -> Outcome {
        let is_known = stop.cause().is_some_and(|cause| self.causes_of_stops.contains(&cause));
        self.causes_of_stops.extend(stop.cause());
        if is_known || !self.has_passed_all(&probe.needs) {
            return Outcome::Hidden;
        }
        self.charge(probe.rule, probe, Symptom::of_stop(stop, echoed));
        Outcome::Failed
    }

    fn judge_echo(&mut self, probe: &Probe, comparison: &Comparison) {
        let Some(symptom) = self.new_echo_slip(comparison, probe.rule == Rule::Echo) else {
            return;
        };
        self.charge(Rule::Echo, probe, symptom);
        self.paid_slips.push(Slip::Echo);
        // Colours or counters on the echo are the same slip as on any other line.
        let echo = comparison.echo_difference.as_ref().and_then(|it| it.actual.as_ref());
        self.paid_slips.extend(echo.into_iter().flat_map(Slip::of_decorations));
        // A line that comes with every command also stands before the first echo or after the last.
        if probe.rule == Rule::Echo {
            let extra_lines = comparison.differences.iter().filter(|it| it.is_extra());
            self.paid_slips.extend(extra_lines.flat_map(Difference::slips).cloned());
        }
    }

    /// Where the game first goes wrong: at the `failure`, which is in a line that the probe is
    /// about, or at an earlier move. Without a failure, only a line with an owner counts, if it is
    /// missing or extra. The other lines have probes of their own.
    fn first_wrong_place(
        &self,
        probe: &Probe,
        differences: &[Difference],
        failure: Option<usize>,
    ) -> Option<usize> {
        let before = &differences[..failure.unwrap_or(differences.len())];
        let wrong_move = before.iter().position(|difference| {
            let is_owned = difference.is_unpaired() && self.owner(difference).is_some();
            let is_only_a_slip = difference.is_extra()
                && (difference.command >= probe.set_up || self.is_paid(difference));
            difference.changes_the_game() && (is_owned || (failure.is_some() && !is_only_a_slip))
        });
        wrong_move.or(failure)
    }

    /// Charges the mistake that shows at `place`, and tells to which rule.
    fn judge_meaning(
        &mut self,
        probe: &Probe,
        comparison: &Comparison,
        place: &Difference,
    ) -> Option<Rule> {
        let script = &probe.script;
        let is_in_a_later_game = script.first(place.command + 1).games().len() > 1;
        let rule = if !is_in_a_later_game {
            let usual = if probe.is_failed_by(place) { Some(probe.rule) } else { None };
            self.rule_at(place, &comparison.differences, script, usual)
        } else if self.paid_differences.iter().any(|paid| paid.looks_like(place)) {
            return None;
        } else {
            // What shows only after a second `init` is a matter of `restart`, whatever the line.
            Rule::Restart
        };
        self.charge(rule, probe, Symptom::of_difference(place, script, comparison));
        self.paid_differences.push(place.clone());
        self.false_squares.extend(false_square(place, &comparison.differences, script));
        Some(rule)
    }

    /// Charges the slips that are new, and tells whether there were any.
    fn judge_form(&mut self, probe: &Probe, comparison: &Comparison) -> bool {
        let differences = &comparison.differences;
        // Once a move has gone wrong, the lines that follow from it are no slips of form.
        let wrong_move = differences
            .iter()
            .find(|it| it.changes_the_game() && (it.lacks_meaning() || self.owner(it).is_some()));
        let sound = differences
            .iter()
            .filter(|it| wrong_move.is_none_or(|wrong| it.command < wrong.command));
        let mut has_slipped = false;
        for difference in sound.filter(|it| probe.answers_for_form_of(it)) {
            if !self.is_paid(difference) && !stands_for_a_missing_line(difference, differences) {
                self.paid_slips.extend_from_slice(difference.slips());
                let is_of_turns = begins_a_round_too_early(difference, differences, &probe.script)
                    || self.misplaces_another_round(difference);
                let rule = if is_of_turns { Rule::Turns } else { probe.rule };
                let symptom = Symptom::of_difference(difference, &probe.script, comparison);
                self.charge(rule, probe, symptom);
                has_slipped = true;
            }
        }
        has_slipped
    }

    /// A program that begins rounds at the wrong turn also has them out of order where a turn is
    /// lost. That is the same mistake, and none of the square's.
    fn misplaces_another_round(&self, difference: &Difference) -> bool {
        let mut lines = difference.expected.iter().chain(&difference.actual);
        difference.is_of_order()
            && lines.any(|line| line.topic() == Some(Topic::Round))
            && self.paid_slips.contains(&Slip::ExtraLine(Some(Topic::Round)))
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
        let Some(place) = differences.iter().find(|it| it.lacks_meaning() || !self.is_paid(it))
        else {
            let symptom = self.new_echo_slip(comparison, true)?;
            return Some(Mistake::new(Rule::Echo, title, script, symptom));
        };
        let rule = self.rule_at(place, differences, &script, None);
        let symptom = Symptom::of_difference(place, &script, comparison);
        Some(Mistake::new(rule, title, script, symptom))
    }

    /// Charges what [`Self::mistake_in_random_game`] found, once its games are as few as will show
    /// it. A mistake that still takes several games is a matter of `restart`.
    pub fn charge_random_game(&mut self, mut mistake: Mistake) {
        if mistake.script.games().len() > 1 {
            mistake.rule = Rule::Restart;
            mistake.title = words::after_other_games().into();
        }
        self.add(mistake);
    }

    /// What a program does after `end`, in the `opening` game, is a matter of `echo`.
    pub fn charge_ending(&mut self, opening: &Script, symptom: Symptom) {
        self.add(Mistake::new(Rule::Echo, words::at_the_end(), opening.clone(), symptom));
    }

    /// The rule that the line of `difference` belongs to. The lines that any move prints have
    /// none, and nor have those of a trap, where the probe tells better what went wrong.
    fn owner(&self, difference: &Difference) -> Option<Rule> {
        match difference.topic()? {
            Topic::Won | Topic::Ranking | Topic::Overshot => Some(Rule::Win),
            Topic::Doubles if self.rules.contains(&Rule::Doubles) => Some(Rule::Doubles),
            Topic::Square(sort) if self.rules.contains(&Rule::Square(sort)) => {
                Some(Rule::Square(sort))
            }
            // This track has no such square, or only one die. A move there should only walk.
            Topic::Doubles | Topic::Square(_) => Some(Rule::Walk),
            _ => None,
        }
    }

    /// The rule to charge for the difference at `place`, among `all` those in the answers to
    /// `script`:
    ///
    /// 1. The [`Self::owner`] of a line that is extra, missing or wrong there. But whatever follows
    ///    a move after the win is a matter of `over`.
    /// 2. Or else the `usual` rule, which is the probe's if it is about that line.
    /// 3. Or else the rule that such a line mostly depends on.
    fn rule_at(
        &self,
        place: &Difference,
        all: &[Difference],
        script: &Script,
        usual: Option<Rule>,
    ) -> Rule {
        let owners = at_the_same_place(place, all).filter_map(|difference| {
            let rule = self.owner(difference)?;
            Some((self.precedence(rule, difference), rule))
        });
        match owners.min() {
            Some(_) if follows_a_move_after_the_win(place, script) => Rule::Over,
            Some((_, rule)) => rule,
            None => usual.unwrap_or_else(|| rule_of_line(place, all, script)),
        }
    }

    /// Where two owners meet, the one with the lower number is charged.
    fn precedence(&self, rule: Rule, difference: &Difference) -> u8 {
        match rule {
            // A mistake that is known already is the likeliest cause.
            _ if self.is_broken(rule) => 0,
            Rule::Win => 1,
            Rule::Square(_) | Rule::Walk if difference.is_extra() => 2,
            Rule::Square(_) => 3,
            _ => 4,
        }
    }

    fn charge(&mut self, rule: Rule, probe: &Probe, symptom: Symptom) {
        let title = if rule == probe.rule { probe.title } else { Title::from(words::on_the_way()) };
        self.add(Mistake::new(rule, title, probe.script.clone(), symptom));
    }

    /// Keeps a mistake if it is the first of its rule.
    fn add(&mut self, mistake: Mistake) {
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

    /// Whether some rule has paid for each slip in `difference`.
    fn is_paid(&self, difference: &Difference) -> bool {
        difference.slips().iter().all(|slip| self.paid_slips.contains(slip))
    }

    /// Only the probe that is `about_the_echo` misses that of `end`. In another, the program has
    /// ended with its game, which the probes of what follows a win are there to find.
    fn new_echo_slip(&self, comparison: &Comparison, about_the_echo: bool) -> Option<Symptom> {
        let difference = comparison.echo_difference.as_ref()?;
        let is_missing_end = difference.command == comparison.echoed
            && difference.actual.is_none()
            && !comparison.has_echoed_end;
        let is_decorated = difference.actual.as_ref().is_some_and(|it| !it.decorations.is_empty());
        let is_paid =
            self.paid_slips.contains(&Slip::Echo) || (is_decorated && self.is_paid(difference));
        if is_paid || (is_missing_end && !about_the_echo) {
            return None;
        }
        Some(Symptom::of_echo(difference))
    }
}

/// A line with wrong values stands alone. A missing or extra one shares its place with the other
/// events of its answer, since one has come instead of another.
fn at_the_same_place<'a>(
    place: &'a Difference,
    all: &'a [Difference],
) -> impl Iterator<Item = &'a Difference> {
    let others = in_the_same_answer(place, all);
    let others = others.filter(|other| other.is_unpaired() && other.changes_the_game());
    others.filter(|_| place.is_unpaired()).chain([place])
}

/// An extra line of the game is part of a mistake of meaning, if its answer has one.
fn stands_for_a_missing_line(difference: &Difference, all: &[Difference]) -> bool {
    difference.is_extra_game_line()
        && in_the_same_answer(difference, all).any(|it| it.lacks_meaning())
}

/// Whether `difference` is one of the lines of a new round, where the rules only pass the turn.
/// A round that begins too early is a matter of `turns`, whichever probe shows it first.
fn begins_a_round_too_early(difference: &Difference, all: &[Difference], script: &Script) -> bool {
    let mut expected = script.questions[difference.command].answer.iter();
    let mut extra = in_the_same_answer(difference, all).filter(|it| it.is_extra());
    difference.is_extra()
        && expected.any(|line| line.topic() == Some(Topic::Turn))
        && extra.any(|it| it.topic() == Some(Topic::Round))
}

fn in_the_same_answer<'a>(
    difference: &'a Difference,
    all: &'a [Difference],
) -> impl Iterator<Item = &'a Difference> {
    all.iter().filter(|other| other.command == difference.command)
}

fn follows_a_move_after_the_win(place: &Difference, script: &Script) -> bool {
    let latest_first = script.questions[..=place.command].iter().rev();
    let mut since_the_win =
        latest_first.take_while(|question| question.is_after_the_win && !question.starts_a_game());
    since_the_win.any(|question| question.verb() != Some(Verb::Show))
}

/// The square that the rules walked to, if the program says there what only a special one may.
fn false_square(place: &Difference, all: &[Difference], script: &Script) -> Option<u8> {
    let mut there = at_the_same_place(place, all);
    there.find(|it| it.is_extra() && matches!(it.topic(), Some(Topic::Square(_))))?;
    let mut answer = script.questions[place.command].answer.iter();
    match answer.find(|line| line.topic() == Some(Topic::Walked))?.values.last()? {
        Value::Number(square) => square.parse().ok(),
        _ => None,
    }
}

/// The rule that a line without an owner mostly depends on.
fn rule_of_line(place: &Difference, all: &[Difference], script: &Script) -> Rule {
    let question = &script.questions[place.command];
    // If another event takes the place of a walk, it is that event's rule that is wrong.
    let mut instead = at_the_same_place(place, all).filter(|other| other.is_extra());
    let topic = match place.topic() {
        Some(Topic::Walked) => instead.find_map(Difference::topic).or(Some(Topic::Walked)),
        topic => topic,
    };
    match topic {
        Some(Topic::Walked | Topic::Dice) if names_another_player(place) => Rule::Turns,
        Some(Topic::PlayerRow) if question.is_after_the_win => Rule::Winner,
        Some(Topic::Walked | Topic::Dice | Topic::PlayerRow | Topic::Positions) => Rule::Walk,
        Some(Topic::Round | Topic::Turn) => Rule::Turns,
        Some(Topic::GameOver) => Rule::Over,
        Some(Topic::Trapped) => Rule::Caught,
        Some(Topic::StillTrapped) => Rule::Stays,
        Some(Topic::Freed) => Rule::Freed,
        Some(Topic::TrapRow) => Rule::Traps,
        _ => rule_of_question(question),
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

fn names_another_player(difference: &Difference) -> bool {
    match (&difference.expected, &difference.actual) {
        (Some(expected), Some(actual)) => player(expected) != player(actual),
        _ => false,
    }
}

fn player(line: &PrintedLine) -> Option<&Value> {
    line.values.iter().find(|value| matches!(value, Value::Player(_)))
}
