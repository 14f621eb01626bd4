//! `tabuleiro replay`.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use super::program::Runnable;
use super::{Common, Failure, LANG, args, complain};
use crate::grade::Obstacle;
use crate::text::{Encoding, Worded, file, plural, tr};
use crate::transcript::{self, Fault, Replay, Score, Transcript, may_be_transcript};

/// How much of a file in a folder is read to see whether it is too large or no text at all.
const START_BYTES: u64 = 64 * 1024;

pub fn run(args: &args::Replay, common: &Common) -> Result<ExitCode, Failure> {
    let mut out = BufWriter::new(io::stdout());
    let prepare =
        |is_race| args.program.prepare(args.solver.as_deref(), is_race).map(Option::transpose);
    let prepared = match prepare(common.args.track.is_some())? {
        // No flag tells the game here, so a folder without the one may hold the other.
        Err(Obstacle::NoSolver { is_race: false }) => match prepare(true)? {
            Err(Obstacle::NoSolver { .. }) => Err(Obstacle::NoSolver { is_race: false }),
            race => race,
        },
        prepared => prepared,
    };
    let subject = match prepared {
        Err(obstacle) if obstacle.is_a_mark() => {
            return Ok(writeln!(out, "{}", obstacle.words(*LANG)).map(|()| ExitCode::FAILURE)?);
        }
        subject => subject?,
    };
    let (solver, exact) = (subject.as_ref().map(Runnable::solver), args.program.exact);
    let replay = Replay {
        solver,
        languages: common.languages,
        settings: &common.settings,
        exact,
        lang: *LANG,
    };
    let (mut score, mut passed_over, mut spoilt) = (Score::default(), 0, None);
    for path in &args.files {
        let (mut found, is_named) = (false, !path.is_dir());
        if is_named && matches!(subject, Some(Runnable::Built(_))) {
            // While there is a build to clean up, Ctrl-C would not end a wait for a pipe.
            file::only_regular(path)?;
        }
        for file in files(path, &args.files) {
            let outcome = file
                .and_then(|file| open(&file, is_named))
                .map_err(Failure::from)
                .and_then(|opened| match opened {
                    Some(opened) if !args.update => {
                        Ok(replay.run(&opened.transcript, &mut score, &mut out).map(|()| true)?)
                    }
                    Some(opened) if is_named || opened.transcript.is_rewritable() => {
                        update(&opened, common, &mut out).map(|()| true)
                    }
                    _ => Ok(false),
                });
            out.flush()?;
            passed_over += usize::from(matches!(outcome, Ok(false)));
            found |= !matches!(outcome, Ok(false));
            match outcome {
                Err(Failure::File(error)) => spoilt = Some(complain(&error)),
                outcome => drop(outcome?),
            }
        }
        if !found && !is_named {
            spoilt = Some(complain(&file::Error::new(path, Fault::NoTranscriptInFolder)));
        }
    }
    let s = plural(passed_over);
    let passed_over = (passed_over > 0).then(|| {
        tr!(
            *LANG,
            "{passed_over} outro{s} arquivo{s} ignorado{s}",
            "{passed_over} other file{s} passed over"
        )
    });
    let summary: Vec<String> =
        (!args.update).then(|| score.summary(*LANG)).into_iter().chain(passed_over).collect();
    summary.first().map_or(Ok(()), |_| writeln!(out, "{}", summary.join(", ")))?;
    out.flush()?;
    if !args.update && spoilt.is_none() && score.passed + score.failed == 0 {
        return Err(Failure::NothingCompared);
    }
    Ok(spoilt.unwrap_or(ExitCode::from(u8::from(score.failed > 0))))
}

