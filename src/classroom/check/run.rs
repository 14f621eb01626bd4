//! The first step: feeds each probe to the program, and keeps what it printed and how it ended.
//!
//! The probes on which a kept rule rests are each run alone, in a fresh process. Starting a process
//! can be slow, though, so the others are tried together, in one shared run. That short cut stays
//! in this file, and is given up as soon as one game is seen to affect another.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use super::CheckError;
use super::compare::{Comparer, cut_into_runs, has_echoed_end};
use super::probes::Probe;
use super::pseudo_terminal;
use super::script::Script;
use crate::process::{Run, Solver, SolverError};
use crate::transcript::locate::{locate, short_wait};

/// Runs scripts, and remembers the runs.
pub struct Runner {
    pub solver: Solver,
    /// By their input.
    runs: HashMap<String, Run>,
    /// How long the first run took.
    start_up: Option<Duration>,
}

impl Runner {
    pub fn new(solver: &Solver) -> Self {
        Self { solver: solver.clone(), runs: HashMap::new(), start_up: None }
    }

    /// The first run, of the plainest script.
    ///
    /// A program that waits after `end` may never flush its output to a pipe, and would seem to
    /// hang at once. If it answers a terminal, it gets a terminal from then on.
    pub fn open(&mut self, script: &Script) -> Result<Run, CheckError> {
        let mut run = self.anew(script)?;
        if hangs_before_the_end(&run) && run.has_read_input {
            let at_a_terminal =
                Solver { open_stdout: pseudo_terminal::open, ..self.solver.clone() };
            let wait = self.solver.timeout / 2;
            let again = at_a_terminal.run_within(wait, &script.input(), script.output().len())?;
            if has_echoed_end(&again.stdout) {
                self.solver = at_a_terminal;
                run = again;
            }
        }
        self.start_up = Some(run.time);
        self.keep(script, run)
    }

    /// Runs `script` in a process of its own, unless that has been done already.
    pub fn alone(&mut self, script: &Script) -> Result<Run, CheckError> {
        if let Some(run) = self.runs.get(&input(script)) {
            return Ok(run.clone());
        }
        let mut run = self.anew(script)?;
        // A program that holds its output back looks stuck when it is only slow. So the first hang
        // counts only once a single command is shown to take that long.
        if hangs_before_the_end(&run) && !self.has_hung() {
            let located =
                locate(&self.solver, &script.input(), script.output().len(), run.clone())?;
            run.error = located.run.error;
        }
        self.keep(script, run)
    }

    fn keep(&mut self, script: &Script, run: Run) -> Result<Run, CheckError> {
        if run.error == Some(SolverError::Slow) {
            return Err(CheckError::TooSlow);
        }
        self.runs.insert(input(script), run.clone());
        Ok(run)
    }

    /// Runs `script` in a new process, even if it has been run before.
    pub fn anew(&self, script: &Script) -> Result<Run, CheckError> {
        // One hang has had the whole timeout. Any other is the same mistake, and costs nothing
        // more.
        let wait = if self.has_hung() { self.short_wait() } else { self.solver.timeout };
        self.run_within(wait, script)
    }

    fn run_within(&self, wait: Duration, script: &Script) -> Result<Run, CheckError> {
        Ok(self.solver.run_within(wait, &script.input(), script.output().len())?)
    }

    fn short_wait(&self) -> Duration {
        let ample = short_wait(&self.solver, self.start_up.unwrap_or(self.solver.timeout));
        ample.max(self.solver.timeout / 4)
    }

    pub fn has_hung(&self) -> bool {
        self.runs.values().any(hangs_before_the_end)
    }
}

fn hangs_before_the_end(run: &Run) -> bool {
    run.error.as_ref().is_some_and(SolverError::is_hang) && !has_echoed_end(&run.stdout)
}

fn input(script: &Script) -> String {
    script.commands().join("\n")
}

