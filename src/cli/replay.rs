//! `tabuleiro replay`.

use std::io::{self, BufWriter, Stdout, Write};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use super::args::{self, WhichGame};
use super::error::{CliError, warn};
use super::language::lang;
use super::options::Options;
use super::program::Named;
use super::transcripts::{self, Found, Opened};
use crate::check::report::REPORT_MARK;
use crate::files::{self, FileError};
use crate::grade::{self, SubmissionError, Task};
use crate::messages::{Message, replay as words};
use crate::process::Solver;
use crate::transcript::{self, Replay, Score, TranscriptError};

/// Finding a solver runs it, and the replay itself will show a hang, so this is all that it gets.
const TIMEOUT_OF_THE_SEARCH: Duration = Duration::from_secs(3);

pub fn run(args: &args::Replay, options: &Options) -> Result<ExitCode, CliError> {
    match args.program.named(args.solver.as_deref())? {
        None => replay_files(args, options, None),
        Some(Named::Command(solver)) => replay_files(args, options, Some(&solver)),
        Some(Named::Source(path)) => replay_against_source(path, args, options),
    }
}

fn replay_against_source(
    path: &Path,
    args: &args::Replay,
    options: &Options,
) -> Result<ExitCode, CliError> {
    // While there is a build to clean up, Ctrl-C would not end a wait for a pipe.
    for file in args.files.iter().filter(|file| !file.is_dir()) {
        files::require_regular(file)?;
    }
    // No flag tells the game here, so a folder without the one may hold the other.
    let mut found = find_solver(path, None, args, options);
    if matches!(found.outcome, Err(SubmissionError::NoSolver(_))) && options.args.track.is_none() {
        found = find_solver(path, Some(WhichGame::Race), args, options);
    }
    match found.outcome {
        Ok(ran) => replay_files(
            args,
            options,
            Some(&Solver { timeout: args.program.timeout, ..ran.solver }),
        ),
        Err(error) if error.is_a_mark() => {
            writeln!(io::stdout(), "{}", error.text(lang()))?;
            Ok(ExitCode::FAILURE)
        }
        Err(error) => Err(error.into()),
    }
}

fn find_solver(
    path: &Path,
    which: Option<WhichGame>,
    args: &args::Replay,
    options: &Options,
) -> grade::Found {
    let exam = options.exam(&args::Game { which }, args.program.exact);
    let mut finder = args.program.finder(Task::rules(&exam));
    finder.timeout = finder.timeout.min(TIMEOUT_OF_THE_SEARCH);
    finder.find_at(path)
}

fn replay_files(
    args: &args::Replay,
    options: &Options,
    solver: Option<&Solver>,
) -> Result<ExitCode, CliError> {
    let mut job = ReplayJob {
        args,
        replay: Replay { solver, ..options.replay(args.program.exact, lang()) },
        out: BufWriter::new(io::stdout()),
        score: Score::default(),
        passed_over: 0,
        has_bad_file: false,
        has_report: false,
    };
    for path in &args.files {
        job.work_on_path(path)?;
    }
    job.finish()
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
        writeln!(self.out, "{}{}", update.changes.concat(), total.text(lang()))?;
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
            totals.push(self.score.summary(lang()));
        }
        if self.passed_over > 0 {
            totals.push(words::passed_over(self.passed_over).text(lang()));
        }
        if !totals.is_empty() {
            writeln!(self.out, "{}", totals.join(", "))?;
        }
        if self.has_report && self.replay.solver.is_none() {
            writeln!(self.out, "{}", words::only_against_the_rules().text(lang()))?;
        }
        self.out.flush()?;

        if self.has_bad_file || self.score.refused > 0 {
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
