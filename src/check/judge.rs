//! Takes a program through an exam.

use super::blame::{Charges, Outcome, blame};
use super::compare::{Comparer, Comparison};
use super::mark::{Standing, mark};
use super::probes::Probe;
use super::reading::Reading;
use super::report::{Report, notes};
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
    let comparer = Comparer::new(exam.subject.is_race(), exam.exact, &opening);
    let after_end = ending::examine(exam, &mut runner, &comparer)?;
    let reading = Reading::of_program(exam, &mut runner, &comparer)?;

    let mut findings = try_probes(exam, &reading, &comparer, |probes| {
        // The random games are one more step of progress.
        run(probes, &mut runner, &|script, run| comparer.has_stopped(script, run), &|done| {
            on_progress(done, probes.len() + 1)
        })
    })?;

    let mut games: Vec<Script> = findings.probes.iter().map(|probe| probe.script.clone()).collect();
    let charges = &mut findings.charges;
    if charges.outcomes.iter().all(|&outcome| outcome == Outcome::Passed) {
        let mut random_games = random::games(&exam.subject, &reading, exam.seed);
        // The first that goes wrong is then a short one.
        random_games.sort_by_key(Script::len);
        games.extend(random_games);
        let all = Script::joined(&games);
        let comparison = comparer.compare(&all, &runner.alone(&all)?);
        if let Some(mistake) = charges.mistake_in_random_game(all, &comparison) {
            charges.add(shortest_mistake(mistake, &reading, charges, &mut runner, &comparer)?);
        }
        findings.comparisons.push(comparison);
    }
    evidence::gather(&mut charges.mistakes, &mut runner, &comparer)?;

    let mut notes = notes::observed(exam, &reading, &opening, &findings);
    let Findings { probes, mut charges, .. } = findings;
    if let Some(mistake) = ending::mistake(exam, after_end, &mut notes) {
        charges.add(mistake);
    }
    charges.mistakes.sort_by_key(|mistake| mistake.rule);
    Ok(Report {
        marks: mark(&exam.rules, &probes, &charges),
        mistakes: charges.mistakes,
        subject: exam.subject.clone(),
        settings: reading.settings,
        seed: exam.seed,
        games: games.len(),
        commands: games.iter().map(Script::len).sum(),
        notes,
        is_unchecked: solver.is_unchecked,
    })
}

/// What the probes have shown of a program.
pub struct Findings {
    pub probes: Vec<Probe>,
    /// Those of all that was run.
    pub comparisons: Vec<Comparison>,
    pub charges: Charges,
}

/// Takes the probes through the steps, with `run` as the first.
pub fn try_probes(
    exam: &Exam,
    reading: &Reading,
    comparer: &Comparer,
    mut run: impl FnMut(&[Probe]) -> Result<Vec<Option<Run>>, RunError>,
) -> Result<Findings, RunError> {
    let mut probes = exam.probes(reading);
    let mut comparisons = compare(&probes, &run(&probes)?, comparer);
    let mut charges = blame(&probes, &comparisons);

    // A square that is special only to this program may lie on the way to another rule's probes.
    // That rule then gets a second chance, in games that go round the square.
    let marks = mark(&exam.rules, &probes, &charges);
    if !charges.false_squares.is_empty() && marks.iter().any(|it| it.standing == Standing::Untested)
    {
        exam.add_detours(&mut probes, &charges.false_squares);
        comparisons = compare(&probes, &run(&probes)?, comparer);
        charges = blame(&probes, &comparisons);
    }
    Ok(Findings { probes, comparisons: comparisons.into_iter().flatten().collect(), charges })
}

fn compare(probes: &[Probe], runs: &[Option<Run>], comparer: &Comparer) -> Vec<Option<Comparison>> {
    let pairs = probes.iter().zip(runs);
    pairs.map(|(probe, run)| Some(comparer.compare(&probe.script, run.as_ref()?))).collect()
}
