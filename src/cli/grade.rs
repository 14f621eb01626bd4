//! `tabuleiro grade`.

use std::path::Path;
use std::process::ExitCode;

use super::args::Grade;
use super::error::{CliError, warn};
use super::feedback::{self, Feedback};
use super::guard::Guard;
use super::language::LANG;
use super::options::Options;
use super::output::Output;
use super::transcripts;
use crate::check::{Exam, Scheme};
use crate::files::{self, FileError};
use crate::grade::sheet::{self, Sheet, Worksheet};
use crate::grade::{Cases, Class, Marker, Row, Task};
use crate::interrupt;
use crate::messages::sheets as words;
use crate::terminal::progress;
use crate::text::clip;

pub fn run(args: &Grade, options: &Options) -> Result<ExitCode, CliError> {
    let exam = options.exam(&args.game, args.program.exact);
    let scheme = Scheme::new(&exam.rules, &args.grading.weights, args.grading.scale)?;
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
    let rows = mark(args, &mut class, &exam, cases.as_ref());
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
            *file = file.without_replacing();
            warn(words::rows_so_far(files::name(file.path())));
        }
    }

    let rules = if args.cases_only { &[] } else { &exam.rules[..] };
    let sheet = Sheet { rows: &rows, rules, scheme: &scheme, lang: *LANG };
    // Each is tried even if the other fails, since the marks took long to make.
    let has_feedback =
        feedback.is_none_or(|it| it.write(&sheet, &args.program.as_arguments(), is_whole));
    write_sheet(args, &sheet, worksheet.as_ref(), &output)?;

    let exit_code = if !has_feedback {
        2
    } else if !is_whole {
        interrupt::EXIT_CODE
    } else {
        u8::from(unmarked > 0)
    };
    Ok(ExitCode::from(exit_code))
}

fn read_cases<'a>(args: &Grade, options: &'a Options) -> Result<Option<Cases<'a>>, FileError> {
    let Some(path) = &args.cases else { return Ok(None) };
    let transcripts = transcripts::read_all(path, args.cases_only)?;
    if args.cases_only && !transcripts.iter().any(|transcript| transcript.has_expectations()) {
        return Err(FileError::new(path, CliError::NothingCompared));
    }
    Ok(Some(Cases { transcripts, replay: options.replay(args.program.exact, *LANG) }))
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
    let marker = Marker { finder: args.program.finder(task), cases };
    let bar = progress::bar(class.submissions.len() as u64);
    bar.tick();
    let rows = marker.mark_all(std::mem::take(&mut class.submissions), &|| bar.inc(1));
    bar.finish_and_clear();
    rows
}

/// With a worksheet, `-o` is for that, and the sheet is printed.
fn write_sheet(
    args: &Grade,
    sheet: &Sheet,
    worksheet: Option<&Worksheet>,
    output: &Output,
) -> Result<(), CliError> {
    let text = if args.json {
        sheet::json(sheet)
    } else if args.csv {
        sheet::csv(sheet)
    } else {
        sheet::table(sheet)
    };
    let Some(worksheet) = worksheet else { return output.write(&text) };
    let filled = worksheet.fill(sheet);
    let written = output.write(&filled.text);
    Output::Stdout.write(&text)?;
    filled.notes.into_iter().for_each(warn);
    written
}
