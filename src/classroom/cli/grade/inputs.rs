//! What `grade` reads: the exercise, the teacher's cases and the class.

use std::path::{Path, PathBuf};

use super::feedback;
use crate::classroom::cli::args::Grade;
use crate::classroom::cli::guard::OutputGuard;
use crate::classroom::grade::{CaseSet, Cases, Class, Purpose, SubmissionError};
use crate::classroom::handout::exercise_file;
use crate::classroom::messages::cli as refusals;
use crate::classroom::messages::sheets as words;
use crate::cli::error::{CliError, warn};
use crate::cli::options::Options;
use crate::files::{self, FileError};
use crate::messages::Lang;
use crate::text::clip;

/// The `tabuleiro.toml` of `--exercise`, or else that of the present folder. A student's copy is
/// never taken.
pub fn exercise_file_of(args: &Grade) -> Result<Option<PathBuf>, FileError> {
    let folder = args.exercise.as_deref().unwrap_or(Path::new(""));
    let file = folder.join(exercise_file::NAME);
    let is_a_students = match (file.canonicalize(), args.class.canonicalize()) {
        (Ok(file), Ok(class)) => file.ancestors().skip(2).any(|folder| folder == class),
        _ => false,
    };
    if args.exercise.is_some() && is_a_students {
        return Err(FileError::new(&file, words::exercise_in_class()));
    }
    if args.exercise.is_none() {
        if is_a_students || args.cases_only || !file.exists() {
            return Ok(None);
        }
        warn(words::exercise_from(files::name(&file)));
    }
    Ok(Some(file))
}

pub fn read_cases<'a>(
    args: &Grade,
    options: &'a Options,
    lang: Lang,
) -> Result<Option<Cases<'a>>, FileError> {
    let Some(path) = &args.cases else { return Ok(None) };
    let purpose = if args.cases_only { Purpose::AnyExercise } else { Purpose::OurGames };
    let sets = CaseSet::read_all(path, purpose)?;
    if args.cases_only && !sets.iter().any(CaseSet::has_expectations) {
        return Err(FileError::new(path, crate::messages::cli::nothing_compared()));
    }
    Ok(Some(Cases { sets, purpose, replay: options.replay(args.program.running.exact, lang) }))
}

pub fn open_class(args: &Grade) -> Result<Class, CliError> {
    let path = &args.class;
    path.metadata().map_err(FileError::of(path))?;
    let takes_any_file = !args.program.running.command.is_empty();
    match Class::open(path, &|entry| is_ours(entry, args), takes_any_file) {
        Ok(class) if class.submissions.is_empty() => {
            Err(FileError::new(path, refusals::no_submission()).into())
        }
        Ok(class) => Ok(class),
        Err(error @ SubmissionError::NoTemporaryFolder(_)) => Err(error.into()),
        Err(error) => Err(FileError::new(path, error).into()),
    }
}

/// Whether an `entry` of the class's folder is one that we write, and no student's.
fn is_ours(entry: &Path, args: &Grade) -> bool {
    let is_empty = entry.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    feedback::holds_only_feedback(entry)
        || (is_empty && is_output(entry, args))
        || args.marks.iter().any(|marks| same_file::is_same_file(marks, entry).unwrap_or(false))
}

/// Whether a flag names this `entry` as an output.
fn is_output(entry: &Path, args: &Grade) -> bool {
    args.outputs().any(|output| same_file::is_same_file(output, entry).unwrap_or(false))
}

pub fn name_what_was_passed_over(class: &Class, args: &Grade) {
    let mut names = Vec::new();
    for entry in class.passed_over.iter().filter(|entry| !is_output(entry, args)) {
        names.push(clip(&entry.file_name().unwrap_or_default().to_string_lossy(), 100));
    }
    if !names.is_empty() {
        warn(words::passed_over(names.len(), names.join(", ")));
    }
}

pub fn protect_inputs(args: &Grade, class: &Class, guard: &mut OutputGuard) {
    guard.runs(&args.program.running.command);
    for input in args.cases.iter().chain(&args.worksheet) {
        guard.reads(input);
    }
    if !args.class.is_dir() {
        guard.reads(&args.class);
    }
    for part in class.submissions.iter().flat_map(|submission| &submission.parts) {
        guard.protects(&part.place);
    }
}

/// What no student's program may read, wherever it lies.
pub fn private_paths(args: &Grade) -> Vec<PathBuf> {
    let inputs = [&args.exercise, &args.cases, &args.worksheet].into_iter().flatten();
    inputs.chain([&args.class]).chain(args.outputs()).cloned().collect()
}
