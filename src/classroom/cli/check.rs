//! `tabuleiro check`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use serde_json::Value;

use super::args::Check;
use super::exercise::{Exercise, Flags};
use super::guard::{JSON_MARK, OutputGuard};
use super::output::Output;
use super::program::NamedProgram;
use crate::classroom::check::report::{GradeText, Layout, Medium, Origin, for_vpl, score_line};
use crate::classroom::check::{Exam, Grade, Verdict};
use crate::classroom::grade::{Assessment, SubmissionError, Task, sources_around};
use crate::classroom::handout::exercise_file;
use crate::classroom::handout::vpl::Activity;
use crate::classroom::messages::cli as refusals;
use crate::classroom::messages::report as words;
use crate::classroom::seal::sealed;
use crate::classroom::writing::shell_word;
use crate::cli::error::CliError;
use crate::cli::language::{choose, lang};
use crate::cli::options::Options;
use crate::files;
use crate::messages::{Lang, Message};
use crate::progress;
use crate::terminal::screen;

pub fn run(args: &Check, options: &Options) -> Result<ExitCode, CliError> {
    let given = match &args.paths[..] {
        [] => None,
        [path] => Some(path.as_path()),
        _ => return Err(CliError::new(refusals::many_programs())),
    };
    let mut guard = OutputGuard::new(options);
    let file = match &args.exercise {
        Some(folder) => Some(folder.join(exercise_file::NAME)),
        None => Some(exercise_file_of(given)).filter(|file| !args.vpl && file.exists()),
    };
    let flags = Flags {
        options,
        game: &args.game,
        grading: &args.grading,
        exact: args.program.running.exact,
    };
    let exercise = flags.exercise(file.as_deref(), &mut guard)?;
    if let Some(lang) = exercise.lang.or(args.vpl.then_some(Lang::Pt)) {
        choose(lang);
    }
    // An exercise file, or VPL's activity, already says what the program is marked by.
    let is_defined = file.is_some() || args.vpl;
    let marked_by = if is_defined { None } else { Some(exercise.description(options, lang())) };
    let Exercise { exam, mut scheme, grading, .. } = exercise;
    let activity = args.vpl.then(Activity::from_environment);
    if let Some(scale) = activity.and_then(|activity| activity.scale_for(&grading)) {
        scheme = scheme.out_of(scale);
    }

    let is_about_this_folder =
        (file.is_some() || args.vpl) && args.program.running.command.is_empty();
    let path = given.or(Some(Path::new(".")).filter(|_| is_about_this_folder));
    let named = args.program.named(path)?.ok_or(CliError::new(refusals::no_program()))?;
    guard.runs(&args.program.running.command);
    if let NamedProgram::Source(path) = named {
        guard.protects(sources_around(path));
    }
    let output = Output::new(&args.output, &guard)?;

    let Checked { assessment, source } = assess(args, &named, &exam, activity);

    // A command that never starts is more likely mistyped than a student's mistake.
    let is_source = matches!(named, NamedProgram::Source(_));
    let exit_code = match assessment.0 {
        Ok(_) => u8::from(assessment.verdict() != Verdict::Right),
        Err(ref error) if error.is_the_students_fault() && is_source => 1,
        Err(ref error) if (args.json || args.vpl) && !error.is_interruption() => 2,
        Err(error) => return Err(error.into()),
    };
    let grade = assessment.grade(&scheme).filter(|_| exit_code < 2);
    // A program that did not build has no report to put its grade in.
    let mut grade_text =
        assessment.report().and(grade).map(|grade| GradeText::of_program(grade, &scheme, lang()));
    if let Some(grade_text) = &mut grade_text {
        grade_text.remarks.extend(marked_by);
    }
    let origin = origin(args, path, source.as_deref());
    let text =
        |medium| assessment.text(grade_text.as_ref(), &origin, Layout { lang: lang(), medium });
    output.write(&match &output {
        _ if args.json => json(&assessment, &exam, grade),
        _ if args.vpl => for_vpl(&text(Medium::Vpl), grade),
        Output::Stdout => {
            let medium = screen::of_stdout().map_or(Medium::Transcript, Medium::Screen);
            text(medium)
        }
        Output::File(_) => sealed(&text(Medium::Transcript)),
    })?;
    if let Output::File(file) = &output {
        say_where_it_is(file.path(), &assessment, grade_text.as_ref())?;
    }
    Ok(ExitCode::from(exit_code))
}

