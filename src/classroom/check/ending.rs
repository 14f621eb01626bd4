//! Whether `end` stops the program. No transcript can ask that, so it is no probe.

use super::CheckError;
use super::Exam;
use super::compare::Comparer;
use super::mistake::Symptom;
use super::report::Note;
use super::run::Runner;
use crate::process::{Run, SolverError};

/// Runs the opening probe with more commands after its `end`, and compares that with the probe
/// alone.
pub fn examine(
    exam: &Exam,
    runner: &mut Runner,
    comparer: &Comparer,
) -> Result<Option<Symptom>, CheckError> {
    let game = exam.opening();
    let run = runner.alone(game)?;
    let plain = comparer.compare(game, &run);
    if plain.stop.is_some() {
        return Ok(None);
    }
    if plain.after_end.as_ref().is_some_and(SolverError::is_hang) {
        // Every later run would take the whole timeout too, so we stop them at the last echo.
        runner.solver.is_done_at = Some("$end");
        return Ok(Some(Symptom::WaitsAfterEnd));
    }

    let commands = [game.input(), game.commands(), vec!["show", "end"]].concat();
    let longer = runner.solver.run(&commands, 4 * game.output().len())?;
    if let Some(line) = first_answer_after_end(exam, comparer, &run, &longer) {
        return Ok(Some(Symptom::ObeysAfterEnd(line.into())));
    }
    // A program that waits for Enter fails at the end of its input, but not if another line comes.
    if plain.after_end.is_some() && longer.error.is_none() {
        return Ok(Some(Symptom::WaitsAfterEnd));
    }
    Ok(None)
}

/// What is wrong with how the program ends, if anything. Its exit status counts only in an exact
/// exam, and is otherwise left among the `notes`.
pub fn symptom(exam: &Exam, after_end: Option<Symptom>, notes: &mut Vec<Note>) -> Option<Symptom> {
    let costs_a_rule = exam.exact || after_end.is_some();
    let mut charged = notes.extract_if(.., |note| costs_a_rule && matches!(note, Note::BadExit(_)));
    match (after_end, charged.next()) {
        (None, Some(Note::BadExit(status))) => Some(Symptom::BadExit(status)),
        (after_end, _) => after_end,
    }
}

fn first_answer_after_end<'a>(
    exam: &Exam,
    comparer: &Comparer,
    plain: &Run,
    longer: &'a Run,
) -> Option<&'a str> {
    let plain_lines = plain.stdout.lines().count();
    // A program that ignores `end` may go on printing for ever when its input has run out.
    let never_stops = plain.error == Some(SolverError::Floods);
    if longer.stdout.lines().count() <= plain_lines && !never_stops {
        return None;
    }
    let lines_up_to_end = plain_lines.min(exam.opening().output().lines().count());
    let mut later_lines = longer.stdout.lines().skip(lines_up_to_end);
    later_lines.find(|line| line.starts_with("$init") || comparer.read(line).form.is_some())
}
