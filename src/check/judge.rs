//! Takes a program through an exam.

use std::process::ExitStatus;

use super::marks::{Judgement, Ledger, Mark, Outcome};
use super::mistake::{Mistake, Symptom};
use super::probes::Probe;
use super::reading::Reading;
use super::report::{Notes, Report};
use super::runner::Runner;
use super::script::Script;
use super::{Exam, Rule, ending, evidence, net, random};
use crate::messages::report as words;
use crate::process::{RunError, Solver};

/// `on_progress` hears how many steps are done, and how many there are.
pub fn check(
    exam: &Exam,
    solver: &Solver,
    on_progress: &dyn Fn(usize, usize),
) -> Result<Report, RunError> {
    let mut runner = Runner::new(exam, solver);
    let after_end = ending::examine(exam, &mut runner)?;
    let reading = Reading::of_program(exam, &mut runner)?;
    let probes = exam.probes(&reading);
    let mut judge = Judge::new(exam, runner, &probes);

    judge.try_probes(on_progress)?;
    // If one game affects the next, a probe may have passed in a shared run only because of that.
    if judge.runner.distrusts_sharing || judge.is_broken(Rule::Restart) {
        judge = Judge::new(exam, judge.runner, &probes);
        judge.runner.distrusts_sharing = true;
        judge.try_probes(on_progress)?;
    }

    let mut games: Vec<Script> = probes.iter().map(|probe| probe.script.clone()).collect();
    if judge.ledger.outcomes.iter().all(|&outcome| outcome == Outcome::Passed) {
        games.extend(random::games(&exam.subject, &reading, exam.seed));
        if let Some(mistake) = net::catch(&games, &reading, &judge.ledger, &mut judge.runner)? {
            judge.add(mistake)?;
        }
    }

    let notes = Notes {
        bad_exit: judge.settle_ending(after_end),
        menu: judge.menu()?,
        is_inexact: judge.runner.is_inexact,
        is_unchecked: solver.is_unchecked,
    };
    judge.mistakes.sort_by_key(|mistake| mistake.rule);
    Ok(Report {
        marks: judge.marks(),
        mistakes: judge.mistakes,
        subject: exam.subject.clone(),
        settings: reading.settings,
        seed: exam.seed,
        games: games.len(),
        commands: games.iter().map(Script::len).sum(),
        notes,
    })
}

struct Judge<'a> {
    exam: &'a Exam,
    runner: Runner<'a>,
    probes: &'a [Probe],
    ledger: Ledger,
    /// The probes in which the program crashed, hung or ended early, or surely would have.
    stopped: Vec<usize>,
    /// The first for each rule.
    mistakes: Vec<Mistake>,
}

impl<'a> Judge<'a> {
    fn new(exam: &'a Exam, runner: Runner<'a>, probes: &'a [Probe]) -> Self {
        Self {
            exam,
            runner,
            probes,
            ledger: Ledger::default(),
            stopped: Vec::new(),
            mistakes: Vec::new(),
        }
    }

    fn try_probes(&mut self, on_progress: &dyn Fn(usize, usize)) -> Result<(), RunError> {
        for (index, probe) in self.probes.iter().enumerate() {
            let judgement = self.run_probe(index)?;
            for (rule, symptom) in &judgement.blames {
                let title =
                    if *rule == probe.rule { probe.title } else { words::on_the_way().into() };
                self.add(Mistake::new(*rule, title, probe.script.clone(), symptom.clone()))?;
            }
            self.ledger.record(judgement);
            // The random games are the last step.
            on_progress(index + 1, self.probes.len() + 1);
        }
        Ok(())
    }

    fn run_probe(&mut self, index: usize) -> Result<Judgement, RunError> {
        let probe = &self.probes[index];
        if self.would_stop(probe) {
            self.stopped.push(index);
            return Ok(Judgement::new(Outcome::Hidden));
        }

        let to_come = self.probes[index..].iter().filter(|probe| !self.would_stop(probe));
        let to_come: Vec<&Script> = to_come.map(|probe| &probe.script).collect();
        let was_shared = match self.runner.shared(&to_come)? {
            Some(trial) => {
                let judgement = self.ledger.judge(probe, &trial);
                if !self.would_cost(&judgement, index) {
                    return Ok(judgement);
                }
                true
            }
            None => false,
        };

        let trial = self.runner.alone(&probe.script)?;
        let judgement = self.ledger.judge(probe, &trial);
        if was_shared && judgement.is_clean() {
            self.runner.distrusts_sharing = true;
        }
        if trial.stop.is_some() {
            self.stopped.push(index);
        }
        Ok(judgement)
    }

    fn would_stop(&self, probe: &Probe) -> bool {
        probe.needs.iter().any(|need| self.stopped.contains(need))
    }

    /// Whether this judgement of the probe at `index` would break a rule or leave one untested.
    fn would_cost(&self, judgement: &Judgement, index: usize) -> bool {
        let rule = self.probes[index].rule;
        let is_first_of_its_rule = self.probes[..index].iter().all(|earlier| earlier.rule != rule);
        !judgement.blames.is_empty()
            || (judgement.outcome != Outcome::Passed && is_first_of_its_rule)
    }

    /// Keeps a mistake if it is the first of its rule.
    fn add(&mut self, mut mistake: Mistake) -> Result<(), RunError> {
        // A line of a square that this track lacks is a move that went wrong.
        if !self.exam.rules.contains(&mistake.rule) {
            mistake.rule = Rule::Walk;
        }
        if !self.is_broken(mistake.rule) {
            evidence::gather(&mut mistake, &mut self.runner)?;
            self.mistakes.push(mistake);
        }
        Ok(())
    }

    fn is_broken(&self, rule: Rule) -> bool {
        self.mistakes.iter().any(|mistake| mistake.rule == rule)
    }

    /// Blames `echo` for what the program does after `end`. Gives the exit status that only earns a
    /// note.
    fn settle_ending(&mut self, after_end: Option<Symptom>) -> Option<ExitStatus> {
        let (script, symptom) = match (after_end, self.runner.bad_exit.take()) {
            (Some(symptom), _) => (self.exam.opening().clone(), symptom),
            (None, Some((script, status))) if self.exam.exact => (script, Symptom::BadExit(status)),
            (None, bad_exit) => return bad_exit.map(|(_, status)| status),
        };
        if !self.is_broken(Rule::Echo) {
            self.mistakes.push(Mistake::new(Rule::Echo, words::at_the_end(), script, symptom));
        }
        None
    }

    /// The first line of a program that prints something, but has neither an echo nor a right
    /// answer.
    fn menu(&mut self) -> Result<Option<String>, RunError> {
        let opening = self.runner.alone(self.exam.opening())?;
        let mut results = self.probes.iter().zip(&self.ledger.outcomes);
        let has_answered =
            results.any(|(probe, &outcome)| outcome == Outcome::Passed && probe.has_answers());
        if opening.comparison.echoed > 0 || has_answered {
            return Ok(None);
        }
        Ok(opening.run.stdout.lines().find(|line| !line.trim().is_empty()).map(String::from))
    }

    fn marks(&self) -> Vec<Mark> {
        let rules = self.exam.rules.iter();
        rules.map(|&rule| self.ledger.mark(rule, self.probes, self.is_broken(rule))).collect()
    }
}
