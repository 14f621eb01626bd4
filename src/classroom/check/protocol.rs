//! Tells soon whether a program speaks this game's protocol at all, or else the other game's.

use super::CheckError;
use super::compare::Comparer;
use super::run::Runner;
use super::script::Script;
use super::{Exam, Subject};
use crate::play::Settings;

/// A program that shows a menu neither echoes a command, nor answers the plainest ones. Every
/// probe would fail, each in a process of its own, so none is worth running.
pub fn is_spoken(
    exam: &Exam,
    runner: &mut Runner,
    comparer: &Comparer,
) -> Result<bool, CheckError> {
    let opening = comparer.compare(exam.opening(), &runner.alone(exam.opening())?);
    if opening.echoed > 0 || opening.stop.is_some() {
        return Ok(opening.echoed > 0);
    }
    for script in exam.first_answers() {
        if is_mostly_right(script, runner, comparer)? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The flag that names the other game than that of `subject`, if the program plays that one.
pub fn other_game(
    subject: &Subject,
    runner: &mut Runner,
) -> Result<Option<&'static str>, CheckError> {
    let (flag, commands): (_, &[&str]) = match subject {
        Subject::Trap(_) => ("--game race", &["init azul:normal verde:sortudo", "roll 1 2"]),
        Subject::Race(_) => {
            ("--game trap", &["init 2 9", "addTrap 5", "addTrap 6", "addTrap 7", "roll 3"])
        }
    };
    let script = Script::new(commands.iter().copied(), &Settings::default());
    let script = script.expect("the rules accept the start of either game");
    let comparer = Comparer::new(!subject.is_race(), false, &runner.alone(&script)?);
    Ok(if is_mostly_right(&script, runner, &comparer)? { Some(flag) } else { None })
}

/// Whether more than half of the lines that the rules print for `script` are there.
fn is_mostly_right(
    script: &Script,
    runner: &mut Runner,
    comparer: &Comparer,
) -> Result<bool, CheckError> {
    let differences = comparer.compare(script, &runner.alone(script)?).differences;
    let wrong = differences.iter().filter(|difference| difference.lacks_meaning()).count();
    Ok(2 * wrong < script.lines().count())
}
