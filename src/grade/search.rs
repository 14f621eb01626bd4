//! Finds the solver of a submission by running the programs that it may be.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::SubmissionError;
use super::build::{Build, Executable, about_the_tools, doubt, lacks_a_part};
use super::contents::distance;
use super::language::Language;
use super::sources::{Source, typescript_beside, users_of};
use super::task::{Marks, Task};
use super::workspace::Workspace;
use crate::check::report::Note;
use crate::process::{RunError, Solver, SolverError};

const RUN_MIB: u64 = 1024;

/// The most entry points with the words of the exercise that are tried.
pub const MOST_CLUES: usize = 50;

/// The most entry points without them that are tried at each step.
const MOST_GUESSES: usize = 8;

/// What came of one program.
pub struct Attempt {
    pub entry: PathBuf,
    pub size: u64,
    pub outcome: Result<Ran, SubmissionError>,
    /// Nothing in its text shows that it is for this exercise.
    pub is_a_guess: bool,
}

pub struct Ran {
    pub solver: Solver,
    pub marks: Marks,
    /// It ends without reading a command, as a module or a test does.
    pub is_idle: bool,
}

impl Attempt {
    pub fn plays(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|ran| ran.marks.plays())
    }

    /// Whether it does not build or start, through a mistake of its own.
    pub fn fails_by_itself(&self) -> bool {
        self.outcome.as_ref().is_err_and(SubmissionError::is_a_mark)
    }

    pub fn is_idle(&self) -> bool {
        matches!(self.outcome, Ok(Ran { is_idle: true, .. }) | Err(SubmissionError::NoMain))
    }
}

pub struct Search<'a> {
    pub task: Task<'a>,
    pub timeout: Duration,
    pub workspace: &'a Workspace,
    pub sources: &'a [Source],
}

