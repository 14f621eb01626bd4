//! `tabuleiro check`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::args::Check;
use super::error::CliError;
use super::language::LANG;
use super::options::Options;
use super::program::Runnable;
use crate::check::report::{Layout, Origin, score_line};
use crate::check::{self, Grade, Scheme, Verdict};
use crate::files;
use crate::grade::{Assessment, SubmissionError};
use crate::messages::{Message, report as words};
use crate::process::RunError;
use crate::terminal::{progress, screen};
use crate::text::shell_word;

pub fn run(args: &Check, options: &Options) -> Result<ExitCode, CliError> {
    if args.paths.len() > 1 {
        return Err(CliError::ManyPrograms);
    }
    let exam = options.exam(&args.game, args.program.exact);
    let scheme = Scheme::new(&exam.rules, &args.grading.weights, args.grading.scale)?;
    let path = args.paths.first().map(PathBuf::as_path);

    let bar = progress::bar(1);
    bar.tick();
    let program = args.program.prepare(path, exam.subject.is_race())?.ok_or(CliError::NoProgram)?;
    // A command that never starts is more likely mistyped than a student's mistake.
    let is_command = matches!(program, Ok(Runnable::Command(_)));
    let assessment = Assessment(program.and_then(|program| {
        Ok(check::check(&exam, program.solver(), &|done, steps| {
            progress::advance(&bar, done, steps)
        })?)
    }));
    bar.finish_and_clear();

    let exit_code = match assessment.0 {
        Ok(ref report) => u8::from(report.verdict() != Verdict::Right),
        Err(ref error) if error.is_a_mark() && !is_command => 1,
        Err(SubmissionError::Run(RunError::Interrupted)) => {
            return Err(RunError::Interrupted.into());
        }
        Err(_) if args.json => 2,
        Err(error) => return Err(error.into()),
    };
    let grade = assessment.grade(&scheme);
    if args.json {
        let mut data = assessment.data(&exam, *LANG);
        data.insert("grade".into(), grade.map(Grade::value).into());
        args.output.write(&format!("{}\n", serde_json::Value::from(data)))?;
    } else {
        let is_on_screen = args.output.path.is_none() && io::stdout().is_terminal();
        let screen = if is_on_screen { Some(screen::measure()) } else { None };
        args.output.write(&assessment.text(
            &scheme,
            &origin(args, path),
            Layout { lang: *LANG, screen },
        ))?;
    }
    if let Some(file) = &args.output.path
        && io::stdout().is_terminal()
    {
        let summary = match (&assessment.0, grade) {
            (Ok(report), Some(grade)) => score_line(report, grade).text(*LANG),
            _ => assessment.verdict().text(*LANG),
        };
        writeln!(io::stdout(), "{}\n{summary}", words::written_to(files::name(file)).text(*LANG))?;
    }
    Ok(ExitCode::from(exit_code))
}

/// What was marked, and the command that replays the report against it.
fn origin(args: &Check, path: Option<&Path>) -> Origin {
    let report = match &args.output.path {
        Some(file) => file.to_string_lossy().into_owned(),
        None => words::this_file().text(*LANG),
    };
    let mut command = vec!["tabuleiro".into(), "replay".into(), report];
    if let Some(path) = path {
        command.extend(["--solver".into(), path.to_string_lossy().into()]);
    }
    command.extend(args.program.as_arguments());
    let quoted: Vec<String> = command.iter().map(|word| shell_word(word)).collect();

    let program: Vec<String> =
        args.program.command.iter().map(|word| shell_word(&word.to_string_lossy())).collect();
    Origin { source: path.map_or(program.join(" "), files::name), replay_command: quoted.join(" ") }
}
