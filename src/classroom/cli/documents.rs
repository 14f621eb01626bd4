//! `tabuleiro handout`, `tabuleiro generate` and `tabuleiro rules`: what a teacher hands out.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use super::args::{Generate, Grading, Handout, Rules};
use super::exercise::{Exercise, Flags};
use super::guard::OutputGuard;
use super::output::Output;
use crate::classroom::check::{self, Format};
use crate::classroom::handout::{self, File, Starter, vpl};
use crate::classroom::messages::cli as words;
use crate::cli::error::{CliError, warn};
use crate::cli::language::lang;
use crate::cli::options::Options;
use crate::files::{self, FileError};
use crate::messages::{Lang, Message};
use crate::render::{self, Page};

/// Enough for Java to start on a busy server.
const VPL_SECONDS_PER_CASE: usize = 2;

pub fn handout(args: &Handout, options: &Options) -> Result<ExitCode, CliError> {
    let guard = OutputGuard::new(options);
    let flags = Flags { options, game: &args.game, grading: &args.grading, exact: false };
    let exercise = flags.exercise_to_hand_out()?;
    let handout = to_hand_out(&exercise, args.starter, options.languages.narration);
    let folder = guard.allow_empty_folder(&args.folder)?;
    let files = handout.files();
    write_files(&files, folder.path(), &guard)?;
    let mut names: Vec<&str> = files.iter().map(|file| file.name).collect();
    if args.vpl {
        let folder = guard.allow_folder(&folder.path().join(vpl::FOLDER))?;
        write_files(&vpl::files(&handout), folder.path(), &guard)?;
        if let Some(scale) = exercise.grading.scale {
            warn(words::vpl_scale(scale));
        }
        write_program(&folder.path().join(vpl::PROGRAM_FILE), &guard)?;
        names.push(vpl::FOLDER);
    }
    let done = words::handout_written(files::name(&args.folder), names.join(", "));
    Output::Stdout.write(&(done.text(lang()) + "\n"))?;
    Ok(ExitCode::SUCCESS)
}

fn to_hand_out(exercise: &Exercise, starter: Starter, lang: Lang) -> handout::Handout<'_> {
    let Exercise { exam, grading, scheme, .. } = exercise;
    handout::Handout { exam, grading, scheme, starter, lang }
}

fn write_files(files: &[File], folder: &Path, guard: &OutputGuard) -> Result<(), FileError> {
    files.iter().try_for_each(|file| guard.allow_file(&folder.join(file.name))?.write(&file.text))
}

fn write_program(path: &Path, guard: &OutputGuard) -> Result<(), FileError> {
    let program = vpl::packed_program().map_err(FileError::of(path))?;
    if !cfg!(all(target_os = "linux", target_feature = "crt-static")) {
        warn(words::vpl_needs_static());
    }
    if program.len() > vpl::MOST_PACKED_BYTES {
        warn(words::vpl_too_large());
    }
    guard.allow_file(path)?.write(program)
}

pub fn generate(args: &Generate, options: &Options) -> Result<ExitCode, CliError> {
    let output = Output::new(&args.output, &OutputGuard::new(options))?;
    let format = args.format.unwrap_or_else(|| format_for(args.output.path.as_deref()));
    let suite =
        check::suite(&options.exam(&args.game, false), format, output.document_lang(options));
    output.write(&suite.text)?;

    // A script that takes both streams for the suite must not get this line in it.
    let has_reader = args.output.path.is_some() || io::stderr().is_terminal();
    if format == Format::Vpl && has_reader {
        warn(words::vpl_time(suite.cases, suite.cases * VPL_SECONDS_PER_CASE));
    }
    Ok(ExitCode::SUCCESS)
}

/// The format that the course's tools expect of a file with this name.
fn format_for(path: Option<&Path>) -> Format {
    match path.map(files::extension).as_deref() {
        Some("toml") => Format::Toml,
        Some("vpl" | "cases") => Format::Vpl,
        _ => Format::Shell,
    }
}

/// Prints the statement of a handout if a game is named, and else a summary of both games.
pub fn rules(args: &Rules, options: &Options) -> Result<ExitCode, CliError> {
    let output = Output::new(&args.output, &OutputGuard::new(options))?;
    let mut page = match output {
        Output::Stdout => options.page(),
        Output::File(_) => Page::new(options.languages, None),
    };
    let text = if options.names_a_game(&args.game) {
        let flags = Flags { options, game: &args.game, grading: &Grading::default(), exact: false };
        to_hand_out(&flags.exercise_to_hand_out()?, Starter::Java, page.lang()).statement()
    } else {
        render::rules::explain(&mut page, None, &options.settings);
        page.into_text()
    };
    output.write(&text)?;
    Ok(ExitCode::SUCCESS)
}
