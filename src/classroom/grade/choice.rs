//! Chooses the one program that counts, among those of a submission that were tried.

use std::cmp::Reverse;

use super::contents::portable;
use super::search::Attempt;
use super::task::{Marks, Task};
use super::{Finder, SubmissionError};
use crate::classroom::check::Standing;
use crate::files;

pub struct Chosen {
    pub attempt: Attempt,
    /// The path and the score of a program that may earn more, and that a pick for the whole class
    /// has passed over. That pick may have been meant for another student.
    pub better: Option<String>,
}

impl Finder<'_> {
    /// There must be at least one of `attempts`.
    pub(super) fn choose(&self, mut attempts: Vec<Attempt>) -> Result<Chosen, SubmissionError> {
        if !attempts.iter().any(Attempt::plays) {
            // What may not be the student's fault comes first. A draft is smaller than the real
            // thing.
            attempts.sort_by_key(|attempt| {
                let is_no_proof =
                    attempt.outcome.as_ref().is_err_and(|error| !error.is_the_students_fault());
                (is_no_proof, !attempt.is_idle(), attempt.size)
            });
            return Ok(Chosen { attempt: attempts.pop().expect("there is one"), better: None });
        }

        attempts.retain(Attempt::plays);
        // A copy is likely to lie deeper than its original.
        attempts.sort_by_key(|attempt| attempt.entry.as_os_str().len());
        if let Task::Cases(_) = self.task {
            attempts.sort_by_key(|attempt| Reverse(marks(attempt).score()));
            return Ok(Chosen { attempt: attempts.remove(0), better: None });
        }
        if let Some(pick) = self.own_pick {
            narrow_down(&mut attempts, pick);
        }
        let mut passed_over = Vec::new();
        for pick in self.picks {
            passed_over.extend(narrow_down(&mut attempts, pick));
        }
        if !agree(&attempts) {
            return Err(SubmissionError::Ambiguous(attempts.iter().map(path_and_score).collect()));
        }
        let attempt = attempts.remove(0);
        let better = passed_over.iter().find(|other| may_earn_more(other, &attempt));
        Ok(Chosen { better: better.map(path_and_score), attempt })
    }
}

/// Settles a tie by `pick`, if any path has it, and gives the attempts that are passed over. A whole
/// path comes first, since `shell.py` is also a part of `old/shell.py`.
fn narrow_down(attempts: &mut Vec<Attempt>, pick: &str) -> Vec<Attempt> {
    let pick = portable(pick);
    let path = |attempt: &Attempt| portable(&attempt.entry.to_string_lossy());
    let is_a_whole_path = attempts.iter().any(|attempt| path(attempt) == pick);
    let is_picked = |attempt: &Attempt| {
        if is_a_whole_path { path(attempt) == pick } else { path(attempt).contains(&pick) }
    };
    if agree(attempts) || !attempts.iter().any(is_picked) {
        return Vec::new();
    }
    attempts.extract_if(.., |attempt| !is_picked(attempt)).collect()
}

/// The marks of an attempt that plays.
fn marks(attempt: &Attempt) -> &Marks {
    &attempt.outcome.as_ref().expect("it plays").marks
}

fn agree(attempts: &[Attempt]) -> bool {
    attempts.windows(2).all(|pair| match (marks(&pair[0]), marks(&pair[1])) {
        (Marks::Rules(one), Marks::Rules(other)) => one.has_the_results_of(other),
        _ => false,
    })
}

/// Whether `other` keeps a rule that the `chosen` one does not, and so under some weights earns more.
fn may_earn_more(other: &Attempt, chosen: &Attempt) -> bool {
    let (Marks::Rules(other), Marks::Rules(chosen)) = (marks(other), marks(chosen)) else {
        return false;
    };
    let kept = chosen.rules(Standing::Kept);
    other.rules(Standing::Kept).iter().any(|rule| !kept.contains(rule))
}

fn path_and_score(attempt: &Attempt) -> String {
    let (kept, total) = marks(attempt).score();
    format!("{} ({kept}/{total})", files::name(&attempt.entry))
}
