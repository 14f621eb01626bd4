//! Gets a program's answers to scripts, with as few runs as will do.
//!
//! A script counts as it runs alone, in a fresh process. Starting a process can be slow, though, so
//! many scripts are first tried in one shared run. Whatever goes wrong there is run again alone.

use std::collections::HashMap;
use std::process::ExitStatus;

use super::Exam;
use super::compare::cut_into_runs;
use super::script::Script;
use super::trial::Trial;
use crate::process::{Run, RunError, Solver, SolverError};

/// The lines that a program is fed.
type Input = Vec<String>;

pub struct Runner<'a> {
    exam: &'a Exam,
    pub solver: Solver,
    runs_alone: HashMap<Input, Run>,
    /// Each script's part of a shared run.
    parts: HashMap<Input, Run>,
    /// Another shared run is worth trying.
    can_share: bool,
    /// One game has been seen to affect the next, so every script runs alone.
    pub distrusts_sharing: bool,
    echoes_end: bool,
    /// Some run printed trailing spaces or blank lines.
    pub is_inexact: bool,
    /// The first run that answered everything and then ended in failure.
    pub bad_exit: Option<(Script, ExitStatus)>,
}

impl<'a> Runner<'a> {
    pub fn new(exam: &'a Exam, solver: &Solver) -> Self {
        Self {
            exam,
            solver: solver.clone(),
            runs_alone: HashMap::new(),
            parts: HashMap::new(),
            can_share: true,
            distrusts_sharing: false,
            echoes_end: false,
            is_inexact: false,
            bad_exit: None,
        }
    }

    /// Runs `script` in a process of its own, unless that has been done already.
    pub fn alone(&mut self, script: &Script) -> Result<Trial, RunError> {
        let run = match self.runs_alone.get(&input(script)) {
            Some(run) => run.clone(),
            None => self.run(script)?,
        };
        if run.error == Some(SolverError::Slow) {
            return Err(RunError::TooSlow);
        }
        self.runs_alone.insert(input(script), run.clone());
        let trial = self.trial(script, run);

        self.echoes_end |= trial.comparison.has_echoed_end;
        if let Some(SolverError::Crashed(status)) = trial.after_end {
            self.bad_exit.get_or_insert((script.clone(), status));
        }
        // A crash explains why the last shared run broke off. After a hang, another is too costly.
        match trial.stop {
            Some(SolverError::Crashed(_) | SolverError::EndsEarly) => {
                self.can_share = !self.has_hung()
            }
            Some(_) => self.can_share = false,
            None => {}
        }
        Ok(trial)
    }

    /// Runs `script` in a new process, even if it has been run before.
    pub fn run(&self, script: &Script) -> Result<Run, RunError> {
        self.solver.run(&script.input(), script.output().len())
    }

    /// The part of a shared run for the first of `scripts`, if there is one to be trusted. The
    /// others are those to come, which a new shared run would take along.
    pub fn shared(&mut self, scripts: &[&Script]) -> Result<Option<Trial>, RunError> {
        let key = input(scripts[0]);
        if self.distrusts_sharing || self.runs_alone.contains_key(&key) {
            return Ok(None);
        }
        if !self.parts.contains_key(&key) && self.can_share {
            self.share(scripts)?;
        }
        Ok(self.parts.get(&key).cloned().map(|part| self.trial(scripts[0], part)))
    }

    pub fn has_hung(&self) -> bool {
        let mut unfinished = self.runs_alone.values().filter(|run| !run.stdout.contains("$end"));
        unfinished.any(|run| run.error.as_ref().is_some_and(SolverError::is_hang))
    }

    fn share(&mut self, scripts: &[&Script]) -> Result<(), RunError> {
        self.can_share = false;
        let run = self.run(&Script::joined(scripts.iter().copied()))?;
        let inputs: Vec<Vec<&str>> = scripts.iter().map(|script| script.commands()).collect();
        for (script, stdout) in scripts.iter().zip(cut_into_runs(&run.stdout, &inputs)) {
            self.parts.insert(
                input(script),
                Run { stdout, stderr: Vec::new(), error: None, time: run.time },
            );
        }
        Ok(())
    }

    fn trial(&mut self, script: &Script, run: Run) -> Trial {
        let trial = Trial::new(script, run, &self.exam.comparer, self.echoes_end);
        self.is_inexact |= trial.comparison.is_inexact;
        trial
    }
}

fn input(script: &Script) -> Input {
    script.commands().into_iter().map(String::from).collect()
}
