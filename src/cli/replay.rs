//! `tabuleiro replay`.

use std::io::{self, BufWriter, Stdout, Write};
use std::path::Path;
use std::process::ExitCode;

use super::args;
use super::error::{CliError, warn};
use super::language::LANG;
use super::options::Options;
use super::program::Runnable;
use super::transcripts::{self, Found, Opened};
use crate::check::report::REPORT_MARK;
use crate::files::{self, FileError};
use crate::grade::SubmissionError;
use crate::messages::{Message, replay as words};
use crate::transcript::{self, Replay, Score, TranscriptError};

pub fn run(args: &args::Replay, options: &Options) -> Result<ExitCode, CliError> {
    let program = match program(args, options)? {
        Err(error) if error.is_a_mark() => {
            writeln!(io::stdout(), "{}", error.text(*LANG))?;
            return Ok(ExitCode::FAILURE);
        }
        program => program?,
    };
    let mut job = ReplayJob {
        args,
        replay: Replay {
            solver: program.as_ref().map(Runnable::solver),
            ..options.replay(args.program.exact, *LANG)
        },
        out: BufWriter::new(io::stdout()),
        score: Score::default(),
        passed_over: 0,
        has_bad_file: false,
        has_report: false,
    };
    for path in &args.files {
        // While there is a build to clean up, Ctrl-C would not end a wait for a pipe.
        if matches!(program, Some(Runnable::Built(_))) && !path.is_dir() {
            files::require_regular(path)?;
        }
        job.work_on_path(path)?;
    }
    job.finish()
}

/// The program to replay against, if the arguments name one.
fn program(
    args: &args::Replay,
    options: &Options,
) -> Result<Result<Option<Runnable>, SubmissionError>, CliError> {
    let path = args.solver.as_deref();
    let first = args.program.prepare(path, options.args.track.is_some())?.transpose();
    if !matches!(first, Err(SubmissionError::NoSolver { is_race: false })) {
        return Ok(first);
    }
    // No flag tells the game here, so a folder without the one may hold the other.
    Ok(match args.program.prepare(path, true)?.transpose() {
        Err(SubmissionError::NoSolver { .. }) => first,
        race => race,
    })
}

/// A replay or an update of several files. A file that is wrong does not stop the others.
struct ReplayJob<'a> {
    args: &'a args::Replay,
    replay: Replay<'a>,
    out: BufWriter<Stdout>,
    score: Score,
    /// The files in folders that are no transcripts.
    passed_over: usize,
    has_bad_file: bool,
    /// One of the files is a report of `check`.
    has_report: bool,
}

impl ReplayJob<'_> {
    /// Works on a file, or on each transcript in a folder.
    fn work_on_path(&mut self, path: &Path) -> Result<(), CliError> {
        let mut has_transcript = false;
        for found in transcripts::find(path, &self.args.files) {
            let outcome = found.map_err(CliError::from).and_then(|found| self.work_on_file(&found));
            self.out.flush()?;
            match outcome {
                Ok(true) => has_transcript = true,
                Ok(false) => self.passed_over += 1,
                Err(CliError::File(error)) => {
                    has_transcript = true;
                    self.report_bad_file(error);
                }
                Err(error) => return Err(error),
            }
        }
        if path.is_dir() && !has_transcript {
            self.report_bad_file(FileError::new(path, TranscriptError::NoneInFolder));
        }
        Ok(())
    }

    /// Tells whether the file was one to work on.
    fn work_on_file(&mut self, found: &Found) -> Result<bool, CliError> {
        let Some(opened) = found.open(self.args.update)? else { return Ok(false) };
        if !self.args.update {
            self.has_report |= opened.text.lines().any(|line| line == REPORT_MARK);
            self.replay.run(&opened.transcript, &mut self.score, &mut self.out)?;
        } else if found.is_named || opened.transcript.is_rewritable() {
            self.update(&found.path, &opened)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn update(&mut self, path: &Path, opened: &Opened) -> Result<(), CliError> {
        let Opened { text, saved_form, transcript } = opened;
        if !transcript.is_rewritable() {
            return Err(FileError::new(path, TranscriptError::NotRewritable).into());
        }
        if !transcript.is_for_this_shell() {
            return Err(FileError::new(path, TranscriptError::NotATranscript).into());
        }
        let Replay { languages, settings, .. } = self.replay;
        let update = transcript::update(path, text, transcript, languages, settings)?;
        if !update.changes.is_empty() {
            let Some(bytes) = saved_form.and_then(|form| form.encode(&update.text)) else {
                return Err(FileError::new(path, TranscriptError::MixedEncoding).into());
            };
            files::write(path, &bytes)?;
        }
        let total = words::updated(files::name(path), update.changes.len());
        writeln!(self.out, "{}{}", update.changes.concat(), total.text(*LANG))?;
        Ok(())
    }

    fn report_bad_file(&mut self, error: FileError) {
        warn(error);
        self.has_bad_file = true;
    }

    /// Prints the totals, and gives the exit code.
    fn finish(mut self) -> Result<ExitCode, CliError> {
        let mut totals = Vec::new();
        if !self.args.update {
            totals.push(self.score.summary(*LANG));
        }
        if self.passed_over > 0 {
            totals.push(words::passed_over(self.passed_over).text(*LANG));
        }
        if !totals.is_empty() {
            writeln!(self.out, "{}", totals.join(", "))?;
        }
        if self.has_report && self.replay.solver.is_none() {
            writeln!(self.out, "{}", words::only_against_the_rules().text(*LANG))?;
        }
        self.out.flush()?;

        if self.has_bad_file {
            Ok(ExitCode::from(2))
        } else if self.score.failed > 0 {
            Ok(ExitCode::FAILURE)
        } else if !self.args.update && self.score.compared() == 0 {
            Err(CliError::NothingCompared)
        } else {
            Ok(ExitCode::SUCCESS)
        }
    }
}