impl Search<'_> {
    /// Tries every program that is likely to be the solver.
    pub fn run(&self) -> Result<Vec<Attempt>, SubmissionError> {
        let clues: Vec<&Source> = self.sources.iter().filter(|source| source.is_clue).collect();
        let entries: Vec<&Source> = clues.iter().copied().filter(|clue| clue.is_entry).collect();
        if entries.len() > MOST_CLUES {
            return Err(SubmissionError::OverPrograms(MOST_CLUES));
        }
        let mut attempts = Vec::new();
        for entry in entries {
            attempts.extend(self.try_entry(entry)?);
        }

        // The words of the exercise may be in a module, and the `main` in another file.
        for clue in &clues {
            if attempts.iter().filter(|attempt| attempt.entry == clue.path).all(Attempt::is_idle) {
                for user in
                    users_of(clue, self.sources, self.workspace).into_iter().take(MOST_GUESSES)
                {
                    if is_untried(user, &attempts) {
                        attempts.extend(self.try_entry(user)?);
                    }
                }
            }
        }

        // Nothing shows that the rest are about this exercise.
        if !attempts.iter().any(Attempt::plays) {
            let mut rest: Vec<&Source> =
                self.sources.iter().filter(|it| it.is_entry && is_untried(it, &attempts)).collect();
            rest.sort_by_key(|source| {
                clues.iter().map(|clue| distance(&clue.path, &source.path)).min()
            });
            for entry in rest.into_iter().take(MOST_GUESSES) {
                if !self.is_old_build(entry, &attempts) {
                    let guesses = self.try_entry(entry)?.into_iter();
                    attempts.extend(guesses.map(|attempt| Attempt { is_a_guess: true, ..attempt }));
                }
            }
        }
        Ok(attempts)
    }

    /// A script does not stand in for a source beside it that no longer builds.
    fn is_old_build(&self, entry: &Source, attempts: &[Attempt]) -> bool {
        let source = typescript_beside(&entry.path, self.workspace);
        attempts.iter().any(|it| Some(&it.entry) == source.as_ref() && it.fails_by_itself())
    }

    /// Builds and runs each program that `entry` starts.
    pub fn try_entry(&self, entry: &Source) -> Result<Vec<Attempt>, SubmissionError> {
        let language = Language::of(&entry.path).ok_or(SubmissionError::NotSourceCode)?;
        let code: Vec<&Path> = self.sources.iter().map(|source| &*source.path).collect();
        let build = Build { workspace: self.workspace, language, entry: &entry.path, code: &code };
        let outcomes = match build.run() {
            Ok(executables) => {
                executables.iter().map(|it| self.try_ways(it, Some(language))).collect()
            }
            Err(error) => vec![Err(error)],
        };

        let mut attempts = Vec::new();
        for outcome in outcomes {
            match outcome {
                Err(error) if error.is_interruption() => return Err(error),
                outcome => attempts.push(Attempt {
                    entry: entry.path.clone(),
                    size: entry.size,
                    outcome,
                    is_a_guess: false,
                }),
            }
        }
        Ok(attempts)
    }

    /// Takes the first way of running a program in which it plays and finds its files, or else the
    /// one in which it does best.
    pub fn try_ways(
        &self,
        executable: &Executable,
        language: Option<Language>,
    ) -> Result<Ran, SubmissionError> {
        let mut best: Option<Result<Ran, SubmissionError>> = None;
        for way in &executable.ways {
            let mut solver = Solver::new(way.clone(), self.timeout);
            solver.memory_mib = Some(RUN_MIB);
            solver.is_unchecked = language.is_some_and(Language::is_unchecked);

            let mut outcome = self.try_solver(solver, language);
            if let Ok(Ran { marks: Marks::Rules(report), .. }) = &mut outcome {
                report.notes.extend(executable.warning.clone().map(Note::Warning));
            }
            match outcome {
                Ok(ran) if ran.marks.plays() && !lacks_a_part(&ran.marks.stderr().concat()) => {
                    return Ok(ran);
                }
                // Another folder would not change either of these, and each hang takes the timeout.
                Ok(ran) if ran.is_idle || ran.marks.has_hung() => return Ok(ran),
                Ok(ran) if does_better(&ran, best.as_ref()) => best = Some(Ok(ran)),
                Err(SubmissionError::Run(error @ (RunError::Interrupted | RunError::TooSlow))) => {
                    return Err(error.into());
                }
                Err(error) if best.is_none() => best = Some(Err(error)),
                _ => {}
            }
        }
        best.expect("a program has a way to be run")
    }

    fn try_solver(
        &self,
        solver: Solver,
        language: Option<Language>,
    ) -> Result<Ran, SubmissionError> {
        let outcome = self.task.run(&solver);
        let said = match &outcome {
            Ok(marks) if !marks.plays() => marks.stderr(),
            Err(RunError::NeverStarted(_, said)) => said.clone(),
            _ => Vec::new(),
        };
        if matches!(outcome, Err(RunError::NeverStarted(..)))
            && let Some(language) = language
            && let Some(doubt) = about_the_tools(language, self.workspace)?
        {
            return Err(doubt);
        }
        if let Some(doubt) = doubt(language, &said.join("\n"), &said, self.workspace)? {
            return Err(doubt);
        }
        let marks = outcome?;
        let may_be_idle = !marks.plays() && !marks.has_hung();
        let is_idle =
            may_be_idle && solver.run(&["end"], 0)?.error == Some(SolverError::NeverReads);
        Ok(Ran { solver, marks, is_idle })
    }
}

fn is_untried(source: &Source, attempts: &[Attempt]) -> bool {
    attempts.iter().all(|attempt| attempt.entry != source.path)
}

/// Whether `ran` beats the `best` way so far. Any way that runs beats one that does not.
fn does_better(ran: &Ran, best: Option<&Result<Ran, SubmissionError>>) -> bool {
    match best {
        Some(Ok(best)) => ran.marks.score() > best.marks.score(),
        Some(Err(_)) | None => true,
    }
}
