//! Finds out what a report needs to show a mistake. Nothing here decides which rule is broken.

use super::mistake::{Mistake, Symptom, TwoAnswers};
use super::report::Notes;
use super::run::Runner;
use crate::process::{RunError, SolverError};
use crate::transcript::locate;

/// Notes whether the mistake shows every time and at which command, and ends its game there.
pub fn gather(mistake: &mut Mistake, runner: &mut Runner, notes: &Notes) -> Result<(), RunError> {
    let script = &mistake.script;
    let first = runner.alone(script)?;
    // A run that we cut off has no whole answer to compare, and a hang is not worth a second wait.
    let has_ended_by_itself = first.error.as_ref().is_none_or(SolverError::has_ended_by_itself);
    if has_ended_by_itself && mistake.unsteady.is_none() {
        mistake.unsteady = TwoAnswers::between(&first.stdout, &runner.anew(script)?.stdout);
    }

    if let Symptom::Stopped { command, echoed, error, .. } = &mut mistake.symptom {
        *command = match error {
            // A program that always ends in failure would seem to crash at its first command.
            SolverError::Crashed(_) if notes.bad_exit.is_none() => {
                locate(&runner.solver, &script.input(), script.output().len(), first)?.culprit
            }
            SolverError::EndsEarly => echoed.checked_sub(1),
            _ => None,
        };
    }

    // An early end shows only in the command that comes after it.
    if let Some(command) = mistake.symptom.command()
        && mistake.symptom.error() != Some(&SolverError::EndsEarly)
        && mistake.unsteady.is_none()
    {
        mistake.script = mistake.script.first(command + 1);
    }
    Ok(())
}