/// Where `tabuleiro.toml` would be: in the folder that is checked, or beside the source file. Under
/// VPL that folder is a submission, which has no say in how it is marked.
fn exercise_file_of(path: Option<&Path>) -> PathBuf {
    match path {
        Some(folder) if folder.is_dir() => folder.join(exercise_file::NAME),
        Some(source) => source.with_file_name(exercise_file::NAME),
        None => exercise_file::NAME.into(),
    }
}

struct Checked {
    assessment: Assessment,
    /// The source file that was marked, or else the folder, unless a command was.
    source: Option<PathBuf>,
}

fn assess(args: &Check, named: &NamedProgram, exam: &Exam, activity: Option<Activity>) -> Checked {
    let bar = progress::bar(1);
    bar.tick();
    let on_progress = &|done: usize, steps: usize| {
        bar.set_length(steps as u64);
        bar.set_position(done as u64);
    };
    let task = Task::Rules { exam, on_progress };
    let mut checked = match named {
        NamedProgram::Command(solver) => {
            Checked { assessment: Assessment(task.run(solver)), source: None }
        }
        NamedProgram::Source(path) => {
            let mut finder = args.program.finder(task);
            if let Some(activity) = activity {
                let sandbox = args.program.sandbox(&[".".into()]);
                finder.sandbox = sandbox.map(|sandbox| sandbox.in_jail(activity.jail));
                finder.timeout = activity.timeout(finder.timeout);
            }
            let found = finder.find_at(path);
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
    if activity.is_some_and(|activity| activity.jail.is_out_of_time()) {
        checked.assessment = Assessment(Err(SubmissionError::OutOfTime));
    }
    checked
}

fn json(assessment: &Assessment, exam: &Exam, grade: Option<Grade>) -> String {
    let mut data = Value::from(assessment.data(&exam.rules, lang()));
    data["grade"] = grade.map(Grade::value).into();
    data[JSON_MARK] = env!("CARGO_PKG_VERSION").into();
    format!("{data}\n")
}

/// At a terminal, a report that went to a `file` leaves its last line.
fn say_where_it_is(
    file: &Path,
    assessment: &Assessment,
    grade: Option<&GradeText>,
) -> io::Result<()> {
    if !io::stdout().is_terminal() {
        return Ok(());
    }
    let summary = match (assessment.report(), grade) {
        (Some(report), Some(grade)) => score_line(report, grade, lang()),
        _ => assessment.verdict().text(lang()),
    };
    writeln!(io::stdout(), "{}\n{summary}", words::written_to(files::name(file)).text(lang()))
}

/// What was marked, and the command that replays the report against it.
fn origin(args: &Check, path: Option<&Path>, source: Option<&Path>) -> Origin {
    let report = match &args.output.path {
        Some(file) => file.to_string_lossy().into_owned(),
        None => words::this_file().text(lang()),
    };
    let mut command = vec!["tabuleiro".into(), "replay".into(), report];
    if let Some(path) = path {
        command.extend(["--solver".into(), path.to_string_lossy().into()]);
    }
    for pick in &args.program.pick {
        command.extend(["--pick".into(), pick.clone()]);
    }
    command.extend(args.program.as_arguments());

    let program =
        command_line(args.program.running.command.iter().map(|word| word.to_string_lossy()));
    Origin { source: source.map_or(program, files::name), replay_command: command_line(command) }
}

fn command_line(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let quoted: Vec<String> = words.into_iter().map(|word| shell_word(word.as_ref())).collect();
    quoted.join(" ")
}
