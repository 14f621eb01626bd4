//! `tabuleiro check`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::Value;

use super::args::Check;
use super::error::CliError;
use super::guard::Guard;
use super::language::LANG;
use super::options::Options;
use super::output::Output;
use super::program::Named;
use crate::check::report::{Layout, Origin, score_line};
use crate::check::{Exam, Grade, Scheme, Verdict};
use crate::files;
use crate::grade::{Assessment, SubmissionError, Task, sources_around};
use crate::messages::{Message, report as words};
use crate::terminal::{progress, screen};
use crate::text::shell_word;

pub fn run(args: &Check, options: &Options) -> Result<ExitCode, CliError> {
    if args.paths.len() > 1 {
        return Err(CliError::ManyPrograms);
    }
    let exam = options.exam(&args.game, args.program.exact);
    let scheme = Scheme::new(&exam.rules, &args.grading.weights, args.grading.scale)?;
    let named =
        args.program.named(args.paths.first().map(PathBuf::as_path))?.ok_or(CliError::NoProgram)?;
    let output = Output::new(&args.output, &guard(args, &named, options))?;

    let Checked { assessment, source } = assess(args, &named, &exam);
    // A command that never starts is more likely mistyped than a student's mistake.
    let is_source = matches!(named, Named::Source(_));
    let exit_code = match assessment.0 {
        Ok(_) => u8::from(assessment.verdict() != Verdict::Right),
        Err(ref error) if error.is_a_mark() && is_source => 1,
        Err(ref error) if args.json && !error.is_interruption() => 2,
        Err(error) => return Err(error.into()),
    };

    let grade = assessment.grade(&scheme).filter(|_| exit_code < 2);
    if args.json {
        let mut data = Value::from(assessment.data(&exam.rules, *LANG));
        data["grade"] = grade.map(Grade::value).into();
        output.write(&format!("{data}\n"))?;
    } else {
        let screen = if matches!(output, Output::Stdout) { screen::of_stdout() } else { None };
        let layout = Layout { lang: *LANG, screen };
        output.write(&assessment.text(&scheme, &origin(args, source.as_deref()), layout))?;
    }
    if let Output::File(file) = &output
        && io::stdout().is_terminal()
    {
        let summary = match (assessment.report(), grade) {
            (Some(report), Some(grade)) => score_line(report, grade).text(*LANG),
            _ => assessment.verdict().text(*LANG),
        };
        writeln!(
            io::stdout(),
            "{}\n{summary}",
            words::written_to(files::name(file.path())).text(*LANG)
        )?;
    }
    Ok(ExitCode::from(exit_code))
}

fn guard(args: &Check, named: &Named, options: &Options) -> Guard {
    let mut guard = Guard::new(options);
    guard.runs(&args.program.command);
    if let Named::Source(path) = named {
        guard.protects(sources_around(path));
    }
    guard
}

struct Checked {
    assessment: Assessment,
    /// The source file that was marked, or else the folder, unless a command was.
    source: Option<PathBuf>,
}

fn assess(args: &Check, named: &Named, exam: &Exam) -> Checked {
    let bar = progress::bar(1);
    bar.tick();
    let task =
        Task::Rules { exam, on_progress: &|done, steps| progress::advance(&bar, done, steps) };
    let checked = match named {
        Named::Command(solver) => Checked {
            assessment: Assessment(task.run(solver).map_err(SubmissionError::from)),
            source: None,
        },
        Named::Source(path) => {
            let found = args.program.finder(task).find_at(path);
            let source = match found.entry {
                Some(entry) if path.is_dir() => path.join(entry),
                _ => path.into(),
            };
            Checked {
                assessment: Assessment(found.outcome.map(|ran| ran.marks)),
                source: Some(source),
            }
        }
    };
    bar.finish_and_clear();
    checked
}

/// What was marked, and the command that replays the report against it.
fn origin(args: &Check, source: Option<&Path>) -> Origin {
    let report = match &args.output.path {
        Some(file) => file.to_string_lossy().into_owned(),
        None => words::this_file().text(*LANG),
    };
    let mut command = vec!["tabuleiro".into(), "replay".into(), report];
    for path in &args.paths {
        command.extend(["--solver".into(), path.to_string_lossy().into()]);
    }
    for pick in &args.program.pick {
        command.extend(["--pick".into(), pick.clone()]);
    }
    command.extend(args.program.as_arguments());

    let program = command_line(args.program.command.iter().map(|word| word.to_string_lossy()));
    Origin { source: source.map_or(program, files::name), replay_command: command_line(command) }
}

fn command_line(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let quoted: Vec<String> = words.into_iter().map(|word| shell_word(word.as_ref())).collect();
    quoted.join(" ")
}
