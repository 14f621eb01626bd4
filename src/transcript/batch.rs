//! A replay or an update of several files. A file that is faulty does not stop the others.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::find::{Found, Opened, find};
use super::referee::Referee;
use super::update::update;
use super::{Failure, REPORT_MARK, Replay, Score, Transcript, TranscriptError};
use crate::files::{self, FileError};
use crate::interrupt;
use crate::messages::{Message, cli, replay as words};
use crate::process::RunError;
use crate::text::{encode_like, quote};

pub struct Batch<'a> {
    replay: Replay<'a>,
    /// The rules' answers are written into the files, and not compared with them.
    updates: bool,
    out: &'a mut dyn Write,
    pub score: Score,
    /// How many files in folders are no transcripts.
    passed_over: usize,
    pub has_faulty_file: bool,
    /// One of the files is a report of `check`.
    has_report: bool,
    /// The first transcript that failed, and the index of the exchange at which it did.
    failed: Option<(Transcript, usize)>,
}

impl<'a> Batch<'a> {
    pub fn new(replay: Replay<'a>, updates: bool, out: &'a mut dyn Write) -> Self {
        let score = Score::default();
        Self {
            replay,
            updates,
            out,
            score,
            passed_over: 0,
            has_faulty_file: false,
            has_report: false,
            failed: None,
        }
    }

    /// Works on each of `paths`, a file or a folder, and writes the totals. `complain` hears of
    /// each faulty file.
    pub fn run(
        &mut self,
        paths: &[PathBuf],
        complain: impl FnMut(FileError),
    ) -> Result<(), RunError> {
        // The totals are written even after Ctrl-C. But a wait for a pipe would not notice a Ctrl-C
        // that is held back.
        let may_wait = paths.iter().any(|path| path.exists() && !path.is_dir() && !path.is_file());
        let _hold = if may_wait || self.updates { None } else { Some(interrupt::Hold::new()?) };
        let outcome = self.work_on_all(paths, complain);
        self.score.is_cut_short = matches!(outcome, Err(RunError::Interrupted));
        if outcome.is_ok() || self.score.is_cut_short {
            self.write_totals()?;
        }
        outcome
    }

    fn work_on_all(
        &mut self,
        paths: &[PathBuf],
        mut complain: impl FnMut(FileError),
    ) -> Result<(), RunError> {
        for path in paths {
            let mut has_transcript = false;
            for found in find(path, paths) {
                if interrupt::caught() {
                    return Err(RunError::Interrupted);
                }
                let outcome = match found {
                    Ok(found) => self.work_on(&found)?,
                    Err(error) => Err(error),
                };
                self.out.flush()?;
                has_transcript |= !matches!(outcome, Ok(false));
                match outcome {
                    Ok(is_transcript) => self.passed_over += usize::from(!is_transcript),
                    Err(error) => {
                        self.has_faulty_file = true;
                        complain(error);
                    }
                }
            }
            if path.is_dir() && !has_transcript {
                self.has_faulty_file = true;
                complain(FileError::new(path, TranscriptError::NoneInFolder));
            }
        }
        Ok(())
    }

    pub fn first_failure(&self) -> Option<Failure> {
        let (transcript, index) = self.failed.as_ref()?;
        let referee = Referee::new(self.replay.languages, self.replay.settings);
        Some(Failure::at(transcript, *index, referee))
    }

    /// Why nothing was compared, if that is so although no file is faulty.
    pub fn why_nothing_was_compared(&self) -> Option<String> {
        let lang = self.replay.lang;
        match self.replay.only_cases {
            _ if self.updates || self.has_faulty_file || self.score.is_cut_short => None,
            _ if self.score.compared() + self.score.refused > 0 => None,
            Some(text) if self.score.cases() == 0 => {
                Some(words::no_such_case(quote(text)).text(lang))
            }
            _ => Some(cli::nothing_compared().text(lang)),
        }
    }

    /// Tells whether the file was one to work on, or what is wrong with it. The outer error ends
    /// the whole batch.
    fn work_on(&mut self, found: &Found) -> Result<Result<bool, FileError>, RunError> {
        let opened = match found.open() {
            Ok(Some(opened)) => opened,
            Ok(None) => return Ok(Ok(false)),
            Err(error) => return Ok(Err(error)),
        };
        if !self.updates {
            self.has_report |= opened.text.lines().any(|line| line == REPORT_MARK);
            if let Some(index) = self.replay.run(&opened.content, &mut self.score, self.out)? {
                self.failed.get_or_insert((opened.content, index));
            }
        } else if found.is_named || opened.content.is_rewritable() {
            match self.rewrite(&found.path, &opened) {
                Ok(changes) => writeln!(self.out, "{changes}")?,
                Err(error) => return Ok(Err(error)),
            }
        } else {
            return Ok(Ok(false));
        }
        Ok(Ok(true))
    }

    /// Updates one file, and describes what changed.
    fn rewrite(&self, path: &Path, opened: &Opened<Transcript>) -> Result<String, FileError> {
        let Opened { text, bytes, content: transcript } = opened;
        if !transcript.is_rewritable() {
            return Err(FileError::new(path, TranscriptError::NotRewritable));
        }
        if !transcript.is_for_this_shell() {
            return Err(FileError::new(path, TranscriptError::NotATranscript));
        }
        let Replay { languages, settings, lang, .. } = self.replay;
        let update = update(path, text, transcript, languages, settings)?;
        if !update.changes.is_empty() {
            let Some(bytes) = encode_like(bytes, &update.text) else {
                return Err(FileError::new(path, TranscriptError::UnfitEncoding));
            };
            files::write(path, &bytes)?;
        }
        let total = words::updated(files::name(path), update.changes.len());
        Ok(update.changes.concat() + &total.text(lang))
    }

    fn write_totals(&mut self) -> io::Result<()> {
        let lang = self.replay.lang;
        let mut totals = Vec::new();
        if !self.updates {
            totals.push(self.score.summary(lang));
        }
        if self.passed_over > 0 {
            totals.push(words::passed_over(self.passed_over).text(lang));
        }
        if !totals.is_empty() {
            writeln!(self.out, "{}", totals.join(", "))?;
        }
        if self.has_report && self.replay.solver.is_none() {
            writeln!(self.out, "{}", words::only_against_the_rules().text(lang))?;
        }
        self.out.flush()
    }
}
