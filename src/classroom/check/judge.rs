//! Takes a program through an exam.

use super::CheckError;
use super::Stop;
use super::blame::{Charges, Outcome, blame};
use super::compare::{Comparer, Comparison};
use super::mark::{Mark, Standing, mark};
use super::mistake::Mistake;
use super::probes::Probe;
use super::reading::Reading;
use super::report::{Note, Report, notes};
use super::run::{Runner, run};
use super::script::Script;
use super::shrink::shortest_mistake;
use super::{Exam, Rule, ending, evidence, protocol, random};
use crate::process::{Run, Solver};

/// `on_progress` hears how many steps are done, and how many there are.
pub fn check(
    exam: &Exam,
    solver: &Solver,
    on_progress: &dyn Fn(usize, usize),
) -> Result<Report, CheckError> {
    let mut runner = Runner::new(solver);
    let opening = runner.open(exam.opening())?;
    let mut comparer = Comparer::new(exam.subject.is_race(), exam.exact, &opening);
    let after_end = ending::examine(exam, &mut runner, &comparer)?;
    let is_spoken = protocol::is_spoken(exam, &mut runner, &comparer)?;
    let mut reading = Reading::strictest(&exam.subject);
    if is_spoken && !comparer.has_stopped(exam.opening(), &opening) {
        for script in exam.first_answers() {
            if !runner.has_hung() {
                comparer.learn_place_of_echo(script, &runner.alone(script)?);
            }
        }
        reading = Reading::of_program(exam, &mut runner, &comparer)?;
    }

    let mut findings = try_probes(exam, &reading, &comparer, |probes| {
        let worth_running = if is_spoken { probes } else { &probes[..1] };
        // The whole games are one more step of progress.
        let report_progress = |done| on_progress(done, probes.len() + 1);
        let mut runs = run(worth_running, &mut runner, &comparer, &report_progress)?;
        runs.resize(probes.len(), None);
        Ok(runs)
    })?;

    let mut games: Vec<Script> = findings.probes.iter().map(|probe| probe.script.clone()).collect();
    if findings.charges.outcomes.iter().all(|&outcome| outcome == Outcome::Passed) {
        play_whole_games(exam, &reading, &mut games, &mut findings, &mut runner, &comparer)?;
    }
    evidence::gather(&mut findings.charges.mistakes, &mut runner, &comparer)?;
    if is_spoken {
        evidence::look_for_chance(&mut findings, &mut runner)?;
    }

    let mut notes = notes::observed(exam, &reading, &opening, &findings);
    if let Some(symptom) = ending::symptom(exam, after_end, &mut notes) {
        findings.charges.charge_ending(exam.opening(), symptom);
    }
    let Findings { probes, mut charges, stops, .. } = findings;
    let marks = mark(&exam.rules, &probes, &charges);
    charges.mistakes.sort_by_key(|mistake| mistake.rule);
    let mut report = Report {
        stop: costly_stop(&charges.mistakes, &marks, stops),
        marks,
        mistakes: charges.mistakes,
        subject: exam.subject.clone(),
        settings: reading.settings,
        seed: exam.seed,
        games: games.len(),
        commands: games.iter().map(Script::len).sum(),
        notes,
        is_unchecked: solver.is_unchecked,
    };
    if !report.plays()
        && !report.has_hung()
        && let Some(flag) = protocol::other_game(&exam.subject, &mut runner)?
    {
        report.notes = vec![Note::OtherGame(flag)];
    }
    Ok(report)
}

/// Plays the statement's game in a process of its own. Then adds random games to the `games` of
/// the probes, and plays them all in one. The first mistake in either is charged.
fn play_whole_games(
    exam: &Exam,
    reading: &Reading,
    games: &mut Vec<Script>,
    findings: &mut Findings,
    runner: &mut Runner,
    comparer: &Comparer,
) -> Result<(), CheckError> {
    let mut random_games = random::games(&exam.subject, reading, exam.seed);
    // The first that goes wrong is then a short one.
    random_games.sort_by_key(Script::len);
    games.extend(random_games);

    let statement = random::statements_game(&exam.subject, reading);
    for script in statement.into_iter().chain([Script::joined(&*games)]) {
        let comparison = comparer.compare(&script, &runner.alone(&script)?);
        let charges = &mut findings.charges;
        let mistake = charges.mistake_in_random_game(script, &comparison);
        findings.comparisons.push(comparison);
        if let Some(mistake) = mistake {
            charges
                .charge_random_game(shortest_mistake(mistake, reading, charges, runner, comparer)?);
            break;
        }
    }
    Ok(())
}

/// A crash, a hang or an early end that broke a rule or, among the `stops`, left one untested.
fn costly_stop(mistakes: &[Mistake], marks: &[Mark], stops: Vec<(Rule, Stop)>) -> Option<Stop> {
    let is_untested =
        |rule| marks.iter().any(|mark| mark.rule == rule && mark.standing == Standing::Untested);
    let charged = mistakes.iter().filter_map(|mistake| mistake.symptom.stop());
    let hiding = stops.into_iter().filter(|&(rule, _)| is_untested(rule)).map(|(_, stop)| stop);
    charged.chain(hiding).next()
}

/// What the probes have shown of a program.
pub struct Findings {
    pub probes: Vec<Probe>,
    /// A comparison for each script that was run.
    pub comparisons: Vec<Comparison>,
    pub charges: Charges,
    /// Each stop in a probe, with the rule of that probe.
    stops: Vec<(Rule, Stop)>,
}

/// Takes the probes through the steps, with `run` as the first.
pub fn try_probes(
    exam: &Exam,
    reading: &Reading,
    comparer: &Comparer,
    mut run: impl FnMut(&[Probe]) -> Result<Vec<Option<Run>>, CheckError>,
) -> Result<Findings, CheckError> {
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
    let mut stops = Vec::new();
    for (probe, comparison) in probes.iter().zip(&comparisons) {
        stops.extend(comparison.as_ref().and_then(|it| Some((probe.rule, it.stop.clone()?))));
    }
    let comparisons = comparisons.into_iter().flatten().collect();
    Ok(Findings { probes, comparisons, charges, stops })
}

fn compare(probes: &[Probe], runs: &[Option<Run>], comparer: &Comparer) -> Vec<Option<Comparison>> {
    let pairs = probes.iter().zip(runs);
    pairs.map(|(probe, run)| Some(comparer.compare(&probe.script, run.as_ref()?))).collect()
}
