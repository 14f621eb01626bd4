//! `tabuleiro grade`.

mod feedback;
mod inputs;
mod outputs;

use std::process::ExitCode;

use super::args::Grade;
use super::exercise::{Exercise, Flags};
use super::guard::OutputGuard;
use crate::classroom::grade::sheet::Sheet;
use crate::classroom::grade::sheet::moodle::Worksheet;
use crate::classroom::grade::{Class, Finder, Marker, MarksFile, StudentRow, Task};
use crate::classroom::messages::cli as refusals;
use crate::classroom::messages::sheets as words;
use crate::cli::error::{CliError, warn};
use crate::cli::language::lang;
use crate::cli::options::Options;
use crate::interrupt;
use crate::progress;
use crate::text::clip;
use inputs::{
    exercise_file_of, name_what_was_passed_over, open_class, private_paths, protect_inputs,
    read_cases,
};
use outputs::{Outputs, Results};

pub fn run(args: &Grade, options: &Options) -> Result<ExitCode, CliError> {
    let mut guard = OutputGuard::new(options);
    let flags = Flags {
        options,
        game: &args.game,
        grading: &args.grading,
        exact: args.program.running.exact,
    };
    let exercise_file = exercise_file_of(args)?;
    let exercise = flags.exercise(exercise_file.as_deref(), &mut guard)?;
    if exercise_file.is_none() && !args.cases_only {
        warn(exercise.description(options, lang()));
    }
    let Exercise { exam, scheme, lang: of_exercise, .. } = exercise;
    if args.regrade && args.marks.is_none() && scheme.design > 0.0 {
        return Err(CliError::new(refusals::regrade_drops_design()));
    }
    let students_lang = options.flags.lang.or(of_exercise).unwrap_or(lang());
    let cases = read_cases(args, options, students_lang)?;
    let worksheet = args.worksheet.as_deref().map(Worksheet::read).transpose()?;
    let marks_file =
        args.marks.as_deref().map(|path| MarksFile::read(path, &scheme)).transpose()?;
    let mut class = open_class(args)?;

    protect_inputs(args, &class, &mut guard);
    let mut outputs = Outputs::new(args, &guard)?;

    let sandbox = if args.no_sandbox { None } else { args.program.sandbox(&private_paths(args)) };
    let is_confined = sandbox.is_some() && cfg!(target_os = "linux");
    let task = match &cases {
        Some(cases) if args.cases_only => Task::Cases(cases),
        _ => Task::rules(&exam),
    };
    let finder = Finder { sandbox, ..args.program.finder(task) };
    let marker =
        Marker { finder, cases: cases.as_ref(), marks_file: marks_file.as_ref(), lang: lang() };
    let (mut rows, students) = mark(&marker, &mut class);
    if let Some(worksheet) = &worksheet {
        worksheet.add_statuses(&mut rows);
    }
    let is_whole = rows.len() == students;
    name_what_was_passed_over(&class, args);
    if !is_whole {
        warn(words::interrupted(rows.len(), students));
        outputs.take_only_a_part();
    }

    let rules = if args.cases_only { &[] } else { &exam.rules[..] };
    let sheet = &Sheet { rows: &rows, rules, scheme: &scheme, holds: !args.no_hold, lang: lang() };
    let filled = worksheet.map(|worksheet| worksheet.fill(sheet, args.regrade));
    let results = Results { sheet, filled: filled.as_ref(), students_lang, is_confined };
    let exit_code = if !outputs.write(&results)? {
        2
    } else if !is_whole {
        interrupt::EXIT_CODE
    } else {
        let lacks_a_grade = rows.iter().any(|row| sheet.grade_of(row).figure.is_none());
        u8::from(lacks_a_grade || filled.is_some_and(|filled| !filled.is_complete))
    };
    Ok(ExitCode::from(exit_code))
}

/// The rows that were done, and how many students there are.
fn mark(marker: &Marker, class: &mut Class) -> (Vec<StudentRow>, usize) {
    let students = class.submissions.len();
    let bar = progress::bar(students as u64);
    bar.tick();
    let rows = marker.mark_all(std::mem::take(&mut class.submissions), &|| bar.inc(1));
    bar.finish_and_clear();

    // Files that play only together are one program, and not a class.
    if rows.len() == students
        && !rows.iter().any(StudentRow::plays)
        && let Some(whole) = class.as_one_student.take()
        && let Some(row) = marker.mark_all(vec![whole], &|| {}).pop().filter(StudentRow::plays)
    {
        warn(words::taken_as_one_student(clip(&row.student.name, 100)));
        class.passed_over.clear();
        return (vec![row], 1);
    }
    (rows, students)
}
