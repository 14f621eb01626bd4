//! `tabuleiro grade`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::args::Grade;
use super::error::{CliError, warn};
use super::feedback::{self, Feedback};
use super::guard::Guard;
use super::language::lang;
use super::options::Options;
use super::output::Output;
use crate::check::Exam;
use crate::files::{self, FileError};
use crate::grade::sheet::feedback::Letter;
use crate::grade::sheet::moodle::{Filled, Policy, Worksheet};
use crate::grade::sheet::{self, Sheet};
use crate::grade::{Cases, Class, Finder, Marker, Row, Task};
use crate::interrupt;
use crate::messages::sheets as words;
use crate::terminal::progress;
use crate::text::clip;
use crate::transcript::{self, Replay};

pub fn run(args: &Grade, options: &Options) -> Result<ExitCode, CliError> {
    let exam = options.exam(&args.game, args.program.exact);
    let scheme = args.grading.scheme(&exam, None)?;
    let cases = read_cases(args, options)?;
    let worksheet = args.worksheet.as_deref().map(Worksheet::read).transpose()?;
    let mut class = open_class(args)?;

    let guard = guard(args, &class, options);
    let feedback = args.out.as_deref().map(|path| Feedback::new(path, &guard)).transpose()?;
    let mut output = Output::new(&args.output, &guard)?;
    if let (Some(out), Some(file)) = (&args.out, &args.output.path)
        && std::path::absolute(out).ok() == std::path::absolute(file).ok()
    {
        return Err(FileError::new(file, CliError::SameDestination).into());
    }

    let students = class.submissions.len();
    let mut rows = mark(args, &mut class, &exam, cases.as_ref());
    if let Some(worksheet) = &worksheet {
        worksheet.add_statuses(&mut rows);
    }
    let is_whole = rows.len() == students;
    let unmarked = rows.iter().filter(|row| !row.assessment.has_score()).count();
    if !class.passed_over.is_empty() {
        warn(words::passed_over(class.passed_over.len(), clip(&class.passed_over.join(", "), 200)));
    }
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
    let sheet = Sheet { rows: &rows, rules, scheme: &scheme, lang: lang() };
    let policy = Policy { regrade: args.regrade, hold: args.hold };
    let filled = worksheet.map(|worksheet| worksheet.fill(&sheet, policy));
    // Each is tried even if the other fails, since the marks took long to make.
    let has_feedback = feedback.is_none_or(|feedback| {
        let letters = letters(&feedback, &sheet, filled.as_ref(), args.hold);
        feedback.write(&letters, &sheet, &args.program.as_arguments(), is_whole)
    });
    write_sheet(args, &sheet, filled.as_ref(), &output)?;

    let exit_code = if !has_feedback {
        2
    } else if !is_whole {
        interrupt::EXIT_CODE
    } else {
        u8::from(unmarked > 0 || filled.is_some_and(|filled| !filled.is_complete))
    };
    Ok(ExitCode::from(exit_code))
}

fn read_cases<'a>(args: &Grade, options: &'a Options) -> Result<Option<Cases<'a>>, FileError> {
    let Some(path) = &args.cases else { return Ok(None) };
    let transcripts = transcript::read_all(path, args.cases_only)?;
    if args.cases_only && !transcripts.iter().any(|transcript| transcript.has_expectations()) {
        return Err(FileError::new(path, CliError::NothingCompared));
    }
    let replay = Replay {
        is_of_any_exercise: args.cases_only,
        ..options.replay(args.program.exact, lang())
    };
    Ok(Some(Cases { transcripts, replay }))
}

fn open_class(args: &Grade) -> Result<Class, FileError> {
    let path = &args.class;
    path.metadata().map_err(FileError::of(path))?;
    let takes_any_file = !args.program.command.is_empty();
    match Class::open(path, &|entry| is_ours(entry, args), takes_any_file) {
        Ok(class) if class.submissions.is_empty() => {
            Err(FileError::new(path, CliError::NoSubmission))
        }
        Ok(class) => Ok(class),
        Err(error) => Err(FileError::new(path, error)),
    }
}

/// Whether an `entry` of the class's folder is one that we write, and no student's.
fn is_ours(entry: &Path, args: &Grade) -> bool {
    let is_out = args
        .out
        .as_ref()
        .is_some_and(|out| out.canonicalize().ok() == entry.canonicalize().ok() && out.exists());
    let is_empty = entry.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    feedback::holds_only_feedback(entry) || (is_out && is_empty)
}

fn guard(args: &Grade, class: &Class, options: &Options) -> Guard {
    let mut guard = Guard::new(options);
    guard.runs(&args.program.command);
    for input in args.cases.iter().chain(&args.worksheet) {
        guard.reads(input);
    }
    if !args.class.is_dir() {
        guard.reads(&args.class);
    }
    for part in class.submissions.iter().flat_map(|submission| &submission.parts) {
        guard.protects(&part.place);
    }
    guard
}

fn mark(args: &Grade, class: &mut Class, exam: &Exam, cases: Option<&Cases>) -> Vec<Row> {
    let task = match cases {
        Some(cases) if args.cases_only => Task::Cases(cases),
        _ => Task::rules(exam),
    };
    let sandbox = if args.no_sandbox { None } else { args.program.sandbox(&private_paths(args)) };
    let marker = Marker { finder: Finder { sandbox, ..args.program.finder(task) }, cases };
    let bar = progress::bar(class.submissions.len() as u64);
    bar.tick();
    let rows = marker.mark_all(std::mem::take(&mut class.submissions), &|| bar.inc(1));
    bar.finish_and_clear();
    rows
}

/// What no student's program may read, wherever it lies.
fn private_paths(args: &Grade) -> Vec<PathBuf> {
    let others = [&args.cases, &args.worksheet, &args.out, &args.output.path];
    others.into_iter().flatten().chain([&args.class]).cloned().collect()
}

/// A zip goes to the students, so it has no word of a grade that they do not get. A folder stays
/// with the teacher, and has everybody's feedback.
fn letters<'a>(
    feedback: &Feedback,
    sheet: &Sheet<'a>,
    filled: Option<&Filled>,
    hold: bool,
) -> Vec<Letter<'a>> {
    let mut letters = Vec::new();
    for (place, row) in sheet.rows.iter().enumerate() {
        let maximum = filled.and_then(|filled| filled.delivered[place]);
        let is_held = hold && !row.reasons_for_review(sheet.scheme).is_empty();
        let is_delivered = !is_held && (filled.is_none() || maximum.is_some());
        if is_delivered || matches!(feedback, Feedback::Folder(_)) {
            letters.push(Letter { row, maximum });
        }
    }
    letters
}

/// With a worksheet, `-o` is for that, and the sheet is printed.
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
    let Some(filled) = filled else { return output.write(&text) };
    let written = output.write(&filled.text);
    Output::Stdout.write(&text)?;
    filled.notes.iter().for_each(warn);
    written
}
