//! `tabuleiro check` and `tabuleiro grade`.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::args::Grade;
use super::error::CliError;
use super::language::LANG;
use super::options::Options;
use super::transcripts;
use crate::check::Scheme;
use crate::files::FileError;
use crate::grade::{self, Class, Marker};
use crate::messages::tr;
use crate::{interrupt, terminal};

pub fn grade(args: &Grade, options: &Options) -> Result<ExitCode, CliError> {
    let exam = options.exam(&args.game, args.program.exact);
    let scheme = Scheme::new(&exam.rules, &args.grading.weights, args.grading.scale)?;
    let lang = args.output.lang(options);
    let (builder, rules) = (args.program.builder(exam.subject.is_race()), exam.rules.clone());
    let cases = args.cases.as_deref().map_or(Ok(Vec::new()), transcripts::read_all)?;
    let class = open(&args.class, args.out.as_deref(), builder.custom.is_some())?;
    let replay = options.replay(args.program.exact, lang);
    let marker = Marker { builder: &builder, exam: &exam, cases: &cases, replay };

    let (all, bar) =
        (class.submissions.len(), terminal::progress::bar(class.submissions.len() as u64));
    bar.tick();
    let rows = marker.mark_all(&class.submissions, &|| bar.inc(1));
    bar.finish_and_clear();
    let sheet = match (args.json, args.csv) {
        (true, _) => {
            rows.iter().map(|row| format!("{}\n", row.json(&exam, &scheme, lang))).collect()
        }
        (_, true) => grade::csv(&rows, &rules, &scheme, lang),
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
        args.out.iter().try_for_each(|folder| grade::write_feedback(folder, &rows, &scheme, lang));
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
