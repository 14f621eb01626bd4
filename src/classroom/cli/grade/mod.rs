//! `tabuleiro grade`.

mod feedback;
mod inputs;

use std::path::Path;
use std::process::ExitCode;

use super::args::Grade;
use super::exercise::{Exercise, Flags};
use super::guard::OutputGuard;
use super::output::Output;
use crate::classroom::grade::sheet::feedback::Letter;
use crate::classroom::grade::sheet::moodle::{Filled, Worksheet, saving};
use crate::classroom::grade::sheet::{self, Sheet};
use crate::classroom::grade::{Class, Finder, Marker, StudentRow, Task};
use crate::classroom::messages::cli as refusals;
use crate::classroom::messages::sheets as words;
use crate::cli::error::{CliError, warn};
use crate::cli::language::lang;
use crate::cli::options::Options;
use crate::files::{self, FileError};
use crate::interrupt;
use crate::progress;
use crate::text::clip;
use feedback::Feedback;
use inputs::{
    exercise_file_of, name_what_was_passed_over, open_class, private_paths, protect_inputs,
    read_cases,
};

pub fn run(args: &Grade, options: &Options) -> Result<ExitCode, CliError> {
    let mut guard = OutputGuard::new(options);
    let flags = Flags {
        options,
        game: &args.game,
        grading: &args.grading,
        exact: args.program.running.exact,
    };
    let Exercise { exam, scheme, lang: of_exercise, .. } =
        flags.exercise(exercise_file_of(args)?.as_deref(), &mut guard)?;
    if args.regrade && scheme.design > 0.0 {
        return Err(CliError::new(refusals::regrade_drops_design()));
    }
    let students_lang = options.flags.lang.or(of_exercise).unwrap_or(lang());
    let cases = read_cases(args, options, students_lang)?;
    let worksheet = args.worksheet.as_deref().map(Worksheet::read).transpose()?;
    let mut class = open_class(args)?;

    protect_inputs(args, &class, &mut guard);
    let feedback = args.out.as_deref().map(|path| Feedback::new(path, &guard)).transpose()?;
    let mut output = Output::new(&args.output, &guard)?;
    if let (Some(out), Some(file)) = (&args.out, &args.output.path)
        && std::path::absolute(out).ok() == std::path::absolute(file).ok()
    {
        return Err(FileError::new(file, refusals::same_destination()).into());
    }

    let sandbox = if args.no_sandbox { None } else { args.program.sandbox(&private_paths(args)) };
    let is_confined = sandbox.is_some() && cfg!(target_os = "linux");
    let task = match &cases {
        Some(cases) if args.cases_only => Task::Cases(cases),
        _ => Task::rules(&exam),
    };
    let finder = Finder { sandbox, ..args.program.finder(task) };
    let marker = Marker { finder, cases: cases.as_ref(), lang: lang() };
    let (mut rows, students) = mark(&marker, &mut class);
    if let Some(worksheet) = &worksheet {
        worksheet.add_statuses(&mut rows);
    }
    let is_whole = rows.len() == students;
    let unmarked = rows.iter().filter(|row| !row.assessment.has_score()).count();
    name_what_was_passed_over(&class, args);
    if unmarked > 0 && (args.json || args.csv) {
        warn(words::unmarked(unmarked));
    }
    if !is_whole {
        warn(words::interrupted(rows.len(), students));
        if let Output::File(file) = &mut output {
            // A worksheet under its final name would be uploaded as if it were whole.
            *file = if worksheet.is_some() { file.for_a_part() } else { file.without_replacing() };
            warn(words::rows_so_far(files::name(file.path())));
        }
    }

    let rules = if args.cases_only { &[] } else { &exam.rules[..] };
    let sheet = Sheet { rows: &rows, rules, scheme: &scheme, holds: !args.no_hold, lang: lang() };
    let filled = worksheet.map(|worksheet| worksheet.fill(&sheet, args.regrade));
    // Each is tried even if the other fails, since the marks took long to make.
    let has_feedback = feedback.is_none_or(|feedback| {
        let letters = letters(&feedback, &sheet, filled.as_ref());
        let sheet = Sheet { lang: students_lang, ..sheet };
        feedback.write(&letters, &sheet, &args.program.as_arguments(), is_whole)
    });
    write_sheet(args, &sheet, filled.as_ref(), &output)?;
    tell_of_held_rows(args, &sheet, is_confined);
    tell_of_the_design(&sheet);

    let exit_code = if !has_feedback {
        2
    } else if !is_whole {
        interrupt::EXIT_CODE
    } else {
        u8::from(unmarked > 0 || filled.is_some_and(|filled| !filled.is_complete))
    };
    Ok(ExitCode::from(exit_code))
}

fn tell_of_held_rows(args: &Grade, sheet: &Sheet, is_confined: bool) {
    let held: Vec<&StudentRow> = sheet.rows.iter().filter(|row| sheet.is_held(row)).collect();
    if !held.is_empty() && (args.json || args.csv) {
        warn(words::held_rows(held.len()));
    }
    let mut reasons = held.iter().flat_map(|row| row.reasons_for_review(sheet.scheme));
    if is_confined && reasons.any(|reason| reason.is_about_the_run()) {
        warn(words::may_be_confinement());
    }
}

fn tell_of_the_design(sheet: &Sheet) {
    let maximum = sheet.rows.iter().find_map(|row| row.maximum).unwrap_or(sheet.scheme.scale);
    if let Some(design) = sheet.scheme.out_of(maximum).share_for_design() {
        warn(words::design_is_left(design, design.scale()));
    }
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

/// A zip goes to the students, so it has no word of a grade that they do not get. A folder stays
/// with the teacher, and has everybody's feedback.
fn letters<'a>(feedback: &Feedback, sheet: &Sheet<'a>, filled: Option<&Filled>) -> Vec<Letter<'a>> {
    let mut letters = Vec::new();
    for (place, row) in sheet.rows.iter().enumerate() {
        let maximum = filled.and_then(|filled| filled.delivered[place]);
        let is_delivered = !sheet.is_held(row) && (filled.is_none() || maximum.is_some());
        if is_delivered || matches!(feedback, Feedback::Folder(_)) {
            letters.push(Letter { row, maximum });
        }
    }
    letters
}

/// With a worksheet, `-o` names the filled worksheet, and the sheet is printed.
fn write_sheet(
    args: &Grade,
    sheet: &Sheet,
    filled: Option<&Filled>,
    output: &Output,
) -> Result<(), CliError> {
    let text = if args.json {
        sheet::json(sheet)
    } else if args.csv {
        sheet::csv(sheet)
    } else {
        sheet::table(sheet)
    };
    match (filled, output) {
        (Some(filled), Output::File(file)) => save_worksheet_and_print(filled, file.path(), &text),
        _ => output.write(&text),
    }
}

/// The sheet is printed even if the worksheet cannot be saved, since the marks took long to make.
fn save_worksheet_and_print(filled: &Filled, wanted: &Path, sheet: &str) -> Result<(), CliError> {
    let saved = saving::save(wanted, &filled.text);
    Output::Stdout.write(sheet)?;
    filled.notes.iter().for_each(warn);
    let path = saved?;
    if path != wanted {
        warn(words::worksheet_beside(files::name(wanted), files::name(&path)));
    }
    Ok(())
}
