//! Takes a program through an exam.

use super::blame::{Charges, Outcome, blame};
use super::compare::{Comparer, Comparison, has_echoed_end};
use super::mark::mark;
use super::probes::Probe;
use super::reading::Reading;
use super::report::{Notes, Report};
use super::run::{Runner, run};
use super::script::Script;
use super::shrink::shortest_mistake;
use super::{Exam, ending, evidence, random};
use crate::process::{Run, RunError, Solver};

/// `on_progress` hears how many steps are done, and how many there are.
pub fn check(
    exam: &Exam,
    solver: &Solver,
    on_progress: &dyn Fn(usize, usize),
) -> Result<Report, RunError> {
    let mut runner = Runner::new(solver);
    let opening = runner.alone(exam.opening())?;
    let mut comparer = Comparer::new(exam.subject.is_race(), exam.exact);
    comparer.echoes_end = has_echoed_end(&opening.stdout);
    let after_end = ending::examine(exam, &mut runner, &comparer)?;
    let reading = Reading::of_program(exam, &mut runner, &comparer)?;
    let probes = exam.probes(&reading);

    // The random games are one more step of progress.
    let runs = run(&probes, &mut runner, &|done| on_progress(done, probes.len() + 1))?;
    let comparisons = compare(&probes, &runs, &comparer);
    let mut charges = blame(&probes, &comparisons);

    let mut games: Vec<Script> = probes.iter().map(|probe| probe.script.clone()).collect();
    let mut comparisons: Vec<Comparison> = comparisons.into_iter().flatten().collect();
    if charges.outcomes.iter().all(|&outcome| outcome == Outcome::Passed) {
        games.extend(random::games(&exam.subject, &reading, exam.seed));
        let all = Script::joined(&games);
        let comparison = comparer.compare(&all, &runner.alone(&all)?);
        if let Some(mistake) = charges.mistake_in_random_game(all, &comparison) {
            charges.add(shortest_mistake(mistake, &reading, &charges, &mut runner, &comparer)?);
        }
        comparisons.push(comparison);
    }

    let mut notes = Notes::new(&comparisons, solver);
    if !has_answered(&probes, &charges) && comparisons[0].echoed == 0 {
        notes.menu = opening.stdout.lines().find(|line| !line.trim().is_empty()).map(String::from);
    }
    for mistake in &mut charges.mistakes {
        evidence::gather(mistake, &mut runner, &notes)?;
    }
    if let Some(mistake) = ending::mistake(exam, after_end, &mut notes) {
        charges.add(mistake);
    }

    let marks = mark(&exam.rules, &probes, &charges);
    charges.mistakes.sort_by_key(|mistake| mistake.rule);
    Ok(Report {
        marks,
        mistakes: charges.mistakes,
        subject: exam.subject.clone(),
        settings: reading.settings,
        seed: exam.seed,
        games: games.len(),
        commands: games.iter().map(Script::len).sum(),
        notes,
    })
}

pub fn compare(
    probes: &[Probe],
    runs: &[Option<Run>],
    comparer: &Comparer,
) -> Vec<Option<Comparison>> {
    let pairs = probes.iter().zip(runs);
    pairs.map(|(probe, run)| Some(comparer.compare(&probe.script, run.as_ref()?))).collect()
}

/// Whether the program passed a probe that takes more than silence.
fn has_answered(probes: &[Probe], charges: &Charges) -> bool {
    let mut results = probes.iter().zip(&charges.outcomes);
    results.any(|(probe, &outcome)| outcome == Outcome::Passed && probe.has_answers())
}