/// The transcript at `path`, or all those under it.
pub fn read_all(path: &Path) -> Result<Vec<Transcript>, file::Error> {
    let mut transcripts = Vec::new();
    for file in files(path, &[]) {
        transcripts.extend(open(&file?, !path.is_dir())?.map(|opened| opened.transcript));
    }
    if transcripts.is_empty() {
        Err(file::Error::new(path, Fault::NoTranscriptInFolder))
    } else {
        Ok(transcripts)
    }
}

/// `path`, or the files under it that are not hidden. A pair comes once, as its `.in`.
fn files<'a>(
    path: &'a Path,
    named: &'a [PathBuf],
) -> impl Iterator<Item = Result<PathBuf, file::Error>> {
    let is_shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries =
        walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_shown);
    entries.filter_map(move |entry| match entry {
        Ok(entry) => {
            let is_second_half = |(input, output): (PathBuf, PathBuf)| {
                output == entry.path() && (entry.depth() > 0 || named.contains(&input))
            };
            // A link to a folder could lead in a circle, and a pipe could wait for ever.
            let is_file =
                if entry.depth() == 0 { !entry.path().is_dir() } else { entry.path().is_file() };
            (is_file && !Transcript::pair(entry.path()).is_some_and(is_second_half))
                .then(|| Ok(entry.into_path()))
        }
        Err(error) => {
            let place = error.path().unwrap_or(path).to_owned();
            Some(Err(file::Error::of(&place)(
                error.into_io_error().unwrap_or(io::ErrorKind::Other.into()),
            )))
        }
    })
}

struct Opened {
    path: PathBuf,
    text: String,
    /// How it was saved, if saving the text that way gives the same bytes again.
    encoding: Option<Encoding>,
    transcript: Transcript,
}

/// Reads a transcript. A file that was not named may be something else, and then there is none.
fn open(path: &Path, is_named: bool) -> Result<Option<Opened>, file::Error> {
    if !is_named {
        let mut start = Vec::new();
        let size = File::open(path)
            .and_then(|it| (&it).take(START_BYTES).read_to_end(&mut start).and(it.metadata()))
            .map_err(file::Error::of(path))?
            .len();
        let start = Encoding::decode(&start).0;
        let readable = start.split('\0').next().unwrap_or_default();
        if (readable.len() < start.len() || size > file::MAX_MIB << 20)
            && !may_be_transcript(path, readable)
        {
            return Ok(None);
        }
    }
    let bytes = file::read_bytes(path, file::MAX_MIB)?;
    let (text, encoding) = Encoding::decode(&bytes);
    let encoding = Some(encoding).filter(|it| it.encode(&text).is_some_and(|again| again == bytes));
    drop(bytes);
    if !is_named && !may_be_transcript(path, &text) && Transcript::pair(path).is_none() {
        return Ok(None);
    }
    let transcript = Transcript::parse(path, &text)?;
    if is_named && transcript.is_empty() {
        return Err(file::Error::new(path, Fault::NoCommand));
    }
    Ok((is_named || transcript.is_for_this_shell()).then(|| Opened {
        path: path.into(),
        text,
        encoding,
        transcript,
    }))
}

fn update(
    Opened { path, text, encoding, transcript }: &Opened,
    common: &Common,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let refuse = |fault| Failure::File(file::Error::new(path, fault));
    if !transcript.is_rewritable() {
        return Err(refuse(Fault::NotRewritable));
    } else if !transcript.is_for_this_shell() {
        return Err(refuse(Fault::NotATranscript));
    }
    let update = transcript::update(path, text, transcript, common.languages, &common.settings)?;
    if !update.changes.is_empty() {
        let bytes = encoding.and_then(|encoding| encoding.encode(&update.text));
        file::write(path, &bytes.ok_or_else(|| refuse(Fault::MixedEncoding))?)?;
    }
    let (name, count, changes) = (file::name(path), update.changes.len(), update.changes.concat());
    Ok(writeln!(
        out,
        "{changes}{}",
        tr!(*LANG, "{name}: respostas atualizadas: {count}", "{name}: {count} updated")
    )?)
}