/// The run of each probe. There is none if the program stopped in a probe that this one needs,
/// since it would only do so again. `on_progress` hears how many probes are done.
pub fn run(
    probes: &[Probe],
    runner: &mut Runner,
    comparer: &Comparer,
    on_progress: &dyn Fn(usize),
) -> Result<Vec<Option<Run>>, CheckError> {
    let mut runs = Vec::new();
    let mut stopped = BTreeSet::new();
    let mut shared = HashMap::new();
    let mut is_time_to_share = false;
    for (index, probe) in probes.iter().enumerate() {
        if would_stop(probe, &stopped) {
            stopped.insert(index);
            runs.push(None);
            continue;
        }
        // After a hang, another shared run would only hang again.
        if is_time_to_share && !runner.has_hung() {
            let to_come = probes[index..].iter().filter(|probe| !would_stop(probe, &stopped));
            shared = share(&Vec::from_iter(to_come), runner)?;
        }
        let run = match shared.get(&input(&probe.script)) {
            Some(part) => Run::clone(part),
            None => runner.alone(&probe.script)?,
        };
        if comparer.has_stopped(&probe.script, &run) {
            stopped.insert(index);
        }
        // The first probe runs alone, since it is about how the program starts and ends. A stop
        // explains why the last shared run ended here, so the next may get further.
        is_time_to_share = index == 0 || stopped.contains(&index);
        runs.push(Some(run));
        on_progress(index + 1);
    }
    Ok(runs)
}

fn would_stop(probe: &Probe, stopped: &BTreeSet<usize>) -> bool {
    probe.needs.iter().any(|need| stopped.contains(need))
}

/// The part of one shared run for each of `probes`, as far as the program gets. There are none if
/// one game is seen to affect the next.
fn share(probes: &[&Probe], runner: &mut Runner) -> Result<HashMap<String, Run>, CheckError> {
    let parts = run_together(probes.iter().copied(), runner)?;
    let probes = &probes[..parts.len()];
    if !are_as_if_alone(probes, &parts, runner)? {
        return Ok(HashMap::new());
    }
    let runs = parts.into_iter().map(|stdout| Run {
        stdout,
        stderr: Vec::new(),
        error: None,
        has_read_input: true,
        time: Duration::ZERO,
    });
    Ok(probes.iter().map(|probe| input(&probe.script)).zip(runs).collect())
}

/// The probes that may earn a mark or cost one must get the same answers in a process of their
/// own: for each rule the plainest, the first that shows its effect, and the first that goes wrong.
/// Wrong answers must also come again when the games are played in the opposite order.
fn are_as_if_alone(
    probes: &[&Probe],
    parts: &[String],
    runner: &mut Runner,
) -> Result<bool, CheckError> {
    let mut effects = BTreeSet::new();
    let mut wrong_rules = BTreeSet::new();
    for (&probe, part) in probes.iter().zip(parts) {
        let is_right = *part == probe.script.output();
        let is_first_effect = is_right && probe.effect_of.is_some_and(|rule| effects.insert(rule));
        let is_first_wrong = !is_right && wrong_rules.insert(probe.rule);
        if probe.is_plainest || is_first_effect || is_first_wrong {
            let alone = runner.alone(&probe.script)?;
            if cut_into_runs(&alone.stdout, &[probe.script.commands()]).first() != Some(part) {
                return Ok(false);
            }
        }
    }
    Ok(wrong_rules.is_empty()
        || run_together(probes.iter().copied().rev(), runner)?.iter().rev().eq(parts))
}

fn run_together<'a>(
    probes: impl Iterator<Item = &'a Probe>,
    runner: &Runner,
) -> Result<Vec<String>, CheckError> {
    let scripts: Vec<&Script> = probes.map(|probe| &probe.script).collect();
    // Giving up early does no harm here: what has no part is run alone, with the whole timeout.
    let run = runner.run_within(runner.short_wait(), &Script::joined(scripts.iter().copied()))?;
    let inputs: Vec<Vec<&str>> = scripts.iter().map(|script| script.commands()).collect();
    Ok(cut_into_runs(&run.stdout, &inputs))
}
