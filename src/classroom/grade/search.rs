//! Finds the solver of a submission by running the programs that it may be.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::SubmissionError;
use super::build::{Build, Executable, require_working_tools};
use super::cause::cause_of_stop;
use super::contents::distance;
use super::language::Language;
use super::sources::{Source, typescript_beside, users_of};
use super::task::{Marks, Task};
use super::workspace::Workspace;
use crate::classroom::check::report::Note;
use crate::messages::Lang;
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
    /// Nothing in the program's text shows that it is for this exercise.
    pub is_a_guess: bool,
}

pub struct Ran {
    pub solver: Solver,
    pub marks: Marks,
    /// The program ends without reading a command, as a module or a test does.
    pub is_idle: bool,
}

impl Attempt {
    pub fn plays(&self) -> bool {
        self.outcome.as_ref().is_ok_and(|ran| ran.marks.plays())
    }

    /// Whether the program does not build or start, through a mistake of its own.
    pub fn fails_by_itself(&self) -> bool {
        self.outcome.as_ref().is_err_and(SubmissionError::is_the_students_fault)
    }

    /// Why the program did not build or get going, if it did not.
    pub fn failure(&self, lang: Lang) -> Option<String> {
        match &self.outcome {
            _ if self.plays() || self.is_idle() => None,
            Ok(ran) => Some(cause_of_stop(ran.marks.stop()?, lang)),
            Err(error) => Some(error.summary(lang)),
        }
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
        let clues: Vec<&Source> =
            self.sources.iter().filter(|source| source.mentions_the_exercise).collect();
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

    /// Takes the first way of running a program in which it plays and never stops, or else the one
    /// in which it does best. A program may need to be run from a folder above, to find its files.
    pub fn try_ways(
        &self,
        executable: &Executable,
        language: Option<Language>,
    ) -> Result<Ran, SubmissionError> {
        let mut solvers = executable.ways.iter().map(|way| Solver {
            memory_mib: Some(RUN_MIB),
            is_unchecked: language.is_some_and(Language::is_unchecked),
            ..Solver::new(way.clone(), self.timeout)
        });
        let mut best = self.try_solver(solvers.next().expect("a program has a way to be run"));
        for solver in solvers {
            let is_worth_a_try = match &best {
                Ok(ran) if ran.marks.plays() && ran.marks.stop().is_none() => break,
                // Another folder would not change either of these, and each hang takes the timeout.
                Ok(ran) if ran.is_idle || ran.marks.has_hung() => break,
                Ok(ran) => answers_otherwise(&solver, ran)?,
                Err(error) if leaves_unjudged(error) => break,
                Err(_) => true,
            };
            if is_worth_a_try {
                let outcome = self.try_solver(solver);
                if does_better(&outcome, &best) {
                    best = outcome;
                }
            }
        }

        if let (Err(SubmissionError::Run(RunError::NeverStarted(..))), Some(language)) =
            (&best, language)
        {
            require_working_tools(language, self.workspace)?;
        }
        if let Ok(Ran { marks: Marks::Rules(report), .. }) = &mut best {
            report.notes.extend(executable.warning.clone().map(Note::Warning));
        }
        best
    }

    fn try_solver(&self, solver: Solver) -> Result<Ran, SubmissionError> {
        let marks = self.task.run(&solver)?;
        let may_be_idle = !marks.plays() && !marks.has_hung();
        let is_idle =
            may_be_idle && solver.run(&["end"], 0)?.error == Some(SolverError::NeverReads);
        Ok(Ran { solver, marks, is_idle })
    }
}

/// Whether `solver` gets further, or less far, on an input that went wrong for the one that `ran`.
fn answers_otherwise(solver: &Solver, ran: &Ran) -> Result<bool, RunError> {
    let Some(input) = ran.marks.failing_input() else { return Ok(false) };
    let outline = |solver: &Solver| match solver.run_on(&input, 0) {
        Ok(run) => Ok(Some((run.error.is_some(), run.stdout.lines().count()))),
        Err(RunError::NeverStarted(..)) => Ok(None),
        Err(error) => Err(error),
    };
    let new = outline(solver)?;
    Ok(new.is_some() && new != outline(&ran.solver)?)
}

fn is_untried(source: &Source, attempts: &[Attempt]) -> bool {
    attempts.iter().all(|attempt| attempt.entry != source.path)
}

/// Whether `outcome` takes the place of the `best` so far. Any way that runs beats one that does
/// not, and a way that could not be judged to its end leaves the program unjudged.
fn does_better(
    outcome: &Result<Ran, SubmissionError>,
    best: &Result<Ran, SubmissionError>,
) -> bool {
    match (outcome, best) {
        (Ok(ran), Ok(best)) => ran.marks.score() > best.marks.score(),
        (Ok(_), Err(_)) => true,
        (Err(error), _) => leaves_unjudged(error),
    }
}

fn leaves_unjudged(error: &SubmissionError) -> bool {
    error.is_interruption() || matches!(error, SubmissionError::TooSlow)
}
