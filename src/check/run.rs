//! The first step: feeds each probe to the program, and keeps what it printed and how it ended.
//!
//! A probe counts as it runs alone, in a fresh process. Starting a process can be slow, though, so
//! the probes are first tried together, in one shared run. That short cut stays in this file: what
//! comes out is what each probe would have printed alone.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use super::compare::{cut_into_runs, has_echoed_end};
use super::probes::Probe;
use super::script::Script;
use crate::process::{Run, RunError, Solver, SolverError};
use crate::transcript::short_wait;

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

    /// Runs `script` in a process of its own, unless that has been done already.
    pub fn alone(&mut self, script: &Script) -> Result<Run, RunError> {
        if let Some(run) = self.runs.get(&input(script)) {
            return Ok(run.clone());
        }
        let run = self.anew(script)?;
        if run.error == Some(SolverError::Slow) {
            return Err(RunError::TooSlow);
        }
        self.start_up.get_or_insert(run.time);
        self.runs.insert(input(script), run.clone());
        Ok(run)
    }

    /// Runs `script` in a new process, even if it has been run before.
    pub fn anew(&self, script: &Script) -> Result<Run, RunError> {
        // One hang has had the whole timeout. Any other is the same mistake, and costs nothing more.
        let wait = if self.has_hung() { self.short_wait() } else { self.solver.timeout };
        self.run_within(wait, script)
    }

    fn run_within(&self, wait: Duration, script: &Script) -> Result<Run, RunError> {
        self.solver.run_within(wait, &script.input(), script.output().len())
    }

    fn short_wait(&self) -> Duration {
        let ample = short_wait(&self.solver, self.start_up.unwrap_or(self.solver.timeout));
        ample.max(self.solver.timeout / 4)
    }

    pub fn has_hung(&self) -> bool {
        let mut unfinished = self.runs.values().filter(|run| !has_echoed_end(&run.stdout));
        unfinished.any(|run| run.error.as_ref().is_some_and(SolverError::is_hang))
    }
}

fn input(script: &Script) -> String {
    script.commands().join("\n")
}

/// The run of each probe. There is none if the program broke off in a probe that this one needs,
/// since it would only do so again. `on_progress` hears how many are done.
pub fn run(
    probes: &[Probe],
    runner: &mut Runner,
    on_progress: &dyn Fn(usize),
) -> Result<Vec<Option<Run>>, RunError> {
    let opening = runner.alone(&probes[0].script)?;
    let mut progress = Progress {
        probes,
        runs: Vec::new(),
        echoes_end: has_echoed_end(&opening.stdout),
        broken_off: BTreeSet::new(),
    };
    progress.add(Some(opening));

    let mut shared = HashMap::new();
    let mut is_time_to_share = true;
    for (index, probe) in probes.iter().enumerate().skip(1) {
        if progress.would_break_off(probe) {
            progress.add(None);
            continue;
        }
        // After a hang, another shared run would only hang again.
        if is_time_to_share && !runner.has_hung() {
            shared = share(&progress.to_come(), runner)?;
        }
        let run = match shared.get(&input(&probe.script)) {
            Some(part) => Run::clone(part),
            None => runner.alone(&probe.script)?,
        };
        progress.add(Some(run));
        // This explains why the last shared run ended here, so the next may get further.
        is_time_to_share = progress.broken_off.contains(&index);
        on_progress(index + 1);
    }
    Ok(progress.runs)
}

struct Progress<'a> {
    probes: &'a [Probe],
    /// One for each probe so far.
    runs: Vec<Option<Run>>,
    echoes_end: bool,
    /// The probes that the program surely did not get through, or would not have.
    broken_off: BTreeSet<usize>,
}

impl<'a> Progress<'a> {
    fn add(&mut self, run: Option<Run>) {
        if run.as_ref().is_none_or(|run| self.has_broken_off(run)) {
            self.broken_off.insert(self.runs.len());
        }
        self.runs.push(run);
    }

    fn has_broken_off(&self, run: &Run) -> bool {
        let has_failed = match run.error {
            None | Some(SolverError::NoEcho { .. }) => false,
            // A program that never echoes `end` may have answered everything first.
            Some(SolverError::Crashed(_) | SolverError::Floods) => self.echoes_end,
            Some(_) => true,
        };
        has_failed && !has_echoed_end(&run.stdout)
    }

    fn would_break_off(&self, probe: &Probe) -> bool {
        probe.needs.iter().any(|need| self.broken_off.contains(need))
    }

    fn to_come(&self) -> Vec<&'a Probe> {
        let rest = self.probes[self.runs.len()..].iter();
        rest.filter(|probe| !self.would_break_off(probe)).collect()
    }
}

/// The part of one shared run for each of `probes`, as far as the program gets. There are none if
/// one game is seen to affect the next.
fn share(probes: &[&Probe], runner: &mut Runner) -> Result<HashMap<String, Run>, RunError> {
    let parts = run_together(probes.iter().copied(), runner)?;
    let probes = &probes[..parts.len()];
    if !are_as_if_alone(probes, &parts, runner)? {
        return Ok(HashMap::new());
    }
    let runs = parts.into_iter().map(|stdout| Run {
        stdout,
        stderr: Vec::new(),
        error: None,
        time: Duration::ZERO,
    });
    Ok(probes.iter().map(|probe| input(&probe.script)).zip(runs).collect())
}

/// Right answers are believed. Wrong ones may be due to the games before them, so they must come
/// again when the games are played in the opposite order. The first for each rule, which is the one
/// that may cost a mark, must also come in a process of its own.
fn are_as_if_alone(
    probes: &[&Probe],
    parts: &[String],
    runner: &mut Runner,
) -> Result<bool, RunError> {
    let mut rules = BTreeSet::new();
    for (&probe, part) in probes.iter().zip(parts) {
        if *part != probe.script.output() && rules.insert(probe.rule) {
            let alone = runner.alone(&probe.script)?;
            if cut_into_runs(&alone.stdout, &[probe.script.commands()]).first() != Some(part) {
                return Ok(false);
            }
        }
    }
    Ok(rules.is_empty()
        || run_together(probes.iter().copied().rev(), runner)?.iter().rev().eq(parts))
}

fn run_together<'a>(
    probes: impl Iterator<Item = &'a Probe>,
    runner: &Runner,
) -> Result<Vec<String>, RunError> {
    let scripts: Vec<&Script> = probes.map(|probe| &probe.script).collect();
    // Giving up early does no harm here: what has no part is run alone, with the whole timeout.
    let run = runner.run_within(runner.short_wait(), &Script::joined(scripts.iter().copied()))?;
    let inputs: Vec<Vec<&str>> = scripts.iter().map(|script| script.commands()).collect();
    Ok(cut_into_runs(&run.stdout, &inputs))
}
