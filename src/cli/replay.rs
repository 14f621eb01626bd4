//! `tabuleiro replay`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::args::Replay;
use super::{Failure, complain};
use crate::narration::Lang;
use crate::text::file::{self, Form};
use crate::transcript::{self, Score, Solver, Transcript};

struct Job<'a> {
    update: bool,
    solver: Option<&'a Solver>,
    lang: Lang,
    score: Score,
    /// How many transcripts were replayed or updated.
    transcripts: usize,
    /// The exit code, once a file has been beyond use.
    spoilt: Option<ExitCode>,
    out: BufWriter<io::Stdout>,
}

pub fn run(args: &Replay, solver: Option<&Solver>, lang: Lang) -> Result<ExitCode, Failure> {
    let out = BufWriter::new(io::stdout());
    let mut job = Job {
        update: args.update,
        solver,
        lang,
        score: Score::default(),
        transcripts: 0,
        spoilt: None,
        out,
    };
    for path in &args.files {
        let before = job.transcripts;
        job.visit(path, true)?;
        if job.transcripts == before && job.spoilt.is_none() {
            job.spoilt = Some(complain(&file::Error::new(
                path,
                "the folder holds no transcript to work on",
            )));
        }
    }
    let Score { passed, failed } = job.score;
    if !args.update {
        writeln!(job.out, "{passed} passed, {failed} failed")?;
    }
    job.out.flush()?;
    Ok(job.spoilt.unwrap_or(ExitCode::from(u8::from(failed > 0))))
}

impl Job<'_> {
    /// Works on a file or a folder. A file that was not `named` is skipped unless it is a transcript.
    fn visit(&mut self, path: &Path, named: bool) -> io::Result<()> {
        let outcome = if path.is_dir() { self.folder(path) } else { self.file(path, named) };
        self.out.flush()?;
        match outcome {
            Err(Failure::Io(error)) => return Err(error),
            Err(failure) => self.spoilt = Some(complain(&failure)),
            Ok(()) => {}
        }
        Ok(())
    }

    fn folder(&mut self, path: &Path) -> Result<(), Failure> {
        let entries =
            path.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<PathBuf> = entries.map_err(|error| file::Error::new(path, error))?;
        // A link to a folder could lead in a circle, and a pipe could wait for ever.
        paths.retain(|path| path.is_file() || (path.is_dir() && !path.is_symlink()));
        paths.retain(|path| {
            path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
        });
        paths.sort();
        Ok(paths.iter().try_for_each(|path| self.visit(path, false))?)
    }

    fn file(&mut self, path: &Path, named: bool) -> Result<(), Failure> {
        let bytes = file::read_bytes(path)?;
        let (text, form) = Form::decode(&bytes);
        if !named && text.contains('\0') {
            return Ok(());
        }
        let transcript = Transcript::parse(&text)
            .map_err(|flaw| file::Error::at(path, flaw.line, flaw.cause))?;
        let refuse = |cause| Err(file::Error::new(path, cause).into());
        if !named
            && (!transcript.is_for_this_shell() || (self.update && !transcript.is_rewritable()))
        {
            return Ok(());
        } else if transcript.is_empty() {
            return refuse("the file holds no command; in a transcript, each one starts with `$`");
        }
        self.transcripts += 1;
        if !self.update {
            return Ok(transcript::replay(
                &transcript,
                &file::name(path),
                self.solver,
                self.lang,
                &mut self.score,
                &mut self.out,
            )?);
        } else if !transcript.is_rewritable() {
            return refuse(
                "--update rewrites plain and Markdown transcripts, not tests.toml or .tio",
            );
        }

        let (updated, changed) = transcript::update(&text, &transcript, self.lang);
        if changed > 0 {
            match form
                .encode(&updated)
                .filter(|_| form.encode(&text).is_some_and(|again| again == bytes))
            {
                Some(bytes) => file::write(path, &bytes)?,
                None => {
                    return refuse(
                        "its encoding is mixed, or lacks a character of the output; save it as UTF-8",
                    );
                }
            }
        }
        Ok(writeln!(self.out, "{}: {changed} updated", file::name(path))?)
    }
}
