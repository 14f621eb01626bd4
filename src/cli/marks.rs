//! `tabuleiro check` and `tabuleiro grade`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::args::{Check, Grade};
use super::error::CliError;
use super::language::LANG;
use super::options::Options;
use super::program::Runnable;
use super::transcripts;
use crate::check::{self, Verdict};
use crate::files::FileError;
use crate::grade::{self, Assessment, Class, Marker, SubmissionError};
use crate::messages::tr;
use crate::process::RunError;
use crate::{interrupt, terminal};

pub fn check(args: &Check, options: &Options) -> Result<ExitCode, CliError> {
    if args.paths.len() > 1 {
        return Err(CliError::ManyPrograms);
    }
    let syllabus = options.syllabus(&args.game, args.program.exact);
    let lang = args.output.lang(options);
    let path = args.paths.first().map(PathBuf::as_path);
    let subject =
        args.program.prepare(path, syllabus.subject.is_race())?.ok_or(CliError::NoProgram)?;
    // A command that never starts is more likely mistyped than a student's mistake.
    let is_command = matches!(subject, Ok(Runnable::Command(_)));
    let outcome =
        Assessment(subject.and_then(|subject| Ok(check::check(&syllabus, subject.solver())?)));
    let code = match outcome.0 {
        Ok(ref report) => u8::from(report.verdict() != Verdict::Right),
        Err(ref obstacle) if obstacle.is_a_mark() && !is_command => 1,
        Err(SubmissionError::Run(RunError::Interrupted)) => {
            return Err(RunError::Interrupted.into());
        }
        Err(_) if args.json => 2,
        Err(obstacle) => return Err(obstacle.into()),
    };
    let json = || format!("{}\n", serde_json::Value::from(outcome.data(&syllabus, lang)));
    args.output
        .write(&if args.json { json() } else { outcome.text(lang) })
        .map(|()| ExitCode::from(code))
}

pub fn grade(args: &Grade, options: &Options) -> Result<ExitCode, CliError> {
    let syllabus = options.syllabus(&args.game, args.program.exact);
    let lang = args.output.lang(options);
    let (builder, rules) = (args.program.builder(syllabus.subject.is_race()), syllabus.rules());
    let cases = args.cases.as_deref().map_or(Ok(Vec::new()), transcripts::read_all)?;
    let class = open(&args.class, args.out.as_deref(), builder.custom.is_some())?;
    let replay = options.replay(args.program.exact, lang);
    let marker = Marker { builder: &builder, syllabus: &syllabus, cases: &cases, replay };

    let (all, bar) =
        (class.submissions.len(), terminal::progress::bar(class.submissions.len() as u64));
    bar.tick();
    let rows = marker.mark_all(&class.submissions, &|| bar.inc(1));
    bar.finish_and_clear();
    let sheet = match (args.json, args.csv) {
        (true, _) => rows.iter().map(|row| format!("{}\n", row.json(&syllabus, lang))).collect(),
        (_, true) => grade::csv(&rows, &rules, lang),
        _ => grade::table(&rows, &rules, lang),
    };
    let done = rows.len();
    let unmarked = rows.iter().filter(|row| row.outcome.kept().is_none()).count();
    let note = |note: String| writeln!(io::stderr(), "tabuleiro: {note}");
    if let count @ 1.. = class.passed_over {
        note(tr!(
            *LANG,
            "arquivos que não são entrega de ninguém: {count}",
            "files that are nobody's submission: {count}"
        ))?;
    }
    if unmarked > 0 && (args.json || args.csv) {
        note(tr!(*LANG, "alunos sem nota: {unmarked}", "students without a mark: {unmarked}"))?;
    }
    if done < all {
        note(tr!(
            *LANG,
            "interrompido depois de {done} de {all} alunos",
            "stopped after {done} of {all} students"
        ))?;
    }
    // Each is tried even if the other fails, since the marks took long to make.
    let feedback =
        args.out.iter().try_for_each(|folder| grade::write_feedback(folder, &rows, lang));
    args.output.write(&sheet).and(feedback.map_err(CliError::from))?;
    Ok(ExitCode::from(if done < all { interrupt::EXIT_CODE } else { u8::from(unmarked > 0) }))
}

fn open(path: &Path, feedback: Option<&Path>, takes_any_file: bool) -> Result<Class, FileError> {
    path.metadata().map_err(FileError::of(path))?;
    match Class::open(path, feedback, takes_any_file) {
        Ok(class) if class.submissions.is_empty() => {
            Err(FileError::new(path, CliError::NoSubmission))
        }
        class => class.map_err(|obstacle| FileError::new(path, obstacle)),
    }
}
